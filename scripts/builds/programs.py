"""The other programs that a build runs."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from . import BuildError


def find(name: str, how_to_get_it: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"This build needs {name}. {how_to_get_it}")


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> None:
    if subprocess.call(command, cwd=cwd, env=env):
        raise BuildError(f"{Path(command[0]).name} failed, for the reason given above.")
