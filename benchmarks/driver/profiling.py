"""Sampling the server's stacks while it is under load."""

import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from driver.failure import Failure
from driver.machine import DRIVER_CORES
from driver.processes import Server, running


@contextmanager
def profiled(server: Server, folder: Path | None, name: str) -> Iterator[None]:
    """Writes collapsed stacks, which speedscope and flamegraph.pl read."""
    if folder is None:
        yield
        return
    spy = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
    if not spy:
        raise Failure("--profile needs py-spy")
    folder.mkdir(parents=True, exist_ok=True)
    command = [spy, "record", "--pid", str(server.meter.pid), "--output", str(folder / f"{name}.txt")]
    command += ["--format", "raw", "--rate", "100", "--function", "--threads"]
    with running(command, folder / "py-spy.log", "Sampling", DRIVER_CORES, signal.SIGINT):
        yield
