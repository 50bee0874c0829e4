"""The parts of the static site's engine that only some devices fetch."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from deckdice.printables import fonts
from deckdice.printables.sheets import can_be_printed, letters_of
from deckdice.wording.languages import ENGLISH, languages

SHAPING = "shaping"
IN_EVERY_ENGINE = "doubtful.ftl"  # a name is checked against the lists of all languages


def take_out(packages: Path, extras: Path) -> None:
    """Moves each extra's files into a folder of its name."""
    _move([packages / "uharfbuzz", *packages.rglob(f"{fonts.JOINED}-*")], packages, extras / SHAPING)
    for code in languages().keys() - {ENGLISH}:
        files = (packages / "deckdice/wording" / code).rglob("*.ftl")
        _move((file for file in files if file.name != IN_EVERY_ENGINE), packages, extras / code)


def by_language() -> dict[str, list[str]]:
    """The extras with which a language works with no network."""
    return {code: [code] * (code != ENGLISH) + [SHAPING] * _is_shaped(code) for code in languages()}


def _is_shaped(language: str) -> bool:
    return can_be_printed(language) and fonts.JOINED in map(fonts.font_for, letters_of(language))


def _move(paths: Iterable[Path], root: Path, into: Path) -> None:
    for path in list(paths):
        target = into / path.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, target)
