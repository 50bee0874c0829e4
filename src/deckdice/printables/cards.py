"""Playing cards: full size to cut out, and small to illustrate a sheet."""

from fractions import Fraction
from math import cos, sin, tau

from deckdice.printables.pad import GREY, RULE, TINT, WHITE, Pad
from deckdice.printables.shapes import emblem, suit
from deckdice.wording.forms import CardFace

JOKER = "joker"
LETTERS = {"A": "card.letter.A", "J": "card.letter.J", "Q": "card.letter.Q", "K": "card.letter.K"}
CARD_WIDTH, CARD_HEIGHT = 60.0, 82.0  # nine to a page on either paper
ARC_STEPS = 24
Pips = list[tuple[float, float]]
_CORNERS: Pips = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIPS: dict[str, Pips] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def full_card(pad: Pad, x: float, y: float, card: str, value: Fraction | None, face: CardFace | None) -> None:
    """Draw the card centred on a point. One with no number shows its `value`, as its `face` says."""
    rank, letter = (JOKER, "") if card == JOKER else (card[:-1], card[-1])
    for angle in (0, 180):
        with pad.pdf.rotation(angle, x, y):
            _corner(pad, x - CARD_WIDTH / 2 + 7, y - CARD_HEIGHT / 2 + 7.5, rank, letter)
    if rank in PIPS:
        for across, down in PIPS[rank]:
            suit(pad, letter, x + across * 11.5, y + down * 26, 4.7, upside_down=down > 0)
    elif rank == "A":
        suit(pad, letter, x, y, 12)
    else:
        _court(pad, x, y, rank, value, face)


def small_card(
    pad: Pad, x: float, y: float, width: float, face: str, letter: str = "", marked: bool = False
) -> None:
    """Draw a card with its left edge at `x`, centred on `y`."""
    height = width * 1.4
    pad.box(
        x, y - height / 2, width, height, 0.7 if marked else 0.3, fill=TINT if marked else None, radius=1.4
    )
    if face == JOKER:
        emblem(pad, JOKER, x + width / 2, y - height * 0.13, width * 0.33)
        name = pad.say("print.card.joker")
        pad.text(x + width / 2, y + height * 0.29, name, 8, bold=True, align="centre", within=width - 1.6)
        return
    raised = height * 0.16 if letter else 0
    pad.text(
        x + width / 2,
        y - raised,
        _letter(pad, face),
        width * 1.7,
        bold=True,
        align="centre",
        within=width - 2,
    )
    if letter:
        suit(pad, letter, x + width / 2, y + height * 0.25, width * 0.17)


def worth(pad: Pad, x: float, y: float, value: Fraction, face: CardFace | None, size: float) -> None:
    """A card's value, centred on a point, in about the room that a stacked fraction of that size takes."""
    if face is None or face.form == "fraction":
        pad.numeral(x, y, value, size)
    elif face.form == "picture":
        _shaded_circle(pad, x, y, size * 0.42, value)
    else:
        pad.text(x, y, pad.words.maths(face.text), size * 1.35, bold=True, align="centre")


def _letter(pad: Pad, rank: str) -> str:
    return pad.say(LETTERS[rank]) if rank in LETTERS else rank


def _shaded_circle(pad: Pad, x: float, y: float, radius: float, value: Fraction) -> None:
    for part in range(value.denominator):
        angles = [tau * (part + step / ARC_STEPS) / value.denominator for step in range(ARC_STEPS + 1)]
        rim = [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]
        pad.pdf.polygon([(x, y), *rim], style=pad.pen(0.3, fill=RULE if part < value.numerator else WHITE))


def _corner(pad: Pad, x: float, y: float, rank: str, letter: str) -> None:
    if rank == JOKER:
        emblem(pad, JOKER, x, y, 3.6)
    else:
        pad.text(x, y, _letter(pad, rank), 21, bold=True, align="centre", within=8)
        if rank in ("6", "9"):  # each is the other upside down
            pad.line(x - 2, y + 3.7, x + 2, y + 3.7, 0.5)
        suit(pad, letter, x, y + 8, 2.7)


def _court(pad: Pad, x: float, y: float, rank: str, value: Fraction | None, face: CardFace | None) -> None:
    pad.box(x - 17, y - 30, 34, 60, ink=RULE, radius=3)
    emblem(pad, rank, x, y - 15, 11)
    pad.text(x, y + 2, pad.say(f"print.card.{rank}"), 18, bold=True, align="centre", within=30)
    if value is not None:
        pad.text(x, y + 11.5, pad.say("print.card.worth"), 8, align="centre", ink=GREY, within=30)
        worth(pad, x, y + 21.5, value, face, 15 if value % 1 else 24)
