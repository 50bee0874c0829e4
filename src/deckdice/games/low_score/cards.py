"""The deck and what its cards are worth.

A card is its rank followed by its suit (`10H`, `QS`), or `joker`. Values are counted in 120ths, which
makes every pack's cards whole numbers.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from deckdice.games.low_score.options import Pack
from deckdice.wording.forms import CardFace, Form, in_form
from deckdice.wording.numerals import Numeral

WHOLE = 120
HAND = 4
JOKER = "joker"
SUITS = "SHDC"
NUMBERS = {"A": WHOLE} | {str(number): number * WHOLE for number in range(2, 11)}
FACES: dict[Pack, dict[str, int]] = {
    "halves": {"J": 60, "Q": 60, "K": 60},
    "mixed": {"J": 30, "Q": 40, "K": 60},
    "whole": {},
    "quarters": {"J": 30, "Q": 60, "K": 90},
    "eighths": {"J": 15, "Q": 30, "K": 45},
    "decimals": {"J": 30, "Q": 60, "K": 84},
    "equivalents": {"J": 30, "Q": 60, "K": 90},
}
# Scores are stored as counts of these: twelfths, unless the cards need eighths or twentieths.
SCORE_UNIT: dict[Pack, int] = dict.fromkeys(FACES, WHOLE // 12) | {
    "eighths": WHOLE // 8,
    "decimals": WHOLE // 20,
}
FORM_BY_SUIT: dict[str, Form] = {"S": "fraction", "H": "decimal", "D": "percentage", "C": "picture"}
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


@lru_cache(maxsize=4096)
def numeral(value: int, pack: Pack) -> Numeral:
    exact = Fraction(value, WHOLE)
    return Numeral(exact, 2).shortest() if pack == "decimals" else Numeral(exact)


@lru_cache(maxsize=4096)  # every view has several
def written(value: int, pack: Pack) -> str:
    return str(numeral(value, pack))


def written_score(score: int, pack: Pack) -> str:
    return written(score * SCORE_UNIT[pack], pack)


def face(card: str, pack: Pack) -> CardFace | None:
    """None unless it is one of the pack's picture cards."""
    if card[:-1] not in FACES[pack]:
        return None
    form = (
        FORM_BY_SUIT[card[-1]] if pack == "equivalents" else "decimal" if pack == "decimals" else "fraction"
    )
    return in_form(Fraction(VALUES[pack][card], WHOLE), form)
