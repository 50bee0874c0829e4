"""Practice with place-value boards. A level is a number of digits, or of decimal places."""

from random import Random

from deckdice.learning.questions import (
    DigitQuestion,
    DistanceQuestion,
    OrderEntry,
    OrderQuestion,
    TotalQuestion,
)
from deckdice.wording.numerals import Numeral

TO_ORDER = 4


def whole_digit(level: int, chance: Random) -> DigitQuestion:
    return DigitQuestion.about(_board(level, 0, chance), chance.randint(1, level - 1))


def decimal_digit(level: int, chance: Random) -> DigitQuestion:
    return DigitQuestion.about(_board(chance.randint(1, 2), level, chance), -chance.randint(1, level))


def whole_order(level: int, chance: Random) -> OrderQuestion:
    return _order([_board(digits, 0, chance) for digits in (level, level, level, level - 1)], chance)


def decimal_order(level: int, chance: Random) -> OrderQuestion:
    """They share a whole part, or nobody would need to look past the point."""
    whole = chance.randint(1, 19)
    lengths = [level, level, *(chance.randint(1, level) for _ in range(TO_ORDER - 3)), 1]
    return _order([Numeral(whole + _board(0, places, chance).value, places) for places in lengths], chance)


def whole_total(level: int, chance: Random) -> TotalQuestion:
    longer = chance.random() < 1 / 3
    return _total(_board(level + longer, 0, chance), _board(level, 0, chance), chance)


def decimal_total(level: int, chance: Random) -> TotalQuestion:
    places = chance.choice([level, *range(level + 1)])
    return _total(
        _board(chance.randint(1, 2), level, chance), _board(chance.randint(1, 2), places, chance), chance
    )


def whole_distance(level: int, chance: Random) -> DistanceQuestion:
    return _distance(level, 0, chance)


def decimal_distance(level: int, chance: Random) -> DistanceQuestion:
    return _distance(chance.randint(1, 2), level, chance)


def _distance(wholes: int, places: int, chance: Random) -> DistanceQuestion:
    """The target has any digits, since exchanging across a zero is the hard part."""
    yours, digits = _board(wholes, places, chance), wholes + places
    target = chance.randrange(10 ** (digits - 1), 10**digits - 1)
    return DistanceQuestion.between(yours, Numeral.of_units(target + (target >= yours.units), places))


def _board(wholes: int, places: int, chance: Random) -> Numeral:
    """With no digit twice, and no zero."""
    return Numeral.of_units(int("".join(chance.sample("123456789", wholes + places))), places)


def _order(numbers: list[Numeral], chance: Random) -> OrderQuestion:
    entries = [OrderEntry(None, number) for number in dict.fromkeys(numbers)]
    return OrderQuestion(tuple(chance.sample(entries, len(entries))), chance.choice(("largest", "smallest")))


def _total(one: Numeral, other: Numeral, chance: Random) -> TotalQuestion:
    # Columns would do the lining up for the child.
    ragged = one.digits.keys() != other.digits.keys()
    addends = tuple(chance.sample((one, other), 2))
    return TotalQuestion(
        addends, ("so_far", "round"), fractions=False, in_a_line=ragged or bool(one.decimals)
    )
