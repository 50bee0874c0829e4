"""Why a question of place value went wrong: a digit's worth, a column sum or an ordering."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise

from deckdice.learning.answers import addends, right_order
from deckdice.learning.misconceptions import Misconception, Slip, shows
from deckdice.learning.questions import DigitQuestion, OrderQuestion, TotalQuestion
from deckdice.wording.messages import Message
from deckdice.wording.numerals import PLACES, Numeral, total, unit

Size = Callable[[Numeral], tuple[Fraction | int, ...]]


def digit_slip(question: DigitQuestion, given: Fraction) -> Slip:
    digit, place = question.digit, question.place
    mistakes = [(0, Misconception.FACE_VALUE)]
    if place < 0:
        mistakes.append((-place, Misconception.TENTHS_AS_TENS))
    mistakes.append((place + question.number.decimals, Misconception.IGNORED_POINT))
    mistakes += [(other, Misconception.WRONG_COLUMN) for other in PLACES]
    for other, misconception in mistakes:
        if given == digit * unit(other):
            return shows(misconception, digit=digit)
    return Slip(Message("sums.nudge.digit", digit=digit))


def column_slip(question: TotalQuestion, given: Fraction) -> Slip:
    for mistaken, misconception in _column_mistakes(question):
        if mistaken == given:
            return shows(misconception)
    return Slip(Message("sums.nudge.columns"))


def _column_mistakes(question: TotalQuestion) -> Iterator[tuple[Fraction, Misconception]]:
    rows = [addend.digits for addend in question.addends]
    places = sorted({place for row in rows for place in row}, reverse=True)
    columns = {place: sum(row.get(place, 0) for row in rows) for place in places}
    first, last = places[0], places[-1]
    if last < 0:
        values = addends(question)
        yield total(values) / unit(last), Misconception.IGNORED_POINT
        tail = int(total(value % 1 for value in values) / unit(last))
        wholes, places_filled = sum(value // 1 for value in values), max(-last, len(Numeral(tail).digits))
        yield wholes + tail * unit(-places_filled), Misconception.DECIMALS_APART
    uncarried = total(column % 10 * unit(place) for place, column in columns.items())
    # The leftmost column has room for two digits, so most who drop their carries still write it in full.
    yield uncarried + columns[first] // 10 * unit(first + 1), Misconception.FORGOT_CARRY
    yield uncarried, Misconception.FORGOT_CARRY
    yield _side_by_side(columns), Misconception.CARRY_WRITTEN
    pushed_left = (value * unit(first - max(row)) for value, row in zip(addends(question), rows, strict=True))
    yield total(pushed_left), Misconception.MISALIGNED


def _side_by_side(columns: dict[int, int]) -> Fraction:
    """Each column's sum written in full: 7 tens and 15 ones as 715."""
    written = decimals = 0
    for place, column in columns.items():
        width = len(Numeral(column).digits)
        written, decimals = written * 10**width + column, decimals + width * (place < 0)
    return written * unit(-decimals)


def order_slip(question: OrderQuestion, order: tuple[int, ...]) -> Slip:
    numbers = [question.entries[at].number for at in order]
    rising = numbers[::-1] if question.first == "largest" else numbers
    backwards = order[::-1] == right_order(question)
    if backwards and len(order) > 2:
        return Slip(Message(f"sums.nudge.backwards.{question.first}"))
    for size, misconception in MISTAKEN_SIZES:
        if all(size(smaller) < size(larger) for smaller, larger in pairwise(rising)):
            return shows(misconception)
    return Slip(Message(f"sums.nudge.order.{question.first}"))


def _tail_as_whole(number: Numeral) -> tuple[int, ...]:
    return int(number.value), int(number.value % 1 / unit(-number.decimals))


MISTAKEN_SIZES: tuple[tuple[Size, Misconception], ...] = (
    (_tail_as_whole, Misconception.LONGER_IS_LARGER),
    (lambda number: (number.units,), Misconception.LONGER_IS_LARGER),
    (
        lambda number: (number.value // 1, -number.decimals, number.value),
        Misconception.SHORTER_IS_LARGER,
    ),
    (lambda number: tuple(number.digits.values()), Misconception.FIRST_DIGIT),
)
