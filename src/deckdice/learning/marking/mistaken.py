"""The answer that a child with a misconception would give, where the marker would see it as that."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from deckdice.learning.answers import addends, in_columns
from deckdice.learning.marking import deal_slips, distance_slips, fraction_slips, place_slips
from deckdice.learning.marking.marker import mark_number, mark_order
from deckdice.learning.marking.reader import Unreadable
from deckdice.learning.misconceptions import Mistakes, Slip
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    NumberQuestion,
    OrderQuestion,
    SumQuestion,
    TotalQuestion,
)
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

MOST_PLACES = 6


def mistaken_answer(question: SumQuestion, misconception: str) -> str | tuple[int, ...] | None:
    """None if the question would not show it."""

    def shows_it(verdict: Message | Slip) -> bool:
        return isinstance(verdict, Slip) and verdict.misconception == misconception

    if isinstance(question, OrderQuestion):
        orders = _orders(question, misconception)
        return next((order for order in orders if shows_it(mark_order(question, order))), None)
    # Only the likeliest answer, since a child who would be right by their own method shows nothing.
    values = [value for value, behind in _mistakes(question) if behind == misconception]
    for text in _spellings(question, values[0]) if values and values[0] >= 0 else ():
        with suppress(Unreadable):
            if shows_it(mark_number(question, text)):
                return text
    return None


def _orders(question: OrderQuestion, misconception: str) -> Iterator[tuple[int, ...]]:
    for size, behind in place_slips.MISTAKEN_SIZES:
        if behind == misconception:
            sizes = [size(entry.number) for entry in question.entries]
            yield tuple(sorted(range(len(sizes)), key=sizes.__getitem__, reverse=question.first == "largest"))


def _mistakes(question: NumberQuestion) -> Mistakes:
    if isinstance(question, DealQuestion):
        return deal_slips.mistakes(question)
    if isinstance(question, DigitQuestion):
        return place_slips.digit_mistakes(question)
    if isinstance(question, DistanceQuestion):
        return distance_slips.mistakes(question)
    if isinstance(question, TotalQuestion) and in_columns(question):
        return place_slips.column_mistakes(question)
    return fraction_slips.mistakes(question)


def _spellings(question: NumberQuestion, value: Fraction) -> Iterator[str]:
    if isinstance(question, HandQuestion | TotalQuestion) and question.fractions:
        bottoms = sum(addend.denominator for addend in addends(question) if addend % 1)
        if value % 1 and (top := value % 1 * bottoms).denominator == 1 and bottoms > value.denominator:
            yield f"{value // 1 or ''} {top}/{bottoms}".strip()
        yield str(Numeral(value))
    if (value * 10**MOST_PLACES).denominator == 1:
        yield str(Numeral(value, MOST_PLACES).shortest())
