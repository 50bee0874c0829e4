"""The right answer to each kind of question."""

from fractions import Fraction

from deckdice.games.sums.numerals import decimals_in, mixed, place_of, pointed, total, value_of, worth
from deckdice.games.sums.questions import (
    DigitQuestion,
    HandQuestion,
    NumberQuestion,
    OrderQuestion,
    TotalQuestion,
)


def addends(question: HandQuestion | TotalQuestion) -> list[Fraction]:
    numerals = question.values if isinstance(question, HandQuestion) else question.addends
    return [value_of(numeral) for numeral in numerals]


def in_columns(question: TotalQuestion) -> bool:
    """Whether a total is worked by place value rather than by wholes and parts."""
    return not any("/" in addend for addend in question.addends)


def answer(question: NumberQuestion) -> str:
    if isinstance(question, DigitQuestion):
        return worth(int(question.number[question.at]), place_of(question.number, question.at))
    if isinstance(question, TotalQuestion) and in_columns(question):
        return pointed(total(addends(question)), max(map(decimals_in, question.addends)))
    return mixed(total(addends(question)))


def right_order(question: OrderQuestion) -> tuple[int, ...]:
    values = [value_of(entry.number) for entry in question.entries]
    return tuple(sorted(range(len(values)), key=values.__getitem__, reverse=question.first == "largest"))
