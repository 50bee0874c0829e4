"""Practice in adding hands of cards, and running totals."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import get_args

from msgspec.structs import replace

from deckdice.learning.questions import HandQuestion, SumQuestion, TotalQuestion
from deckdice.wording.forms import Form, in_form
from deckdice.wording.numerals import Numeral

HALF = Fraction(1, 2)
SUITS = "SHDC"
FACES = "JQK"
# What the three picture cards are worth, by level.
LIKE = (
    [(HALF,) * 3],
    [tuple(Fraction(top, 4) for top in (1, 3, 3)), tuple(Fraction(top, 3) for top in (1, 2, 2))],
)
UNLIKE = (
    [(Fraction(1, 4), HALF, Fraction(3, 4)), (Fraction(1, 8), Fraction(1, 4), Fraction(3, 8))],
    [(Fraction(1, 4), Fraction(1, 3), HALF), (Fraction(1, 4), Fraction(2, 3), Fraction(3, 4))],
)


def wholes(level: int, chance: Random) -> SumQuestion:
    if level == 1:
        return _hand([], (), chance)
    return _total([chance.randint(11, 69), chance.randint(11, 29)])


def like_fractions(level: int, chance: Random) -> SumQuestion:
    return _with_fractions(chance.choice(LIKE[level - 1]), chance)


def unlike_fractions(level: int, chance: Random) -> SumQuestion:
    return _with_fractions(chance.choice(UNLIKE[level - 1]), chance)


def equivalents(level: int, chance: Random) -> SumQuestion:
    """A level is the number of forms in the hand."""
    hand = _hand(chance.choices(FACES, k=level), [Fraction(top, 4) for top in (1, 2, 3)], chance)
    forms = iter(chance.sample(get_args(Form), level))
    return replace(
        hand,
        faces=tuple(in_form(each.value, next(forms)) if each.is_fraction else None for each in hand.values),
    )


def _with_fractions(pack: Sequence[Fraction], chance: Random) -> SumQuestion:
    if chance.random() < 1 / 3:
        return _total([chance.randint(1, 9) + part for part in chance.sample(pack, 2)])
    return _hand(chance.sample(FACES, chance.choice((2, 2, 3))), pack, chance)


def _hand(faces: Sequence[str], pack: Sequence[Fraction], chance: Random) -> HandQuestion:
    cards = [(face, pack[FACES.index(face)]) for face in faces]
    for number in chance.sample(range(1, 11), 4 - len(cards)):
        cards.append(("A" if number == 1 else str(number), Fraction(number)))
    chance.shuffle(cards)
    names = tuple(rank + chance.choice(SUITS) for rank, _ in cards)
    return HandQuestion(0, True, names, tuple(Numeral(value) for _, value in cards), bool(faces))


def _total(values: Sequence[Fraction | int]) -> TotalQuestion:
    fractions = any(value % 1 for value in values)
    return TotalQuestion(tuple(map(Numeral, values)), ("so_far", "round"), fractions, in_a_line=not fractions)
