"""Why a question of place value went wrong: a digit's worth, a column sum or an ordering."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from deckdice.learning.answers import lines, right_order
from deckdice.learning.misconceptions import Misconception, Mistakes, Slip, behind, shows
from deckdice.learning.questions import DigitQuestion, HandQuestion, OrderQuestion, TotalQuestion
from deckdice.wording.messages import Message
from deckdice.wording.numerals import PLACES, Numeral, total, unit

Size = Callable[[Numeral], tuple[Fraction | int, ...]]


def digit_slip(question: DigitQuestion, given: Fraction) -> Slip:
    if misconception := behind(given, digit_mistakes(question)):
        return shows(misconception, digit=question.digit)
    return Slip(Message("sums.nudge.digit", digit=question.digit))


def digit_mistakes(question: DigitQuestion) -> Mistakes:
    digit, place = question.digit, question.place
    yield Fraction(digit), Misconception.FACE_VALUE
    if place < 0:
        yield digit * unit(-place), Misconception.TENTHS_AS_TENS
    yield digit * unit(place + question.number.decimals), Misconception.IGNORED_POINT
    for other in sorted(set(PLACES) - {place}, key=lambda other: (abs(other - place), -other)):
        yield digit * unit(other), Misconception.WRONG_COLUMN


def column_slip(question: TotalQuestion, given: Fraction) -> Slip:
    if misconception := behind(given, column_mistakes(question)):
        return shows(misconception)
    return Slip(Message("sums.nudge.line_up" if question.in_a_line else "sums.nudge.columns"))


def column_mistakes(question: HandQuestion | TotalQuestion) -> Mistakes:
    rows = [addend.digits for addend in lines(question)]
    places = sorted({place for row in rows for place in row}, reverse=True)
    columns = {place: sum(row.get(place, 0) for row in rows) for place in places}
    first = places[0]
    if places[-1] < 0:
        yield from _point_mistakes(lines(question))
    uncarried = total(column % 10 * unit(place) for place, column in columns.items())
    # The leftmost column has room for two digits, so most who drop their carries still write it in full.
    yield uncarried + columns[first] // 10 * unit(first + 1), Misconception.FORGOT_CARRY
    yield uncarried, Misconception.FORGOT_CARRY
    yield _side_by_side(columns), Misconception.CARRY_WRITTEN
    for mistaken in _from_the_left(lines(question)):
        yield mistaken, Misconception.MISALIGNED


def _point_mistakes(numbers: Sequence[Numeral]) -> Mistakes:
    lengths = [number.decimals for number in numbers]
    longest = max(lengths)
    rightly = total(number.value for number in numbers) / unit(-longest)
    from_the_right = sum(number.units for number in numbers)
    if min(lengths) < longest:
        # The point is then copied from one number or the other.
        for length in sorted(lengths, reverse=True):
            yield from_the_right * unit(-length), Misconception.LINED_UP_RIGHT
    for digits in (rightly, Fraction(from_the_right)):
        yield digits, Misconception.IGNORED_POINT
        yield digits * unit(-sum(lengths)), Misconception.COUNTED_PLACES
    wholes = sum(number.value // 1 for number in numbers)
    as_written = sum(number.units % 10**number.decimals for number in numbers)
    for tail in (int(rightly - wholes / unit(-longest)), as_written):
        yield wholes + tail * unit(-max(longest, len(str(tail)))), Misconception.DECIMALS_APART


def _from_the_left(numbers: Sequence[Numeral]) -> Iterator[Fraction]:
    """With or without the 0 of 0.415, and with the point copied from any one of the numbers."""
    for widths in (
        [len(number.digits) for number in numbers],
        [len(str(number.units)) for number in numbers],
    ):
        padding = [max(widths) - width for width in widths]
        digits = sum(number.units * 10**zeros for number, zeros in zip(numbers, padding, strict=True))
        # Whole numbers have no point to copy, so the answer is as long as the longest.
        for number, zeros in zip(numbers, padding, strict=True):
            if any(each.decimals for each in numbers) or not zeros:
                yield digits * unit(-number.decimals - zeros)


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
