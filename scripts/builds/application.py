"""Deck & Dice and the libraries that it uses, in a folder for another system."""

import shutil
import tomllib
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from . import ROOT, BuildError, icons, licences, locales, wheels
from .conda import PYTHON

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
SOURCE = ROOT / "src/deckdice"
SYSTEMS = {
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    "macos": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
}
# With whatever only they need.
UNUSED_LIBRARIES = {
    *("httpx", "polyfactory", "litestar-htmx"),  # Litestar's tools for tests and templates
    *("rich", "rich-click"),  # for terminals
    "pillow",  # the sheets have no photographs
    "uvloop",  # for whole schools
}
UNUSED_FILES = [
    *("bin", "share", "pytz/zoneinfo", "*.dist-info/sboms", "uharfbuzz/_harfbuzz_test*"),
    *("fontTools/**/*.so", "fontTools/**/*.pyd"),  # each has a twin in Python
    *(f"**/*.{source}" for source in ("c", "h", "pyx", "pxd", "pxi", "pyi")),
]


def install(system: str, platforms: list[str], folder: Path) -> str:
    """Returns the libraries' licences."""
    if not (SOURCE / "web/static/index.html").exists():
        raise BuildError("The pages have not been built. Use scripts/package, which builds them.")
    wheels.install(libraries(system), folder, platforms, PYTHON)
    notices = licences.of_wheels(folder)
    for path in [path for pattern in UNUSED_FILES for path in folder.glob(pattern)] + locales.unused(folder):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    shutil.copytree(SOURCE, folder / "deckdice", ignore=shutil.ignore_patterns("__pycache__"))
    icons.drawn(128).save(folder / "deckdice/desktop/icon.png")
    (about := folder / f"deckdice-{VERSION}.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: deckdice\nVersion: {VERSION}\n")
    shutil.copy(Path(__file__).with_name("launchers") / "sitecustomize.py", folder)
    return notices


def libraries(system: str) -> list[str]:
    markers = SYSTEMS[system] | {"python_version": PYTHON, "python_full_version": f"{PYTHON}.0", "extra": ""}
    waiting = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["desktop"]]
    found: set[str] = set()
    while waiting:
        requirement = Requirement(waiting.pop())
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found | UNUSED_LIBRARIES and (not marker or marker.evaluate(markers)):
            found.add(name)
            with suppress(PackageNotFoundError):  # the few that are for another system need nothing more
                waiting += requires(name) or []
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").split()
    if unpinned := found - {canonicalize_name(pin.partition("==")[0]) for pin in pins}:
        raise BuildError(f"Give {', '.join(sorted(unpinned))} a version in constraints.txt.")
    return sorted(found)


def write_licences(file: Path, *notices: str) -> None:
    own = licences.section(
        f"Deck & Dice {VERSION}", (ROOT / "LICENSE").read_text(encoding="utf-8"), LGPL_NOTE
    )
    pages = licences.section("In the pages", (SOURCE / "web/static/licences.txt").read_text(encoding="utf-8"))
    file.write_text("".join([own, pages, *dict.fromkeys(notices)]), encoding="utf-8")


LGPL_NOTE = """\
This download also contains the work of others, under the licences below. fpdf2 is
under the LGPL. Its source is here unchanged, in site-packages/fpdf, and you may edit or
replace it there."""
