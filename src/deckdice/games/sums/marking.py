"""Deciding whether an answer is right."""

from fractions import Fraction

from deckdice.games.game import IllegalMove
from deckdice.games.sums import fraction_slips, place_slips
from deckdice.games.sums.answers import answer, in_columns, right_order
from deckdice.games.sums.numerals import decimals_in, value_of
from deckdice.games.sums.questions import DigitQuestion, NumberQuestion, OrderQuestion, TotalQuestion
from deckdice.games.sums.reader import Reading, Unreadable, read, with_space
from deckdice.games.sums.slips import Slip
from deckdice.messages import Message, say


def mark_number(question: NumberQuestion, text: str) -> Message | Slip:
    """Praise, or the slip. Raises `Unreadable` where the child is to be asked what they meant."""
    written = answer(question)
    right = value_of(written)
    readings = read(text)
    if isinstance(question, DigitQuestion) and decimals_in(question.number) < 3:
        readings = readings[:1]  # here 7,000 can only be seven thousand, and is not what 7 ones are worth
    given = min(readings, key=lambda reading: abs(reading.value - right))
    if given.value == right:
        improper = given.denominator and not given.whole and right > 1
        unsimplified = given.denominator and int(given.denominator) != right.denominator
        return say("sums.right.same_as", answer=written) if improper or unsimplified else say("sums.right")
    _ask_if_unclear(given, right)
    if isinstance(question, DigitQuestion):
        return place_slips.digit_slip(question, given.value)
    if isinstance(question, TotalQuestion) and in_columns(question):
        return place_slips.column_slip(question, given.value)
    return fraction_slips.diagnose(question, given)


def mark_order(question: OrderQuestion, order: tuple[int, ...]) -> Message | Slip:
    if sorted(order) != list(range(len(question.entries))):
        raise IllegalMove("sums.order_all")
    values = [value_of(entry.number) for entry in question.entries]
    if [values[at] for at in order] == [values[at] for at in right_order(question)]:
        return say("sums.right")
    return place_slips.order_slip(question, order)


def _ask_if_unclear(given: Reading, right: Fraction) -> None:
    # Asked whenever the spaced reading is the nearer, right or not, so that the question gives nothing away.
    meant = min([given, *with_space(given)], key=lambda reading: abs(reading.value - right))
    if meant is not given:
        raise Unreadable("sums.read.space", meant=f"{meant.whole} {meant.numerator}/{meant.denominator}")
    recurring = right.denominator % 3 == 0
    places = len(given.decimals)
    if recurring and places > 1 and abs(given.value - right) * 10**places < 1:
        raise Unreadable("sums.read.rounded")
