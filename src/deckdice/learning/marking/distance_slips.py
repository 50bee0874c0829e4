"""Why a subtraction in columns went wrong."""

from fractions import Fraction

from deckdice.learning.misconceptions import Misconception, Mistakes, Slip, behind, shows
from deckdice.learning.questions import DistanceQuestion
from deckdice.learning.subtraction import columns
from deckdice.wording.messages import Message
from deckdice.wording.numerals import total, unit


def distance_slip(question: DistanceQuestion, given: Fraction) -> Slip:
    if misconception := behind(given, mistakes(question)):
        return shows(misconception)
    added = given == question.larger.value + question.smaller.value
    return Slip(Message("sums.nudge.added" if added else "sums.nudge.take_away"))


def mistakes(question: DistanceQuestion) -> Mistakes:
    gaps = [(each.top - each.bottom, unit(each.place)) for each in columns(question)]
    yield total(abs(gap) * worth for gap, worth in gaps), Misconception.SMALLER_FROM_LARGER
    # The ten is used, but the column that gave it is left as it was.
    yield total(gap % 10 * worth for gap, worth in gaps), Misconception.FORGOT_EXCHANGE
