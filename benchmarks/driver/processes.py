"""Starting a server, reading its use of CPU and memory, and stopping it."""

import re
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from driver.failure import Failure
from driver.machine import on_cores

START_WITHIN = 60
STOP_WITHIN = 10


class Meter:
    """A process, with all its threads and children."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._process = psutil.Process(pid)
        self._family = [self._process]

    def cpu_seconds(self) -> float:
        self._family = [self._process, *self._process.children(recursive=True)]
        total = 0.0
        for process in self._family:
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def rss(self) -> int:
        """Of the processes last found by `cpu_seconds`, since looking for them is slow."""
        total = 0
        for process in self._family:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total


@dataclass(frozen=True)
class Server:
    port: int
    meter: Meter
    database: Meter | None = None


@contextmanager
def running(
    command: Sequence[str | Path],
    log: Path,
    ready: str,
    cores: list[int],
    stop: signal.Signals = signal.SIGTERM,
    **options: Any,
) -> Iterator[tuple[Meter, re.Match[str]]]:
    """Run a command, and wait for its output to match `ready`."""
    with log.open("w") as output, on_cores(cores):
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        deadline = time.monotonic() + START_WITHIN
        while not (match := re.search(ready, log.read_text())):
            if process.poll() is not None or time.monotonic() > deadline:
                raise Failure(f"{log.stem} did not start: {log.read_text()[-1000:]}")
            time.sleep(0.05)
        try:
            yield Meter(process.pid), match
        except Exception as error:
            error.add_note(f"The end of {log.stem}'s output:\n{log.read_text()[-2000:]}")
            raise
    finally:
        process.send_signal(stop)
        try:
            process.wait(STOP_WITHIN)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
