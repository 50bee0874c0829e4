"""The right answer to each kind of question."""

from collections.abc import Iterable
from fractions import Fraction

from deckdice.learning.equations import missing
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
from deckdice.wording.numerals import Numeral, total, worth


def numerals(question: HandQuestion | TotalQuestion) -> tuple[Numeral, ...]:
    return question.values if isinstance(question, HandQuestion) else question.addends


def addends(question: HandQuestion | TotalQuestion) -> list[Fraction]:
    return [numeral.value for numeral in numerals(question)]


def lines(question: HandQuestion | TotalQuestion) -> list[Numeral]:
    """What is written one under another, to add by place value. A joker needs no line."""
    return [each for each in numerals(question) if each.value or isinstance(question, TotalQuestion)]


def in_columns(question: HandQuestion | TotalQuestion) -> bool:
    """Whether an addition is worked by place value rather than by wholes and parts."""
    if isinstance(question, HandQuestion):
        return any(value.decimals for value in question.values)
    return not any(addend.is_fraction for addend in question.addends)


def set_out(question: SumQuestion) -> bool:
    """Whether the answer is written under columns, a digit to a box."""
    if isinstance(question, DistanceQuestion):
        return True
    return isinstance(question, TotalQuestion) and in_columns(question) and not question.in_a_line


def answer(question: NumberQuestion) -> Numeral:
    if isinstance(question, DigitQuestion):
        return worth(question.digit, question.place)
    if isinstance(question, DealQuestion):
        return Numeral(missing(question))
    if isinstance(question, DistanceQuestion):
        return Numeral(question.larger.value - question.smaller.value, question.larger.decimals)
    if in_columns(question):
        added = Numeral(total(addends(question)), max(addend.decimals for addend in numerals(question)))
        return added.shortest() if isinstance(question, HandQuestion) else added
    return Numeral(total(addends(question)))


def right_order(question: OrderQuestion) -> tuple[int, ...]:
    values = [entry.number.value for entry in question.entries]
    return tuple(sorted(range(len(values)), key=values.__getitem__, reverse=question.first == "largest"))


def written_answer(question: SumQuestion) -> str:
    return (
        in_order(question, right_order(question))
        if isinstance(question, OrderQuestion)
        else str(answer(question))
    )


def in_order(question: OrderQuestion, order: Iterable[int]) -> str:
    return ", ".join(str(question.entries[at].number) for at in order)
