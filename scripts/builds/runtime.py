"""Choosing the parts of Python that a download needs."""

import re
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from .conda import PYTHON, Environment

UNIX_LIBRARY = f"lib/python{PYTHON}"
STANDARD_ZIP = f"python{PYTHON.replace('.', '')}.zip"
UNUSED_MODULES = [
    *(
        "site-packages",
        "test",
        "idlelib",
        "turtle*",
        "ensurepip",
        "venv",
        "lib2to3",
        "pydoc_data",
        "config-*",
    ),
    *("curses", "dbm", "msilib", "__phello__", "__pycache__"),
]
UNUSED_EXTENSIONS = [
    *("_test*", "_ctypes_test*", "xx*", "_xx*", "_msi*", "winsound*", "*audio*"),
    # These would bring in libraries of their own, and readline's is under the GPL.
    *("readline*", "_curses*", "_crypt*", "nis*", "_dbm*", "_gdbm*"),
]
TCL_FOLDERS = ("tcl8", "tcl8.6", "tk8.6")
UNUSED_TCL = ["demos", "images", "tzdata", "tdbc", "*.c"]


def take_modules(environment: Environment, source: str, target: Path) -> None:
    for name, inside in _under(environment, source):
        if inside.suffix == ".py" and not _matches(inside.parts, UNUSED_MODULES):
            environment.take(name, target / inside)


def take_extensions(environment: Environment, source: str, target: Path) -> None:
    for name, inside in _under(environment, source):
        if inside.suffix in (".so", ".pyd") and not _matches(inside.parts, UNUSED_EXTENSIONS):
            environment.take(name, target / inside)


def take_tcl(environment: Environment, source: str, target: Path) -> None:
    for name, inside in _under(environment, source):
        if inside.parts[0] in TCL_FOLDERS and not _matches(inside.parts, UNUSED_TCL):
            environment.take(name, target / inside)


def take_shared_libraries(environment: Environment, pattern: str, users: list[Path], target: Path) -> None:
    """Those files matching `pattern` that `users` need, directly or not.

    In each of the three systems' formats, a program names what it needs in plain text.
    """
    spare = {PurePosixPath(name).name: name for name in environment.files if re.fullmatch(pattern, name)}
    waiting = list(users)
    while waiting:
        content = waiting.pop().read_bytes().lower()
        for library in [each for each in spare if each.lower().encode() + b"\0" in content]:
            environment.take(spare.pop(library), target / library)
            waiting.append(target / library)


def take_for_unix(environment: Environment, root: Path, program: str, libraries: str) -> list[Path]:
    """Lays Python out under `root` as Linux and macOS expect it, and returns its native files."""
    extensions = root / UNIX_LIBRARY / "lib-dynload"
    environment.take(f"bin/python{PYTHON}", root / program)
    take_extensions(environment, f"{UNIX_LIBRARY}/lib-dynload", extensions)
    take_tcl(environment, "lib", root / "lib")
    own = [root / program, *extensions.iterdir()]
    take_shared_libraries(environment, libraries, own, root / "lib")
    return [*own, *(path for path in (root / "lib").iterdir() if path.is_file())]


def _under(environment: Environment, folder: str) -> list[tuple[str, PurePosixPath]]:
    names = [name for name in environment.files if name.startswith(f"{folder}/")]
    return [(name, PurePosixPath(name).relative_to(folder)) for name in names]


def _matches(parts: tuple[str, ...], patterns: list[str]) -> bool:
    return any(fnmatch(part, pattern) for part in parts for pattern in patterns)
