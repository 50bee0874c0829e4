"""Andika, the client's font for early readers, on paper."""

import unicodedata
from functools import cache
from importlib.resources import as_file, files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING

from deckdice.wording.messages import Refusal

if TYPE_CHECKING:
    from fpdf import FPDF

SUBSETS = ("latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext")


def subset_for(letter: str) -> str | None:
    return next((subset for subset in SUBSETS if ord(letter) in _letters(subset)), None)


def can_print(text: str) -> bool:
    # An accent left over would need shaping to sit on its letter, and a control character has no shape.
    return all(
        subset_for(letter) and unicodedata.category(letter)[0] not in "MC" for letter in composed(text)
    )


def composed(text: str) -> str:
    """Letters joined with their accents, which some keyboards send apart."""
    return unicodedata.normalize("NFC", text)


def use(pdf: "FPDF", subset: str, bold: bool, size: float) -> None:
    """Set the font, loading each file only when a sheet first needs it."""
    family = f"andika-{subset}-{'bold' if bold else 'regular'}"
    if family not in pdf.fonts:
        with as_file(_file(subset, bold)) as path:
            pdf.add_font(family, fname=path)
        # The subsets share one name inside, and a printer that caches fonts by name would mix them up.
        pdf.fonts[family].name = family
    pdf.set_font(family, size=size)


def _file(subset: str, bold: bool) -> Traversable:
    file = (
        files("deckdice") / "web" / "static" / "fonts" / f"andika-{subset}-{700 if bold else 400}-normal.woff"
    )
    if not file.is_file():
        raise Refusal("print.no_fonts")
    return file


@cache
def _letters(subset: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with _file(subset, bold=False).open("rb") as file:
        return frozenset(TTFont(file).getBestCmap())
