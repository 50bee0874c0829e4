"""What to draw for a child who is stuck. A picture lays the question out and leaves the last step to them."""

from collections.abc import Sequence
from math import lcm

from msgspec import Struct

from deckdice.games.sums.answers import addends, in_columns
from deckdice.games.sums.numerals import digits_by_place, place_of
from deckdice.games.sums.places import heading
from deckdice.games.sums.questions import DigitQuestion, OrderQuestion, SumQuestion, TotalQuestion
from deckdice.messages import Message


class BarsRow(Struct, frozen=True):
    wholes: int
    parts: int  # of the picture's denominator


class BarsPicture(Struct, frozen=True, tag="bars", tag_field="kind"):
    """Each addend as whole bars and equal parts of one."""

    denominator: int  # 1 when there are no fractions
    rows: tuple[BarsRow, ...]


class ColumnsPicture(Struct, frozen=True, tag="columns", tag_field="kind"):
    """Numbers lined up in a place-value chart."""

    places: tuple[int, ...]  # powers of ten from the left; the decimal point follows 0
    headings: tuple[Message, ...]
    rows: tuple[tuple[int | None, ...], ...]  # null before a number's first digit
    highlight: int | None  # the column to look at first


SumPicture = BarsPicture | ColumnsPicture


def picture(question: SumQuestion) -> SumPicture:
    if isinstance(question, DigitQuestion):
        return _columns([question.number], place_of(question.number, question.at))
    if isinstance(question, OrderQuestion):
        numbers = [entry.number for entry in question.entries]
        return _columns(numbers, deciding_place(numbers))
    if isinstance(question, TotalQuestion) and in_columns(question):
        return _columns(question.addends, min(digits_by_place(question.addends[0])))
    values = addends(question)
    denominator = lcm(*(value.denominator for value in values))
    return BarsPicture(
        denominator, tuple(BarsRow(value // 1, int(value % 1 * denominator)) for value in values)
    )


def deciding_place(numbers: Sequence[str]) -> int | None:
    """The leftmost column in which the numbers are not all alike."""
    rows = [digits_by_place(number) for number in numbers]
    places = {place for row in rows for place in row}
    return max((place for place in places if len({row.get(place, 0) for row in rows}) > 1), default=None)


def _columns(numbers: Sequence[str], highlight: int | None) -> ColumnsPicture:
    rows = [digits_by_place(number) for number in numbers]
    places = tuple(sorted({place for row in rows for place in row}, reverse=True))
    # Filling short decimals out with zeros is what shows 0.5 to be more than 0.34.
    filled = tuple(tuple(row.get(place, 0 if place < 0 else None) for place in places) for row in rows)
    column = None if highlight is None else places.index(highlight)
    return ColumnsPicture(places, tuple(map(heading, places)), filled, column)
