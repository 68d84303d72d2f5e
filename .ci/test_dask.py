"""The Dask driver, against a real scheduler and two worker processes on 127.0.0.1."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

DRIVER = Path(__file__).parents[1] / "docs" / "examples" / "dask_batch.py"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PATIENCE = 120

# Stands in for the binary. Its first call fails. Its third stops with the shard done but not yet
# reported, and names its worker, so that the kill always meets a task in hand.
UNRELIABLE = """#!/bin/sh
here=$(dirname "$0")
mkdir "$here/first" 2>/dev/null && exit 70
mkdir "$here/second" 2>/dev/null && exec "$BUNDLESCOPE" "$@"
mkdir "$here/third" 2>/dev/null || exec "$BUNDLESCOPE" "$@"
"$BUNDLESCOPE" "$@"
echo "$PPID" > "$here/third/worker" && mv "$here/third/worker" "$here/worker"
exec sleep 600
"""


@dataclass
class Cluster:
    address: str
    workers: dict[int, subprocess.Popen[bytes]]

    def command(self, *arguments: str | Path) -> list[str | Path]:
        return [sys.executable, DRIVER, self.address, *arguments]


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    folder = tmp_path_factory.mktemp("dask")
    contact = folder / "scheduler.json"
    started: list[subprocess.Popen[bytes]] = []

    def start(*arguments: str) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        started.append(subprocess.Popen(command, cwd=folder, start_new_session=True))
        return started[-1]

    try:
        start("scheduler", "--port", "0", "--scheduler-file", str(contact))
        wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("\n}"))
        address = json.loads(contact.read_text())["address"]
        workers = [start("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
        yield Cluster(address, {worker.pid: worker for worker in workers})
    finally:
        for process in started:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_shard_and_a_killed_worker_do_not_change_the_result(
    cluster: Cluster, tickets: Path, results: Path, tmp_path: Path
) -> None:
    unreliable, named_worker, out = tmp_path / "bundlescope", tmp_path / "worker", tmp_path / "out"
    unreliable.write_text(UNRELIABLE)
    unreliable.chmod(0o755)
    driver = subprocess.Popen(cluster.command(tickets, out, "--shards", "8", "--binary", unreliable))
    try:
        wait_until(lambda: named_worker.exists() or driver.poll() is not None)
        assert driver.poll() is None, "the run ended before a worker was killed"
        worker = cluster.workers[int(named_worker.read_text())]
        os.killpg(worker.pid, signal.SIGKILL)
        assert worker.wait() == -signal.SIGKILL
        assert driver.wait(PATIENCE) == 0
    finally:
        driver.kill()
    assert contents(out) == contents(results)


def test_fail_on_decides_the_exit_code(cluster: Cluster, binary: str, tickets: Path, tmp_path: Path) -> None:
    options = ["--shards", "2", "--binary", binary, "--", "--fail-on", "root-cause"]
    command = cluster.command(tickets, tmp_path, *options)
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert result.returncode == 1
    assert "with a root cause" in result.stdout


def test_shards_that_always_fail_leave_no_summary(cluster: Cluster, binary: str, tmp_path: Path) -> None:
    command = cluster.command(tmp_path / "absent", tmp_path / "out", "--shards", "2", "--binary", binary)
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert result.returncode == 2
    assert "2 of 2 shards failed" in result.stderr
    assert not (tmp_path / "out" / "summary.html").exists()
