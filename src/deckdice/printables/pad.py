"""Pages to draw on, measured in millimetres from the top left. Type sizes are in points.

A sheet is laid out as for English. `label`, `name` and `mirrored` turn it round for a right-to-left
language.
"""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, Literal

from deckdice.printables import fonts
from deckdice.printables.lettering import FROM_THE_RIGHT, Lettering, words_of
from deckdice.wording.catalogue import Catalogue

Align = Literal["left", "centre", "right"]
SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
OPPOSITE: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}

# One width for both papers, inside the margins that school printers need.
WIDTH = 180.0
MARGIN = 14.0
POINT = 25.4 / 72
CAPITAL = 0.725 * POINT  # the height of a capital or a digit, for each point of size
LEADING = 1.3 * POINT
AFTER_PARAGRAPH, INDENT = 1.2, 6.5
BLACK, GREY, RULE, TINT, WHITE = 0, 90, 150, 236, 255


class Pad:
    def __init__(self, paper: str, title: str, words: Catalogue) -> None:
        # Imported late, so that a server that prints nothing never loads the PDF library.
        from fpdf import FPDF

        self.words, self.say = words, words.say
        self.pdf = FPDF(format=paper)
        self._lettering = Lettering(self.pdf)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(title)
        self.pdf.set_creator(self.say("print.product"))
        self.pdf.set_lang(words.code)
        self._start = FROM_THE_RIGHT if words.right_to_left else ""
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
        used = self.label(self.left, foot, f"{self.say('print.product')} · {self.title}", 8, ink=GREY)
        self.label(self.right, foot, note, 8, align="right", ink=GREY, within=WIDTH - used - 6)

    def fits(self, height: float) -> bool:
        return self.y + height <= self.bottom

    def mirrored(self, x: float, width: float = 0) -> float:
        """Where the left edge of something goes, on a page that may run from the right."""
        return self.pdf.w - x - width if self.words.right_to_left else x

    def heading(self, text: str, size: float = 22, within: float = WIDTH) -> None:
        self.label(self.left, self.y + size * CAPITAL / 2, text, size, bold=True, within=within)
        self.y += size * CAPITAL + 4

    def paragraph(self, text: str, size: float = 11, indent: float = 0) -> None:
        for line in self._wrapped(text, size, indent):
            self.label(self.left + indent, self.y + size * POINT / 2, line, size, within=WIDTH - indent)
            self.y += size * LEADING
        self.y += AFTER_PARAGRAPH

    def numbered(self, items: list[str], size: float = 11) -> None:
        for number, item in enumerate(items, 1):
            self.label(self.left, self.y + size * POINT / 2, f"{number}.", size, bold=True)
            self.paragraph(item, size, INDENT)

    def height_of(self, text: str, size: float, indent: float = 0) -> float:
        """As a paragraph."""
        return len(self._wrapped(text, size, indent)) * size * LEADING + AFTER_PARAGRAPH

    def _wrapped(self, text: str, size: float, indent: float) -> list[str]:
        lines: list[str] = []
        space, room = self.measure(f"{self._start} {self._start}", size), 0.0
        for word in words_of(text):
            width = self.measure(self._start + word, size)
            if lines and space + width <= room:
                lines[-1] += f" {word}"
                room -= space + width
            else:
                lines.append(word)
                room = WIDTH - indent - width
        return lines

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return self._lettering.width(text, size, bold)

    def label(
        self, x: float, y: float, text: str, size: float, *, align: Align = "left", **more: Any
    ) -> float:
        """As `text`, for words that go to the other side of a right-to-left page."""
        side = OPPOSITE[align] if self.words.right_to_left else align
        return self.text(self.mirrored(x), y, self._start + text, size, align=side, **more)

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
        x -= width * SHARE[align]
        self.pdf.set_text_color(ink)
        self._lettering.write(x, y + size * CAPITAL / 2, text, size, bold)
        return width

    def name(self, x: float, y: float, width: float, name: str, size: float, align: Align = "left") -> None:
        """A player's name, or a line to write it on if it is not given or the font cannot spell it."""
        x = self.mirrored(x, width)
        if not name or not fonts.can_print(name):
            self.line(x, y + 2.5, x + width, y + 2.5, ink=GREY)
            return
        lines = [name]
        if self.measure(name, size * 0.7, bold=True) > width:
            lines = textwrap.wrap(name, max(12, len(name) // 2))
            size = min(9, *(size * width / self.measure(line, size, bold=True) for line in lines))
        align = OPPOSITE[align] if self.words.right_to_left else align
        at = x + width * SHARE[align]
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
