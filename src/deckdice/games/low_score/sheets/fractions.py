"""Fraction bars and circles to cut out: every part that Low Score's cards can add up to."""

from fractions import Fraction
from itertools import cycle
from math import cos, sin, tau

from msgspec import Struct

from deckdice.games.low_score.options import Pack
from deckdice.games.low_score.sheets.deck import PackSetting
from deckdice.printables.pad import TINT, WIDTH, Pad
from deckdice.printables.sheets import Sheet
from deckdice.wording.forms import Form, in_form

# The parts in each whole. Four picture cards and a running total can need five of a kind at once.
TWELFTHS = (1, 1, 2, 2, 2, 3, 3, 4, 4, 6, 12, 12)
EIGHTHS = (1, 1, 2, 2, 2, 4, 4, 4, 4, 8, 8, 8)
QUARTERS = (1, 1, 1, 2, 2, 2, 4, 4, 4, 4, 4, 4)
WHOLES: dict[Pack, tuple[int, ...]] = {
    "quarters": QUARTERS,
    "equivalents": QUARTERS,
    "eighths": EIGHTHS,
    "decimals": (1, 1, 2, 2, 2, 4, 4, 10, 10, 10, 10, 20),
}
FORMS: dict[Pack, tuple[Form, ...]] = {
    "decimals": ("decimal",),
    "equivalents": ("fraction", "decimal", "percentage"),
}
ACROSS = 3


class PiecesSettings(Struct, frozen=True):
    cards: PackSetting = "halves"


def draw(pad: Pad, settings: PiecesSettings) -> None:
    forms = cycle(FORMS.get(settings.cards, ("fraction",)))
    wholes = list(zip(WHOLES.get(settings.cards, TWELFTHS), forms, strict=False))
    _start(pad, pad.say("print.fractions.bars"), pad.say("print.fractions.bars.try", cards=settings.cards))
    height = (pad.bottom - pad.y) / len(wholes)
    for row, (parts, form) in enumerate(wholes):
        _bar(pad, pad.y + row * height, height, parts, form)
    _start(pad, pad.say("print.fractions.circles"), pad.say("print.fractions.circles.try"))
    height = (pad.bottom - pad.y) * ACROSS / len(wholes)
    for at, (parts, form) in enumerate(wholes):
        row, column = divmod(at, ACROSS)
        x, y = pad.left + (column + 0.5) * WIDTH / ACROSS, pad.y + (row + 0.5) * height
        _circle(pad, x, y, 26.5, parts, form)


def _start(pad: Pad, heading: str, task: str) -> None:
    pad.page()
    pad.heading(heading)
    pad.paragraph(task)
    pad.y += 2


def _bar(pad: Pad, y: float, height: float, parts: int, form: Form) -> None:
    width = WIDTH / parts
    for part in range(parts):
        x = pad.left + part * width
        pad.box(x, y, width, height, 0.4, fill=TINT if parts == 1 else None)
        _label(pad, x + width / 2, y + height / 2, parts, form, 24 if parts == 1 else 15, width - 2)


def _circle(pad: Pad, x: float, y: float, radius: float, parts: int, form: Form) -> None:
    pad.circle(x, y, radius, 0.4, TINT if parts == 1 else None)
    if parts == 1:
        _label(pad, x, y, parts, form, 24, radius)
        return
    reach, size = (0.79, 9) if parts > 6 else (0.62, 14) if parts > 4 else (0.53, 15)
    for part in range(parts):
        edge, middle = tau * part / parts, tau * (part + 0.5) / parts
        pad.line(x, y, x + radius * sin(edge), y - radius * cos(edge), 0.4)
        across, down = reach * radius * sin(middle), -reach * radius * cos(middle)
        _label(pad, x + across, y + down, parts, form, size, 0.75 * tau * reach * radius / parts)


def _label(pad: Pad, x: float, y: float, parts: int, form: Form, size: float, room: float) -> None:
    if form == "fraction":
        pad.numeral(x, y, Fraction(1, parts), size)
    else:
        text = pad.words.maths(in_form(Fraction(1, parts), form).text)
        pad.text(x, y, text, size, bold=True, align="centre", within=room)


FRACTIONS_SHEET = Sheet("fractions", PiecesSettings, draw)
