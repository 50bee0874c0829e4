"""Compiling ahead, since a download may be started where it cannot write, and few files unzip faster."""

import shutil
import sys
from pathlib import Path

from . import programs
from .conda import Environment

KEPT_AS_SOURCE = ("fpdf",)  # the LGPL lets people change it


class Compiler:
    def __init__(self, environment: Environment) -> None:
        """The environment is for this computer, and has the download's version of Python."""
        self._python = environment.folder / ("python.exe" if sys.platform == "win32" else "bin/python")

    def zip_modules(self, folder: Path, archive: Path) -> None:
        self._replace_source(folder, [folder])
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder)

    def compile_libraries(self, folder: Path) -> None:
        kept = [folder / name for name in KEPT_AS_SOURCE]
        # Checked by content, because unzipping changes files' times.
        self._compile(folder, "--invalidation-mode=checked-hash", *kept)
        rest = [
            path for path in folder.iterdir() if path not in kept and (path.is_dir() or path.suffix == ".py")
        ]
        self._replace_source(folder, rest)

    def _replace_source(self, root: Path, paths: list[Path]) -> None:
        self._compile(root, "-b", "--invalidation-mode=unchecked-hash", *paths)
        for source in list(root.rglob("*.py")):
            if source.with_suffix(".pyc").exists():
                source.unlink()

    def _compile(self, root: Path, *arguments: str | Path) -> None:
        programs.run(self._python, "-I", "-W", "ignore", "-m", "compileall", "-q", "-s", root, *arguments)
