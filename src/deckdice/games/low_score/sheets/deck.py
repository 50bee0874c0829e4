"""A deck to cut out: ace to 10, or all 54 cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.low_score.cards import JOKER, SUITS, VALUES, face, numeral
from deckdice.games.low_score.options import Pack
from deckdice.printables.cards import CARD_HEIGHT, CARD_WIDTH, full_card
from deckdice.printables.pad import RULE, Pad
from deckdice.printables.sheets import Sheet

ACROSS = 3
TO_A_PAGE = 9


PackSetting = Annotated[
    Pack,
    Meta(
        description="What J, Q and K are worth: halves, quarters, eighths, mixed, decimals, "
        "equivalents, or whole for none."
    ),
]


class DeckSettings(Struct, frozen=True):
    deck: Annotated[Literal[40, 54], Meta(description="40 (ace to 10) or 54 cards, for the deck sheet.")] = 40
    cards: PackSetting = "halves"


def draw(pad: Pad, settings: DeckSettings) -> None:
    pack = VALUES["halves" if settings.deck == 54 else "whole"]
    cards = [card for letter in SUITS for card in pack if card.endswith(letter)]
    if settings.deck == 54:
        cards += [JOKER, JOKER]
    values = VALUES[settings.cards]
    for start in range(0, len(cards), TO_A_PAGE):
        pad.page(pad.say("print.deck.note"))
        page = cards[start : start + TO_A_PAGE]
        _cutting_lines(pad, len(page))
        for at, card in enumerate(page):
            row, column = divmod(at, ACROSS)
            x, y = pad.left + (column + 0.5) * CARD_WIDTH, pad.y + (row + 0.5) * CARD_HEIGHT
            value = numeral(values[card], settings.cards).value if card in values else None
            full_card(pad, x, y, card, value, face(card, settings.cards))


def _cutting_lines(pad: Pad, cards: int) -> None:
    """Cards share their edges, so that each cut does for two. Short rows are filled with blank spares."""
    rows = -(-cards // ACROSS)
    with pad.dashed():
        for row in range(rows + 1):
            y = pad.y + row * CARD_HEIGHT
            pad.line(pad.left, y, pad.right, y, ink=RULE)
        for column in range(ACROSS + 1):
            x = pad.left + column * CARD_WIDTH
            pad.line(x, pad.y, x, pad.y + rows * CARD_HEIGHT, ink=RULE)


DECK_SHEET = Sheet("deck", DeckSettings, draw)
