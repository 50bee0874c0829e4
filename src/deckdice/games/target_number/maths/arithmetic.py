"""What one step may do. The checker, tapped steps, the solver and hints all answer to this."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from deckdice.games.target_number.maths.decks import DECKS, DeckName
from deckdice.wording.messages import Refusal

Number = int | Fraction  # a whole value is always an int, which is many times faster
Numbers = Literal["whole", "integers", "fractions"]

LARGEST = 10**100  # for numerators and denominators
LARGEST_FACTORIAL = 69  # 70! is past the cap
JUNIOR_CARDS = 3
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "^": "^"}
_TURNED_OFF = {
    "*": "target.off.times",
    "/": "target.off.divide",
    "^": "target.off.powers",
    "!": "target.off.factorials",
}
_KEYS = str.maketrans("−×x÷", "-**/", " ,")


@dataclass(frozen=True, slots=True)
class Rules:
    """What an answer may use. `operations` holds + and -, and any of * and /.

    What the `deck` fixes replaces whatever is given.
    """

    numbers: Numbers = "fractions"
    junior: bool = False
    advanced: bool = False
    operations: str = "+-*/"
    deck: DeckName = "primary"

    def __post_init__(self) -> None:
        if self.numbers not in get_args(Numbers):
            raise ValueError("numbers must be whole, integers or fractions")
        given = set("".join(self.operations).translate(_KEYS))
        if not set("+-") <= given <= set("+-*/"):
            raise ValueError("operations must be + and -, with any of * and /")
        object.__setattr__(self, "operations", "".join(sign for sign in "+-*/" if sign in given))
        if self.deck not in get_args(DeckName):
            raise ValueError(f"deck must be one of {', '.join(DECKS)}")
        for rule, fixed in DECKS[self.deck].fixed.items():
            object.__setattr__(self, rule, fixed)

    @property
    def joins(self) -> str:
        """Every operation that joins two numbers."""
        return self.operations + "^" * self.advanced

    @property
    def allows_spares(self) -> bool:
        """Whether an answer may leave cards over."""
        return self.junior or DECKS[self.deck].fewest is not None

    def fewest_cards(self, dealt: int) -> int:
        return min(JUNIOR_CARDS if self.junior else DECKS[self.deck].fewest or dealt, dealt)


class Fault(Refusal):
    """Something wrong with an answer or a step."""


def tidy(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def magnitude(value: Number) -> Number:
    return -value if value < 0 else value


def show(value: Number) -> str:
    """A number as it stands in a sentence or a step, with a true minus sign."""
    return str(value).replace("-", "−")


def show_step(operation: str, left: Number, right: Number | None = None) -> str:
    """`9 − 3`, `4 ÷ (4/9)` or `3!`, bracketed so that it can be read only one way."""

    def operand(value: Number, first: bool) -> str:
        bare_sign = value >= 0 or (first and operation not in "^!")
        bare_bar = value.denominator == 1 or operation in "+-"
        return show(value) if bare_sign and bare_bar else f"({show(value)})"

    if right is None:
        return f"{operand(left, True)}!"
    sign = "^" if operation == "^" else f" {SIGNS[operation]} "
    return f"{operand(left, True)}{sign}{operand(right, False)}"


def require(operation: str, rules: Rules) -> None:
    """Raise `Fault` if the operation is not part of this game."""
    if operation not in rules.joins + "!" * rules.advanced:
        raise Fault(_TURNED_OFF[operation])


def calculate(operation: str, left: Number, right: Number | None, rules: Rules) -> Number:
    """One step, or `Fault` if the rules refuse it. A factorial has no right-hand number."""
    require(operation, rules)
    value = exact(operation, left, right)
    if rules.numbers != "fractions" and value.denominator != 1:
        raise Fault("target.not_whole", step=show_step(operation, left, right))
    if rules.numbers == "whole" and value < 0:
        raise Fault("target.below_zero", step=show_step(operation, left, right))
    return value


def exact(operation: str, left: Number, right: Number | None) -> Number:
    """One step under the widest rules, or `Fault` if it has no exact value within the cap."""
    value: Number
    if right is None:
        if left < 0 or left.denominator != 1:
            raise Fault("target.factorial_of", number=show(left))
        if left > LARGEST_FACTORIAL:
            raise Fault("target.too_large")
        return math.factorial(int(left))
    if operation == "+":
        value = left + right
    elif operation == "-":
        value = left - right
    elif operation == "*":
        value = left * right
    elif operation == "^":
        value = _power(left, right)
    elif right:
        value = Fraction(left, right)
    else:
        raise Fault("target.divide_by_zero", step=show_step("/", left, right))
    if abs(value.numerator) > LARGEST or value.denominator > LARGEST:
        raise Fault("target.too_large")
    return tidy(value)


def root(value: Number, degree: int) -> Number | None:
    """The exact root, if there is one. An odd root of a negative number is negative."""
    if value < 0 and degree % 2 == 0:
        return None
    top, bottom = _whole_root(abs(value.numerator), degree), _whole_root(value.denominator, degree)
    if top is None or bottom is None:
        return None
    return tidy(Fraction(-top if value < 0 else top, bottom))


def _whole_root(number: int, degree: int) -> int | None:
    if number < 2 or degree == 1:
        return number
    if degree >= number.bit_length():
        return None
    guess = 1 << -(-number.bit_length() // degree)
    while (better := ((degree - 1) * guess + number // guess ** (degree - 1)) // degree) < guess:
        guess = better
    return guess if guess**degree == number else None


def _power(base: Number, exponent: Number) -> Number:
    if base == 0 and exponent <= 0:
        raise Fault("target.no_value", step=show_step("^", base, exponent))
    rooted = root(base, exponent.denominator)
    if rooted is None:
        raise Fault("target.not_exact", step=show_step("^", base, exponent))
    times = exponent.numerator
    # Judged by size before any multiplying, so that a tower of powers costs nothing.
    bits = max(abs(rooted.numerator), rooted.denominator).bit_length() - 1
    if bits * abs(times) > LARGEST.bit_length():
        raise Fault("target.too_large")
    return Fraction(rooted) ** times
