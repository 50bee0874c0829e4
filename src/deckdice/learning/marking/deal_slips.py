"""Why the missing number in some working with cards went wrong."""

from fractions import Fraction

from deckdice.learning.equations import LEFT_TO_RIGHT, OPERATIONS, Operation, missing, value
from deckdice.learning.misconceptions import Misconception, Mistakes, Slip, behind, shows
from deckdice.learning.questions import BLANK, DealQuestion
from deckdice.wording.messages import Message

MISTAKEN: dict[Misconception, dict[str, Operation]] = {
    Misconception.TIMES_ZERO_CHANGES_NOTHING: {"×": lambda one, other: one * other or one + other},
    Misconception.DIVIDED_BY_ITSELF_IS_ZERO: {"÷": lambda top, bottom: (top != bottom) * top / bottom},
    Misconception.POWER_AS_MULTIPLICATION: {"^": OPERATIONS["×"]},
}


def deal_slip(question: DealQuestion, given: Fraction) -> Slip:
    if misconception := behind(given, mistakes(question)):
        return shows(misconception)
    return Slip(Message("sums.nudge.deal" if question.right == (BLANK,) else "sums.nudge.try_it"))


def mistakes(question: DealQuestion) -> Mistakes:
    left, right = question.left, question.right
    if right == (BLANK,):
        for misconception, operations in MISTAKEN.items():
            yield missing(question, OPERATIONS | operations), misconception
        yield missing(question, order=LEFT_TO_RIGHT), Misconception.ORDER_OF_OPERATIONS
    elif right[0] == BLANK:
        yield value(left), Misconception.EQUALS_AS_NEXT_STEP
    elif len(left) == 3 and left[:2] == (BLANK, "−"):
        yield Fraction(left[2]) - value(right), Misconception.SUBTRACTION_REVERSED
    elif len(left) == 3 and left[:2] == (BLANK, "÷"):
        yield Fraction(left[2]) / value(right), Misconception.DIVISION_REVERSED
