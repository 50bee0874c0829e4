"""Sharing out this machine's cores, and saying what it is."""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
PINNED = len(CORES) > 1
SERVER_CORES = CORES[-1:]
DRIVER_CORES = CORES[:1]
DATABASE_CORES = CORES[1:-1] or DRIVER_CORES


@contextmanager
def on_cores(cores: list[int]) -> Iterator[None]:
    """Pin this thread. A process started meanwhile keeps the cores, for every thread that it will have."""
    if not PINNED:
        yield
        return
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def allow_many_connections() -> None:
    """A pupil who polls has two. The servers inherit the limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def describe(folder: Path) -> dict[str, object]:
    # A sync costs nothing on a file system in memory, so the figures need to say which it was.
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.resolve().is_relative_to(m.mountpoint)]
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "cores": len(CORES) or os.cpu_count(),
        "pinned": PINNED,
        "load_before": round(psutil.getloadavg()[0], 2),
        "file_system": max(mounts, key=lambda m: len(m.mountpoint)).fstype if mounts else None,
    }
