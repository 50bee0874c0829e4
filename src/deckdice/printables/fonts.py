"""The fonts on paper: Andika, the client's for early readers, and Noto Sans Arabic."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from deckdice.wording.messages import Refusal

if TYPE_CHECKING:
    from fpdf import FPDF

FOLDER = Path(__file__).parents[1] / "web/static/fonts"
ANDIKA = tuple(f"andika-{each}" for each in ("latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"))
JOINED = "noto-sans-arabic-arabic"
JOINERS = "\u200c\u200d"  # part of the spelling of Persian names


def font_for(letter: str, right_to_left: bool = False) -> str | None:
    """Both have spaces and full stops, which stay in the font of the words around them."""
    fonts = (JOINED, *ANDIKA) if right_to_left else (*ANDIKA, JOINED)
    return next((font for font in fonts if _has(font, letter)), None)


def can_print(text: str) -> bool:
    return all(map(_can_print, composed(text)))


def _can_print(letter: str) -> bool:
    font, kind = font_for(letter), unicodedata.category(letter)[0]
    # A control character has no shape. An accent left over must be shaped onto its letter, and Andika is not.
    return font is not None and (kind not in "MC" or letter in JOINERS or (kind, font) == ("M", JOINED))


def composed(text: str) -> str:
    """Letters joined with their accents, which some keyboards send apart. Andika has no narrow space."""
    return unicodedata.normalize("NFC", text).replace("\u202f", "\xa0")


def use(pdf: "FPDF", font: str, bold: bool, size: float) -> None:
    """Set the font, loading each file only when a sheet first needs it."""
    family = f"{font}-{'bold' if bold else 'regular'}"
    if family not in pdf.fonts:
        pdf.add_font(family, fname=_file(font, bold))
        # The subsets share one name inside, and a printer that caches fonts by name would mix them up.
        pdf.fonts[family].name = family
    pdf.set_font(family, size=size)


def has_joined() -> bool:
    """The static site fetches that font, and what shapes it, only when they are wanted."""
    return _path(JOINED, bold=False).is_file()


def _has(font: str, letter: str) -> bool:
    return (font != JOINED or has_joined()) and ord(letter) in _letters(font)


def _path(font: str, bold: bool) -> Path:
    return FOLDER / f"{font}-{700 if bold else 400}-normal.ttf"


def _file(font: str, bold: bool) -> Path:
    if not (file := _path(font, bold)).is_file():
        raise Refusal("print.no_fonts")
    return file


@cache
def _letters(font: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with _file(font, bold=False).open("rb") as file:
        return frozenset(TTFont(file).getBestCmap())
