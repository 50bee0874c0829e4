"""Installing wheels for another system, at the versions in constraints.txt."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from . import ROOT, BuildError


def install(names: Iterable[str], target: Path, platforms: Iterable[str], python: str) -> None:
    """Installs exactly these, since pip would choose their dependencies for the system that it runs on.

    `platforms` are wheel tags, such as `win_amd64`, and `python` is a version, such as `3.12`.
    """
    command = [
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--no-compile", "--only-binary=:all:", "--root-user-action=ignore"),
        *("--constraint", "constraints.txt", "--target", str(target.resolve())),
        *("--implementation", "cp", "--python-version", python),
        *(f"--platform={platform}" for platform in platforms),
        *names,
    ]
    if subprocess.call(command, cwd=ROOT):
        raise BuildError(
            "The wheels could not be installed. If no reason is given above, check the internet."
        )
