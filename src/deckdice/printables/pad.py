"""Pages to draw on, measured in millimetres from the top left. Type sizes are in points."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import groupby
from typing import Literal

from deckdice.printables import fonts
from deckdice.wording.catalogue import english

Align = Literal["left", "centre", "right"]

# One width for both papers, inside the margins that school printers need.
WIDTH = 180.0
MARGIN = 14.0
POINT = 25.4 / 72
CAPITAL = 0.725 * POINT  # the height of a capital or a digit, for each point of size
BLACK, GREY, RULE, TINT, WHITE = 0, 90, 150, 236, 255


class Pad:
    def __init__(self, paper: str, title: str) -> None:
        # Imported late, so that a server that prints nothing never loads the PDF library.
        from fpdf import FPDF

        self.pdf = FPDF(format=paper)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(title)
        self.pdf.set_creator(english("print.product"))
        self.pdf.set_lang("en-GB")
        self.title = title
        self.left = (self.pdf.w - WIDTH) / 2
        self.right = self.left + WIDTH
        self.bottom = self.pdf.h - MARGIN - 4
        self.y = MARGIN  # where the next block goes

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def page(self, note: str = "") -> None:
        self.pdf.add_page()
        self.y = MARGIN
        foot = self.pdf.h - 11
        self.text(self.left, foot, f"{english('print.product')} · {self.title}", 8, ink=GREY)
        self.text(self.right, foot, note, 8, align="right", ink=GREY)

    def fits(self, height: float) -> bool:
        return self.y + height <= self.bottom

    def heading(self, text: str, size: float = 22) -> None:
        self.text(self.left, self.y + size * CAPITAL / 2, text, size, bold=True)
        self.y += size * CAPITAL + 4

    def paragraph(self, text: str, size: float = 11, indent: float = 0) -> None:
        line = ""
        for word in text.split(" "):
            if line and self.measure(f"{line} {word}", size) > WIDTH - indent:
                self._line_of(line, size, indent)
                line = ""
            line = f"{line} {word}".lstrip()
        self._line_of(line, size, indent)
        self.y += 1.2

    def numbered(self, items: list[str], size: float = 11) -> None:
        for number, item in enumerate(items, 1):
            self.text(self.left, self.y + size * POINT / 2, f"{number}.", size, bold=True)
            self.paragraph(item, size, indent=6.5)

    def _line_of(self, line: str, size: float, indent: float) -> None:
        self.text(self.left + indent, self.y + size * POINT / 2, line, size)
        self.y += size * POINT * 1.3

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return sum(self.pdf.get_string_width(run) for run in self._runs(text, size, bold))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: Align = "left",
        ink: int = BLACK,
        within: float = WIDTH,
    ) -> float:
        """Write one line, centred on `y` and shrunk to fit `within`. Returns its width."""
        width = self.measure(text, size, bold)
        if width > within:
            size, width = size * within / width, within
        x -= {"left": 0, "centre": width / 2, "right": width}[align]
        self.pdf.set_text_color(ink)
        for run in self._runs(text, size, bold):
            self.pdf.text(x, y + size * CAPITAL / 2, run)
            x += self.pdf.get_string_width(run)
        return width

    def _runs(self, text: str, size: float, bold: bool) -> Iterator[str]:
        """The stretches of text that share a font file, each with that font set."""
        for subset, letters in groupby(fonts.composed(text), fonts.subset_for):
            if subset:
                fonts.use(self.pdf, subset, bold, size)
                yield "".join(letters)

    def name(self, x: float, y: float, width: float, name: str, size: float, align: Align = "left") -> None:
        """A player's name, or a line to write it on if it is not given or the font cannot spell it."""
        if not name or not fonts.can_print(name):
            self.line(x, y + 2.5, x + width, y + 2.5, ink=GREY)
            return
        lines = [name]
        if self.measure(name, size * 0.7, bold=True) > width:
            lines = textwrap.wrap(name, max(12, len(name) // 2))
            size = min(9, *(size * width / self.measure(line, size, bold=True) for line in lines))
        at = x + width / 2 if align == "centre" else x
        for row, line in enumerate(lines):
            down = (row - (len(lines) - 1) / 2) * size * POINT * 1.1
            self.text(at, y + down, line, size, bold=True, align=align, within=width)

    def numeral(self, x: float, y: float, number: Fraction, size: float) -> None:
        """A whole number, a stacked fraction or both, centred on a point."""
        wholes, rest = divmod(number, 1)
        whole = str(wholes) if wholes or not rest else ""
        small = size * 0.72 if whole else size
        parts = [str(rest.numerator), str(rest.denominator)] if rest else []
        bar = max((self.measure(part, small, bold=True) + 0.8 for part in parts), default=0)
        x -= (self.measure(whole, size, bold=True) + bar) / 2
        x += self.text(x, y, whole, size, bold=True) + (0.5 if whole else 0)
        if parts:
            self.line(x, y, x + bar, y, weight=small / 40)
            for part, side in zip(parts, (-1, 1), strict=True):
                self.text(
                    x + bar / 2, y + side * small * CAPITAL * 0.78, part, small, bold=True, align="centre"
                )

    def pen(self, weight: float, ink: int = BLACK, fill: int | None = None) -> str:
        """Set the pen, and return the style in which to draw a shape with it."""
        self.pdf.set_line_width(weight)
        self.pdf.set_draw_color(ink)
        if fill is not None:
            self.pdf.set_fill_color(fill)
        return "D" if fill is None else "DF"

    def line(
        self, x: float, y: float, to_x: float, to_y: float, weight: float = 0.25, ink: int = BLACK
    ) -> None:
        self.pen(weight, ink)
        self.pdf.line(x, y, to_x, to_y)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        weight: float = 0.3,
        *,
        ink: int = BLACK,
        fill: int | None = None,
        radius: float = 0,
    ) -> None:
        self.pdf.rect(x, y, width, height, self.pen(weight, ink, fill), bool(radius), radius)

    def circle(self, x: float, y: float, radius: float, weight: float = 0.3, fill: int | None = None) -> None:
        self.pdf.circle(x, y, radius, self.pen(weight, fill=fill))

    @contextmanager
    def dashed(self) -> Iterator[None]:
        self.pdf.set_dash_pattern(1.6, 1.2)
        yield
        self.pdf.set_dash_pattern()
