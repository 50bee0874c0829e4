"""Deciding whether an answer is right."""

from fractions import Fraction

from deckdice.learning.answers import answer, in_columns, right_order
from deckdice.learning.marking import deal_slips, distance_slips, fraction_slips, place_slips
from deckdice.learning.marking.reader import IN_ENGLISH, Reading, Unreadable, Writer, read, with_space
from deckdice.learning.misconceptions import Slip
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    NumberQuestion,
    OrderQuestion,
    TotalQuestion,
)
from deckdice.wording.messages import Message, Refusal


def mark_number(
    question: NumberQuestion, text: str, boxes: bool = False, writer: Writer = IN_ENGLISH
) -> Message | Slip:
    """Praise, or the slip. Raises `Unreadable` where the child is to be asked what they meant."""
    written = answer(question)
    right = written.value
    given = _meant(question, text, right, writer)
    if given.value == right:
        improper = given.denominator and not given.whole and right > 1
        unsimplified = given.denominator and int(given.denominator) != right.denominator
        return (
            Message("sums.right.same_as", answer=str(written))
            if improper or unsimplified
            else Message("sums.right")
        )
    _ask_if_unclear(given, right, boxes)
    if isinstance(question, DealQuestion):
        return deal_slips.deal_slip(question, given.value)
    if isinstance(question, DigitQuestion):
        return place_slips.digit_slip(question, given.value)
    if isinstance(question, DistanceQuestion):
        return distance_slips.distance_slip(question, given.value)
    if isinstance(question, TotalQuestion) and in_columns(question):
        return place_slips.column_slip(question, given.value)
    return fraction_slips.diagnose(question, given)


def mark_order(question: OrderQuestion, order: tuple[int, ...]) -> Message | Slip:
    if sorted(order) != list(range(len(question.entries))):
        raise Refusal("sums.order_all")
    values = [entry.number.value for entry in question.entries]
    if [values[at] for at in order] == [values[at] for at in right_order(question)]:
        return Message("sums.right")
    return place_slips.order_slip(question, order)


def _meant(question: NumberQuestion, text: str, right: Fraction, writer: Writer) -> Reading:
    """Of the ways to read an answer, the one that does the child most credit."""
    readings = read(text, writer)
    nearest = min(readings, key=lambda reading: abs(reading.value - right))
    if isinstance(question, DigitQuestion) and question.number.decimals < 3:
        # Nobody pads a digit's worth to three places here: 7,000 is seven thousand, even for 7 ones.
        # Where the comma is the decimal mark, though, a child who does so is right.
        padded = nearest.decimals == "000" and (nearest.value != right or _in_thousands(text, writer))
        return readings[0] if padded else nearest
    return nearest


def _in_thousands(text: str, writer: Writer) -> bool:
    return any(comma in text for comma in ",，٬") and all(each.point != "," for each in writer.notations)


def _ask_if_unclear(given: Reading, right: Fraction, boxes: bool) -> None:
    # Asked whenever the spaced reading is the nearer, right or not, so that the question gives nothing away.
    meant = min([given, *with_space(given)], key=lambda reading: abs(reading.value - right))
    if meant is not given:
        mixed = f"{meant.whole} {meant.numerator}/{meant.denominator}"
        if boxes:
            raise Unreadable("sums.read.box_whole", meant=mixed, whole=meant.whole, box="whole")
        raise Unreadable("sums.read.space", meant=mixed)
    recurring = right.denominator % 3 == 0
    places = len(given.decimals)
    if recurring and places > 1 and abs(given.value - right) * 10**places < 1:
        raise Unreadable("sums.read.rounded")
