"""What `scripts/package` makes, built once however many workers ask for it."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

SCRIPTS = Path(__file__).parents[2] / "scripts"


def built(name, tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"built-{name}"
    with FileLock(folder.with_suffix(".lock")):
        if not any(folder.glob("*")):
            command = [sys.executable, "-m", "builds", name, "--into", folder]
            subprocess.run(command, cwd=SCRIPTS, check=True, timeout=900)
    (made,) = folder.iterdir()
    return made
