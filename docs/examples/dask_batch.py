"""Spreads `bundlescope batch` over a Dask cluster whose workers share a folder.

    python dask_batch.py tcp://scheduler:8786 /shared/tickets /shared/results -- --timeout 10m

Each task is one shard. A shard that runs again skips the cases that it has finished, so a retry
or a lost worker costs only the cases in hand.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from distributed import Client, as_completed

# A --fail-on condition held: that is a result, and no reason to retry.
CONDITION_HELD = 1


def run(command: list[str]) -> subprocess.CompletedProcess[str]:
    """Runs on a worker. Raising is what makes Dask retry."""
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode not in (0, CONDITION_HELD):
        raise RuntimeError(f"exit code {result.returncode}: {result.stderr.strip()}")
    return result


def run_shards(client: Client, command: list[str], shards: int, retries: int) -> int:
    """Returns how many shards failed on every try."""
    names = [f"{index}/{shards}" for index in range(shards)]
    commands = [[*command, "--shard", name] for name in names]
    name_of = dict(zip(client.map(run, commands, retries=retries, pure=False), names, strict=True))
    failed = 0
    for future in as_completed(list(name_of)):
        error = future.exception()
        failed += error is not None
        print(f"shard {name_of.pop(future)}: {error or 'done'}", file=sys.stderr)
        # Otherwise Dask would run a finished shard again when the worker with its result is lost.
        future.release()
    return failed


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description="Run bundlescope batch on a Dask cluster.")
    parser.add_argument("scheduler", help="its address, such as tcp://scheduler:8786")
    parser.add_argument("cases", type=Path, help="the folder of cases, at this path on every worker")
    parser.add_argument("out", type=Path, help="the folder of results, likewise")
    parser.add_argument("options", nargs="*", help="more options of `bundlescope batch`, after --")
    parser.add_argument("--shards", type=positive, default=64, help="several for each worker thread")
    parser.add_argument("--retries", type=int, default=3, help="for each shard that fails")
    parser.add_argument("--binary", default="bundlescope", help="as the workers find it")
    args = parser.parse_intermixed_args()

    batch = [args.binary, "batch", "--out", str(args.out.absolute()), *args.options]
    # Dask already runs one task on each thread of a worker.
    shard = [*batch, "--jobs", "1", str(args.cases.absolute())]
    with Client(args.scheduler) as client:
        if failed := run_shards(client, shard, args.shards, args.retries):
            print(f"{failed} of {args.shards} shards failed; run again to resume", file=sys.stderr)
            return 2
        merge = client.submit(run, [*batch, "--merge"], retries=args.retries, pure=False)
        summary: subprocess.CompletedProcess[str] = merge.result()
    print(summary.stdout, end="")
    return summary.returncode


if __name__ == "__main__":
    sys.exit(main())
