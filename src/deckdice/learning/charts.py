"""A question's numbers by place value, for setting out in columns and for laying out as counters."""

from collections.abc import Sequence

from msgspec import Struct

from deckdice.learning.answers import addends, in_columns, lines
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    OrderQuestion,
    SumQuestion,
)
from deckdice.wording.numerals import Numeral


class PlaceChart(Struct, frozen=True):
    places: tuple[int, ...]  # powers of ten from the left; the decimal point follows 0
    rows: tuple[tuple[int | None, ...], ...]  # null before a number's first digit
    highlight: int | None  # the column to look at first


def chart(question: SumQuestion) -> PlaceChart | None:
    """Of a sum with fractions it holds the whole numbers, if there are any to add."""
    if isinstance(question, DealQuestion):
        return None
    if isinstance(question, DigitQuestion):
        return lined_up([question.number], question.place)
    if isinstance(question, OrderQuestion):
        numbers = [entry.number for entry in question.entries]
        return lined_up(numbers, deciding_place(numbers))
    if isinstance(question, DistanceQuestion):
        return lined_up([question.larger, question.smaller])
    # An addition always has a spare column, so that its width says nothing of the answer's.
    if in_columns(question):
        return lined_up(lines(question), spare=1)
    wholes = [Numeral(value // 1) for value in addends(question) if value >= 1]
    return lined_up(wholes, spare=1) if len(wholes) > 1 else None


def lined_up(numbers: Sequence[Numeral], highlight: int | None = None, spare: int = 0) -> PlaceChart:
    rows = [number.digits for number in numbers]
    places = tuple(range(max(map(max, rows)) + spare, min(map(min, rows)) - 1, -1))
    # Filling short decimals out with zeros is what shows 0.5 to be more than 0.34.
    filled = tuple(tuple(row.get(place, 0 if place < 0 else None) for place in places) for row in rows)
    return PlaceChart(places, filled, None if highlight is None else places.index(highlight))


def deciding_place(numbers: Sequence[Numeral]) -> int | None:
    """The leftmost column in which the numbers are not all alike."""
    rows = [number.digits for number in numbers]
    places = {place for row in rows for place in row}
    return max((place for place in places if len({row.get(place, 0) for row in rows}) > 1), default=None)


def carries(addition: PlaceChart) -> tuple[int, ...]:
    """What is carried into each column, from the left."""
    carried = [0]
    for at in range(len(addition.places) - 1, 0, -1):
        carried.append((carried[-1] + sum(row[at] or 0 for row in addition.rows)) // 10)
    return tuple(reversed(carried))
