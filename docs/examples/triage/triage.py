"""A triage step: an issue body and its attachments in; a comment and labels out, as JSON.

    python triage.py issue.md attachments/

Fetching the attachments and posting the answer are the caller's: nothing here uses the network.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

# The exit code for input with no log or known output. A report is printed all the same.
NOTHING_UNDERSTOOD = 3


def analyze(binary: str, paths: list[Path], output_format: str) -> subprocess.CompletedProcess[str]:
    command = [binary, "analyze", "--format", output_format, "--", *map(str, paths)]
    result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if result.returncode != NOTHING_UNDERSTOOD:
        result.check_returncode()
    return result


def labels(report: dict[str, Any], *, understood: bool) -> list[str]:
    causes = [finding for finding in report["findings"] if finding["role"] == "root-cause"]
    found = {f"cause:{cause['rule']}" for cause in causes}
    # Issues that share this label are likely duplicates.
    found |= {f"fingerprint:{cause['fingerprint']}" for cause in causes}
    if not causes:
        found.add("needs-triage" if understood else "needs-logs")
    if not report["coverage"]["complete"]:
        found.add("unreadable-attachment")
    return sorted(found)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the comment and labels for an issue.")
    parser.add_argument("body", type=Path, help="a file with the text of the issue")
    parser.add_argument("attachments", type=Path, nargs="?", help="a folder of its attachments")
    parser.add_argument("--binary", default="bundlescope")
    args = parser.parse_args()

    paths = [path for path in (args.body, args.attachments) if path]
    try:
        report = analyze(args.binary, paths, "json")
        comment = analyze(args.binary, paths, "markdown").stdout
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"triage: {error}")
    found = labels(json.loads(report.stdout), understood=report.returncode != NOTHING_UNDERSTOOD)
    print(json.dumps({"comment": comment, "labels": found}, indent=2))


if __name__ == "__main__":
    main()
