"""Working out the missing number in a `DealQuestion`, by the right rules or by a child's own."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import factorial

from deckdice.learning.questions import BLANK, DealQuestion

Operation = Callable[[Fraction, Fraction], Fraction]
OPERATIONS: dict[str, Operation] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.truediv,
    "^": lambda base, power: base ** int(power),
}
ORDER = ("!", "^", "×÷", "+−")
LEFT_TO_RIGHT = ("!", "^×÷+−")


def working(
    side: Sequence[str], operations: Mapping[str, Operation] = OPERATIONS, order: Sequence[str] = ORDER
) -> Iterator[tuple[str, Fraction]]:
    """Each step as it is written, with its result."""
    terms = list(side)
    for signs in order:
        while at := next((at for at, term in enumerate(terms) if term in signs), 0):
            first = Fraction(terms[at - 1])
            if terms[at] == "!":
                end, step = at + 1, " × ".join(map(str, range(int(first), 0, -1)))
                result = Fraction(factorial(int(first)))
            else:
                end, result = at + 2, operations[terms[at]](first, Fraction(terms[at + 1]))
                repeated = " × ".join([terms[at - 1]] * int(terms[at + 1])) if terms[at] == "^" else ""
                step = repeated or " ".join(terms[at - 1 : end])
            terms[at - 1 : end] = [str(result)]
            yield step, result


def value(
    side: Sequence[str], operations: Mapping[str, Operation] = OPERATIONS, order: Sequence[str] = ORDER
) -> Fraction:
    results = [result for _, result in working(side, operations, order)]
    return results[-1] if results else Fraction(side[0])


def filled(side: Sequence[str], number: Fraction | int) -> list[str]:
    return [str(number) if term == BLANK else term for term in side]


def missing(
    question: DealQuestion, operations: Mapping[str, Operation] = OPERATIONS, order: Sequence[str] = ORDER
) -> Fraction:
    """The blank is never a divisor, a power or multiplied by 0, so two trials show where the sides meet."""

    def gap(trial: int) -> Fraction:
        left, right = (
            value(filled(side, trial), operations, order) for side in (question.left, question.right)
        )
        return left - right

    return gap(0) / (gap(0) - gap(1))


def written(terms: Sequence[str]) -> str:
    return " ".join(terms).replace(" !", "!").replace(" ^ ", "^")
