"""One line of text, in whichever fonts and directions its letters need."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from deckdice.printables import fonts

if TYPE_CHECKING:
    from fpdf import FPDF

FROM_THE_RIGHT = "\u200f"  # makes a line run that way, though it may have no letter that does
OPENING, CLOSING = "\u2066\u2067\u2068", "\u2069"
MARKS = f"{FROM_THE_RIGHT}\u200e{OPENING}{CLOSING}"
BASELINE = 0.8  # how far down a cell of fpdf2's it is


class Run(NamedTuple):
    text: str  # in the order in which it is read
    font: str
    right_to_left: bool


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def runs(text: str) -> list[Run]:
    """From left to right. A line with no right-to-left letter, such as working, keeps its order."""
    letters = [(letter, False) for letter in fonts.composed(text)]
    if has_right_to_left(text):
        from fpdf.bidi import BidiParagraph

        line = BidiParagraph(fonts.composed(text), preserve_bn_chars=True)
        letters = [
            (each.character, each.embedding_level % 2 == 1) for each in line.get_reordered_characters()
        ]
    shown = (each for each in letters if each[0] not in MARKS)
    return [
        Run("".join(letter for letter, _ in run)[:: -1 if backwards else 1], font, backwards)
        for (font, backwards), run in groupby(shown, lambda each: (fonts.font_for(*each), each[1]))
        if font
    ]


def words_of(text: str) -> list[str]:
    """The pieces between which a line may break. What is isolated, such as working, stays whole."""
    words: list[str] = []
    for word in text.split(" "):
        if words and sum(map(words[-1].count, OPENING)) > words[-1].count(CLOSING):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


class Lettering:
    def __init__(self, pdf: "FPDF") -> None:
        self._pdf = pdf
        self._measured: dict[tuple[str, bool], list[tuple[Run, float]]] = {}
        pdf.c_margin = 0

    def width(self, text: str, size: float, bold: bool) -> float:
        return size * sum(width for _, width in self._runs(text, bold))

    def write(self, x: float, baseline: float, text: str, size: float, bold: bool) -> None:
        for run, width in self._runs(text, bold):
            with self._set_for(run, size, bold):
                if run.right_to_left:  # only a cell is shaped
                    self._pdf.set_xy(x, baseline - BASELINE * self._pdf.font_size)
                    self._pdf.cell(text=run.text)
                else:
                    self._pdf.text(x, baseline, run.text)
            x += width * size

    def _runs(self, text: str, bold: bool) -> list[tuple[Run, float]]:
        """Each with its width for a point of size."""
        if (text, bold) not in self._measured:
            self._measured[text, bold] = [(run, self._measure(run, bold)) for run in runs(text)]
        return self._measured[text, bold]

    def _measure(self, run: Run, bold: bool) -> float:
        with self._set_for(run, 1, bold):
            return self._pdf.get_string_width(run.text)

    @contextmanager
    def _set_for(self, run: Run, size: float, bold: bool) -> Iterator[None]:
        fonts.use(self._pdf, run.font, bold, size)
        if run.right_to_left:
            self._pdf.set_text_shaping(True, direction="rtl")
        yield
        self._pdf.text_shaping = None
