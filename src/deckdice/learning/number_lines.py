"""A number line for each kind of question. None says where a jump lands, or which dot is which."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from msgspec import Struct

from deckdice.learning.answers import addends, numerals
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    SumQuestion,
    TotalQuestion,
)
from deckdice.wording.numerals import PLACES, Numeral, unit

MOST_STEPS = 10


class Jump(Struct, frozen=True):
    size: Numeral
    length: float  # the size again, to draw it by


class JumpLine(Struct, frozen=True, tag="jumps", tag_field="kind"):
    """Counting on or back, a place at a time."""

    start: Numeral
    jumps: tuple[Jump, ...]
    back: bool = False


class ScaleLine(Struct, frozen=True, tag="scale", tag_field="kind"):
    """An evenly marked line, with a dot for each number."""

    ticks: tuple[Numeral, ...]
    dots: tuple[float, ...]  # in steps from the first tick, rising


NumberLine = JumpLine | ScaleLine


def number_line(question: SumQuestion) -> NumberLine | None:
    if isinstance(question, DealQuestion):
        return None
    if isinstance(question, OrderQuestion):
        return _scale(sorted(entry.number.value for entry in question.entries))
    if isinstance(question, DigitQuestion):
        return _jumps(Fraction(0), [unit(question.place)] * question.digit, max(0, -question.place))
    return _counting_back(question) if isinstance(question, DistanceQuestion) else _counting_on(question)


def _counting_back(question: DistanceQuestion) -> JumpLine | None:
    start, decimals = question.larger.value, question.larger.decimals
    sizes = [part for part in _parts(question.smaller.value, decimals) if part]
    if len(sizes) == 1 and 0 < (to_ten := start % 10) < sizes[0] < 10:
        sizes = [to_ten, sizes[0] - to_ten]
    return _jumps(start, sizes, decimals, back=True)


def _counting_on(question: HandQuestion | TotalQuestion) -> JumpLine | None:
    start, *others = sorted(addends(question), reverse=True)
    decimals = max(each.decimals for each in numerals(question))
    sizes = sorted((part for other in others for part in _parts(other, decimals) if part), reverse=True)
    # A single jump would only ask the question again, so it stops at the next ten on its way.
    if len(sizes) == 1 and 0 < (to_ten := -start % 10) < sizes[0] < 10 and to_ten.denominator == 1:
        sizes = [to_ten, sizes[0] - to_ten]
    return _jumps(start, sizes, decimals)


def _parts(value: Fraction, decimals: int) -> list[Fraction]:
    """What each digit is worth, and any fraction."""
    in_digits = value - value % unit(-decimals)
    digits = Numeral(in_digits, decimals).digits
    return [*(digit * unit(place) for place, digit in digits.items()), value - in_digits]


def _jumps(start: Fraction, sizes: Sequence[Fraction], decimals: int, back: bool = False) -> JumpLine | None:
    jumps = tuple(Jump(Numeral(size, decimals).shortest(), float(size)) for size in sizes)
    return JumpLine(Numeral(start, decimals).shortest(), jumps, back) if jumps else None


def _scale(rising: Sequence[Fraction]) -> ScaleLine:
    least, most = rising[0], rising[-1]
    place = next(each for each in PLACES if ceil(most / unit(each)) - least // unit(each) <= MOST_STEPS)
    step = unit(place)
    first = least // step
    counts = range(first, max(ceil(most / step), first + 1) + 1)
    return ScaleLine(
        tuple(Numeral(count * step, max(0, -place)).shortest() for count in counts),
        tuple(float(value / step - first) for value in rising),
    )
