"""What to draw for a child who is stuck. A picture lays the question out and leaves the last step to them."""

from collections.abc import Sequence
from math import lcm

from msgspec import Struct

from deckdice.learning.answers import addends, in_columns, lines
from deckdice.learning.charts import deciding_place, lined_up
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    OrderQuestion,
    SumQuestion,
)
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral
from deckdice.wording.places import heading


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


class FractionPiece(Struct, frozen=True):
    """The fraction in one addend, for a child to put together with the others."""

    addend: int
    top: int
    bottom: int


SumPicture = BarsPicture | ColumnsPicture


def picture(question: SumQuestion) -> SumPicture | None:
    if isinstance(question, DealQuestion):
        return None
    if isinstance(question, DigitQuestion):
        return _columns([question.number], question.place)
    if isinstance(question, OrderQuestion):
        numbers = [entry.number for entry in question.entries]
        return _columns(numbers, deciding_place(numbers))
    if isinstance(question, DistanceQuestion):
        return _columns([question.larger, question.smaller], -question.larger.decimals)
    if in_columns(question):
        return _columns(lines(question), -max(each.decimals for each in lines(question)))
    values = addends(question)
    denominator = lcm(*(value.denominator for value in values))
    return BarsPicture(
        denominator, tuple(BarsRow(value // 1, int(value % 1 * denominator)) for value in values)
    )


def pieces(question: SumQuestion) -> tuple[FractionPiece, ...]:
    if isinstance(question, DigitQuestion | OrderQuestion | DealQuestion | DistanceQuestion):
        return ()
    if in_columns(question):
        return ()
    parts = enumerate(value % 1 for value in addends(question))
    return tuple(FractionPiece(at, part.numerator, part.denominator) for at, part in parts if part)


def _columns(numbers: Sequence[Numeral], highlight: int | None) -> ColumnsPicture:
    lined = lined_up(numbers, highlight)
    return ColumnsPicture(lined.places, tuple(map(heading, lined.places)), lined.rows, lined.highlight)
