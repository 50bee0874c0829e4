"""The deck and what its cards are worth.

A card is its rank followed by its suit (`10H`, `QS`), or `joker`. Values are counted in twelfths, which
makes halves, thirds and quarters whole numbers.
"""

from collections.abc import Iterable
from fractions import Fraction

from deckdice.games.low_score.options import Pack
from deckdice.wording.numerals import Numeral, mixed

WHOLE = 12
HAND = 4
JOKER = "joker"
SUITS = "SHDC"
NUMBERS = {"A": WHOLE} | {str(number): number * WHOLE for number in range(2, 11)}
FACES: dict[Pack, dict[str, int]] = {
    "halves": {"J": 6, "Q": 6, "K": 6},
    "mixed": {"J": 3, "Q": 4, "K": 6},
    "whole": {},
}
VALUES: dict[Pack, dict[str, int]] = {
    pack: {rank + suit: value for rank, value in (NUMBERS | faces).items() for suit in SUITS} | {JOKER: 0}
    for pack, faces in FACES.items()
}


def deck(pack: Pack, players: int) -> list[str]:
    """Every card in play, unshuffled."""
    cards = [*VALUES[pack], JOKER]
    draw_pile = len(cards) - HAND * players - 1  # one card starts the discard pile
    return cards * 2 if draw_pile < 2 * players else cards


def hand_value(cards: Iterable[str], pack: Pack) -> int:
    return sum(VALUES[pack][card] for card in cards)


def numeral(twelfths: int) -> Numeral:
    return Numeral(Fraction(twelfths, WHOLE))


def mixed_number(twelfths: int) -> str:
    return mixed(Fraction(twelfths, WHOLE))
