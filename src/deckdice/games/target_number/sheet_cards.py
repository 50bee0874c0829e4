"""A deal as it is drawn on a worksheet."""

from deckdice.games.target_number.cards import DOTS, TILE, value
from deckdice.games.target_number.state import Deal
from deckdice.printables.cards import small_card
from deckdice.printables.pad import BLACK, TINT, Pad

# Widths, and the space between cards.
CARD, DOTTED, TILE_SIZE, TARGET_TILE, SPACE = 11.0, 13.0, 9.3, 14.0, 1.3
IN_A_ROW = 5  # dots, as in a ten frame


def draw_deal(pad: Pad, left: float, right: float, y: float, deal: Deal) -> None:
    """The cards, always in order from the left, and then the target, centred on `y`."""
    width = {DOTS: DOTTED, TILE: TILE_SIZE}.get(deal.cards[0][-1], CARD)
    row = len(deal.cards) * (width + SPACE) - SPACE
    for at, card in enumerate(deal.cards):
        _card(pad, pad.mirrored(left, row) + at * (width + SPACE), y, width, card, marked=False)
    width = {DOTS: DOTTED, TILE: TARGET_TILE}.get(deal.target[-1], CARD)
    label = pad.say("print.target.target")
    pad.label(right - width / 2, y - 11.5, label, 9, align="centre", within=width + 5)
    _card(pad, pad.mirrored(right - width, width), y, width, deal.target, marked=True)


def _card(pad: Pad, x: float, y: float, width: float, card: str, marked: bool) -> None:
    number, look = value(card), card[-1]
    if look not in (DOTS, TILE):
        small_card(pad, x, y, width, str(number), look, marked)
        return
    height = width * 1.4 if look == DOTS else CARD
    weight, fill = (0.7, TINT) if marked else (0.3, None)
    pad.box(x, y - height / 2, width, height, weight, fill=fill, radius=1.4)
    raised, size = (height * 0.2, 20) if look == DOTS else (0, 16)
    pad.text(x + width / 2, y - raised, str(number), size, bold=True, align="centre", within=width - 1.6)
    if look == DOTS:
        _dots(pad, x + width / 2, y + height * 0.24, width / (IN_A_ROW + 0.9), number)


def _dots(pad: Pad, x: float, y: float, pitch: float, count: int) -> None:
    across, rows = min(count, IN_A_ROW), 1 + (count > IN_A_ROW)
    for dot in range(count):
        row, column = divmod(dot, IN_A_ROW)
        centre = x + (column - (across - 1) / 2) * pitch, y + (row - (rows - 1) / 2) * pitch * 1.2
        pad.circle(*centre, pitch * 0.36, 0.1, fill=BLACK)
