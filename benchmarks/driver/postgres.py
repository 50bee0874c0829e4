"""A throwaway PostgreSQL with its default settings, so that every commit is synced."""

import os
import shutil
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from driver.failure import Failure
from driver.machine import DATABASE_CORES
from driver.processes import Meter, running


def programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


@contextmanager
def cluster(parent: Path) -> Iterator[tuple[str, Meter]]:
    if not (bin_folder := programs()):
        raise Failure("PostgreSQL is not installed")
    with TemporaryDirectory(prefix="load-", dir=parent) as folder:
        options: dict[str, Any] = {"cwd": folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # PostgreSQL will not run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        create = [bin_folder / "initdb", "-D", "data", "-U", "deckdice", "-A", "trust", "-E", "UTF8"]
        made = subprocess.run(
            [*create, "--no-locale", "--no-sync"], capture_output=True, text=True, timeout=120, **options
        )
        if made.returncode:
            raise Failure(f"initdb failed: {made.stderr}")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        command = [bin_folder / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        log = Path(folder) / "postgres.log"
        with running(command, log, "ready to accept", DATABASE_CORES, signal.SIGINT, **options) as (meter, _):
            yield f"postgresql://deckdice@127.0.0.1:{port}/postgres", meter
