"""Why a question of place value went wrong: a digit's worth, a column sum or an ordering."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise

from deckdice.games.sums.answers import addends, right_order
from deckdice.games.sums.numerals import PLACES, decimals_in, digits_by_place, place_of, total, unit, value_of
from deckdice.games.sums.questions import DigitQuestion, OrderQuestion, TotalQuestion
from deckdice.games.sums.slips import Misconception, Slip, shows
from deckdice.messages import say

Size = Callable[[str], tuple[Fraction | int, ...]]


def digit_slip(question: DigitQuestion, given: Fraction) -> Slip:
    digit, place = int(question.number[question.at]), place_of(question.number, question.at)
    mistakes = [(0, Misconception.FACE_VALUE)]
    if place < 0:
        mistakes.append((-place, Misconception.TENTHS_AS_TENS))
    mistakes.append((place + decimals_in(question.number), Misconception.IGNORED_POINT))
    mistakes += [(other, Misconception.WRONG_COLUMN) for other in PLACES]
    for other, misconception in mistakes:
        if given == digit * unit(other):
            return shows(misconception, digit=digit)
    return Slip(say("sums.nudge.digit", digit=digit))


def column_slip(question: TotalQuestion, given: Fraction) -> Slip:
    for mistaken, misconception in _column_mistakes(question):
        if mistaken == given:
            return shows(misconception)
    return Slip(say("sums.nudge.columns"))


def _column_mistakes(question: TotalQuestion) -> Iterator[tuple[Fraction, Misconception]]:
    rows = [digits_by_place(addend) for addend in question.addends]
    places = sorted({place for row in rows for place in row}, reverse=True)
    columns = {place: sum(row.get(place, 0) for row in rows) for place in places}
    first, last = places[0], places[-1]
    if last < 0:
        values = addends(question)
        yield total(values) / unit(last), Misconception.IGNORED_POINT
        tail = int(total(value % 1 for value in values) / unit(last))
        apart = f"{sum(value // 1 for value in values)}.{tail:0{-last}}"
        yield Fraction(apart), Misconception.DECIMALS_APART
    uncarried = total(column % 10 * unit(place) for place, column in columns.items())
    # The leftmost column has room for two digits, so most who drop their carries still write it in full.
    yield uncarried + columns[first] // 10 * unit(first + 1), Misconception.FORGOT_CARRY
    yield uncarried, Misconception.FORGOT_CARRY
    side_by_side = "".join(f"{column}{'.' * (place == 0)}" for place, column in columns.items())
    yield Fraction(side_by_side.rstrip(".")), Misconception.CARRY_WRITTEN
    pushed_left = (value * unit(first - max(row)) for value, row in zip(addends(question), rows, strict=True))
    yield total(pushed_left), Misconception.MISALIGNED


def order_slip(question: OrderQuestion, order: tuple[int, ...]) -> Slip:
    numbers = [question.entries[at].number for at in order]
    rising = numbers[::-1] if question.first == "largest" else numbers
    backwards = order[::-1] == right_order(question)
    if backwards and len(order) > 2:
        return Slip(say(f"sums.nudge.backwards.{question.first}"))
    for size, misconception in MISTAKEN_SIZES:
        if all(size(smaller) < size(larger) for smaller, larger in pairwise(rising)):
            return shows(misconception)
    return Slip(say(f"sums.nudge.order.{question.first}"))


def _tail_as_whole(number: str) -> tuple[int, ...]:
    whole, _, tail = number.partition(".")
    return int(whole), int(tail or 0)


MISTAKEN_SIZES: tuple[tuple[Size, Misconception], ...] = (
    (_tail_as_whole, Misconception.LONGER_IS_LARGER),
    (lambda number: (int(number.replace(".", "")),), Misconception.LONGER_IS_LARGER),
    (
        lambda number: (value_of(number) // 1, -decimals_in(number), value_of(number)),
        Misconception.SHORTER_IS_LARGER,
    ),
    (lambda number: tuple(digits_by_place(number).values()), Misconception.FIRST_DIGIT),
)
