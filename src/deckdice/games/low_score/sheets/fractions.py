"""Fraction bars and circles to cut out: every part that Low Score's cards can add up to."""

from fractions import Fraction
from math import cos, sin, tau

from msgspec import Struct

from deckdice.printables.pad import TINT, WIDTH, Pad
from deckdice.printables.sheets import Sheet
from deckdice.wording.catalogue import english

# Four picture cards and a running total can need five halves, thirds or quarters at once.
WHOLES = (1, 1, 2, 2, 2, 3, 3, 4, 4, 6, 12, 12)  # the parts in each
ACROSS = 3


class NoSettings(Struct, frozen=True):
    pass


def draw(pad: Pad, settings: NoSettings) -> None:
    _start(pad, english("print.fractions.bars"), english("print.fractions.bars.try"))
    height = (pad.bottom - pad.y) / len(WHOLES)
    for row, parts in enumerate(WHOLES):
        _bar(pad, pad.y + row * height, height, parts)
    _start(pad, english("print.fractions.circles"), english("print.fractions.circles.try"))
    height = (pad.bottom - pad.y) * ACROSS / len(WHOLES)
    for at, parts in enumerate(WHOLES):
        row, column = divmod(at, ACROSS)
        x, y = pad.left + (column + 0.5) * WIDTH / ACROSS, pad.y + (row + 0.5) * height
        _circle(pad, x, y, 26.5, parts)


def _start(pad: Pad, heading: str, task: str) -> None:
    pad.page()
    pad.heading(heading)
    pad.paragraph(task)
    pad.y += 2


def _bar(pad: Pad, y: float, height: float, parts: int) -> None:
    width = WIDTH / parts
    for part in range(parts):
        x = pad.left + part * width
        pad.box(x, y, width, height, 0.4, fill=TINT if parts == 1 else None)
        pad.numeral(x + width / 2, y + height / 2, Fraction(1, parts), 24 if parts == 1 else 15)


def _circle(pad: Pad, x: float, y: float, radius: float, parts: int) -> None:
    pad.circle(x, y, radius, 0.4, TINT if parts == 1 else None)
    if parts == 1:
        pad.numeral(x, y, Fraction(1, parts), 24)
        return
    reach, size = (0.79, 9) if parts > 6 else (0.62, 14) if parts > 4 else (0.53, 15)
    for part in range(parts):
        edge, middle = tau * part / parts, tau * (part + 0.5) / parts
        pad.line(x, y, x + radius * sin(edge), y - radius * cos(edge), 0.4)
        pad.numeral(
            x + reach * radius * sin(middle), y - reach * radius * cos(middle), Fraction(1, parts), size
        )


FRACTIONS_SHEET = Sheet("fractions", NoSettings, draw)
