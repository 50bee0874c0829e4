"""The right answer to each kind of question."""

from fractions import Fraction

from deckdice.learning.questions import (
    DigitQuestion,
    HandQuestion,
    NumberQuestion,
    OrderQuestion,
    TotalQuestion,
)
from deckdice.wording.numerals import Numeral, total, worth


def addends(question: HandQuestion | TotalQuestion) -> list[Fraction]:
    numerals = question.values if isinstance(question, HandQuestion) else question.addends
    return [numeral.value for numeral in numerals]


def in_columns(question: TotalQuestion) -> bool:
    """Whether a total is worked by place value rather than by wholes and parts."""
    return not any(addend.is_fraction for addend in question.addends)


def answer(question: NumberQuestion) -> Numeral:
    if isinstance(question, DigitQuestion):
        return worth(question.digit, question.place)
    if isinstance(question, TotalQuestion) and in_columns(question):
        return Numeral(total(addends(question)), max(addend.decimals for addend in question.addends))
    return Numeral(total(addends(question)))


def right_order(question: OrderQuestion) -> tuple[int, ...]:
    values = [entry.number.value for entry in question.entries]
    return tuple(sorted(range(len(values)), key=values.__getitem__, reverse=question.first == "largest"))
