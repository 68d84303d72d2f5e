"""A folder of tickets and its results on one machine, for the checks of `batch`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "testdata" / "cases"
HOOK_FAILED = (
    "unit-shop-0: 2026-03-12 09:00:01 ERROR juju.worker.uniter.operation "
    'hook "install" (via hook dispatching script: dispatch) failed: exit status 1\n'
)


@pytest.fixture(scope="session")
def binary() -> str:
    return os.environ["BUNDLESCOPE"]


@pytest.fixture(scope="session")
def tickets(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("archive") / "tickets"
    for case in CASES.glob("*/input"):
        shutil.copytree(case, folder / case.parent.name)
    # A symptom with no cause, in a case whose name looks like a number.
    (folder / "0042").write_text(HOOK_FAILED)
    (folder / "damaged.tar.gz").write_bytes(b"\x1f\x8b\x08\x00 cut short")
    return folder


@pytest.fixture(scope="session")
def results(binary: str, tickets: Path) -> Path:
    folder = tickets.with_name("results")
    subprocess.run([binary, "batch", tickets, "--out", folder], check=True)
    return folder
