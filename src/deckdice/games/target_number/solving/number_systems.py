"""The arithmetic of the search, forwards and backwards, in forms much faster than `Fraction`.

These only propose steps. Each step of a solution is then made by `calculate`, as the checker's are.
"""

from abc import ABC, abstractmethod
from fractions import Fraction
from math import factorial, gcd
from typing import Generic, TypeVar

from deckdice.games.target_number.maths.arithmetic import Number, Rules, root

Pair = tuple[int, int]  # a fraction in lowest terms, with its sign on top
V = TypeVar("V", int, Pair)

# The bounds of the search in advanced play.
LARGEST_POWER = 10**6  # for a power and for its base
_ROOTS = (Fraction(1, 2), Fraction(1, 3), Fraction(2, 3), Fraction(3, 2))
EXPONENTS: tuple[Number, ...] = (*range(-10, 11), *_ROOTS, *(-root for root in _ROOTS))
FACTORIALS = {number: factorial(number) for number in (0, *range(3, 11))}  # 1! and 2! change nothing


class NumberSystem(ABC, Generic[V]):
    factorials: dict[V, V]

    def __init__(self, operations: str, signed: bool) -> None:
        self.times, self.divide, self.signed = "*" in operations, "/" in operations, signed
        self.factorials = {}

    @abstractmethod
    def pack(self, number: Number) -> V: ...

    @abstractmethod
    def unpack(self, value: V) -> Number: ...

    @abstractmethod
    def results(self, a: V, b: V) -> list[V]:
        """What the two make, in either order."""

    @abstractmethod
    def partners(self, a: V, goal: V) -> list[V]:
        """What `a` can be joined with to make the goal, leaving aside a 0 that wipes out anything."""


class Integers(NumberSystem[int]):
    def pack(self, number: Number) -> int:
        return int(number)

    def unpack(self, value: int) -> Number:
        return value

    def results(self, a: int, b: int) -> list[int]:
        found = [a + b, a - b, b - a] if self.signed else [a + b, abs(a - b)]
        if self.times:
            found.append(a * b)
        if self.divide:
            if b and not a % b:
                found.append(a // b)
            if a and not b % a:
                found.append(b // a)
        return found

    def partners(self, a: int, goal: int) -> list[int]:
        found = [goal - a, a - goal, goal + a] if self.signed else [abs(goal - a), goal + a]
        if a:
            if self.times and not goal % a:
                found.append(goal // a)
            if self.divide:
                found.append(goal * a)
                if goal and not a % goal:
                    found.append(a // goal)
        return found


class Rationals(NumberSystem[Pair]):
    def pack(self, number: Number) -> Pair:
        return number.numerator, number.denominator

    def unpack(self, value: Pair) -> Number:
        return value[0] if value[1] == 1 else Fraction(*value)

    def results(self, a: Pair, b: Pair) -> list[Pair]:
        return self._around(a, b, self.times, self.divide, self.divide)

    def partners(self, a: Pair, goal: Pair) -> list[Pair]:
        # Undoing a division multiplies, and undoing a multiplication divides.
        some = a[0] != 0
        return self._around(goal, a, self.divide and some, self.times, self.divide and some)

    def _around(self, x: Pair, y: Pair, product: bool, x_over_y: bool, y_over_x: bool) -> list[Pair]:
        (p, q), (r, s) = x, y
        ps, rq, qs = p * s, r * q, q * s
        top = ps + rq
        common = gcd(top, qs)
        found = [(top // common, qs // common)]
        top = abs(ps - rq)
        common = gcd(top, qs)
        found.append((top // common, qs // common))
        if self.signed:
            found.append((-top // common, qs // common))
        if product:
            top = p * r
            common = gcd(top, qs)
            found.append((top // common, qs // common))
        if common := gcd(ps, rq):
            ps //= common
            rq //= common
            if x_over_y and r:
                found.append((ps, rq) if r > 0 else (-ps, -rq))
            if y_over_x and p:
                found.append((rq, ps) if p > 0 else (-rq, -ps))
        return found


class Advanced(NumberSystem[V]):
    """Another number system, with powers and factorials added."""

    def __init__(self, basic: NumberSystem[V], rules: Rules) -> None:
        super().__init__(rules.operations, basic.signed)
        self._basic: NumberSystem[V] = basic
        self._fractions = rules.numbers == "fractions"
        self.factorials = {basic.pack(number): basic.pack(made) for number, made in FACTORIALS.items()}
        self._exponents: dict[V, Number] = {
            basic.pack(exponent): exponent for exponent in EXPONENTS if self._allows(exponent)
        }
        self._powers: dict[tuple[V, V], list[V]] = {}
        self._bases: dict[tuple[V, V], list[V]] = {}
        self._logarithms: dict[V, dict[V, list[V]]] = {}

    def pack(self, number: Number) -> V:
        return self._basic.pack(number)

    def unpack(self, value: V) -> Number:
        return self._basic.unpack(value)

    def results(self, a: V, b: V) -> list[V]:
        found = self._basic.results(a, b)
        if b in self._exponents:
            found += self._power(a, b)
        if a in self._exponents:
            found += self._power(b, a)
        return found

    def partners(self, a: V, goal: V) -> list[V]:
        found = self._basic.partners(a, goal)
        if a not in self._logarithms:
            table = self._logarithms[a] = {}
            for exponent in self._exponents:
                for power in self._power(a, exponent):
                    table.setdefault(power, []).append(exponent)
        if goal in self._logarithms[a]:
            found += self._logarithms[a][goal]
        if self._exponents.get(a):
            found += self._roots(goal, a)
        return found

    def _allows(self, number: Number) -> bool:
        return (self.signed or number >= 0) and (self._fractions or number.denominator == 1)

    def _power(self, base: V, exponent: V) -> list[V]:
        found = self._powers.get((base, exponent))
        if found is None:
            times = self._exponents[exponent]
            power = self._raised(self.unpack(base), times.numerator, times.denominator)
            found = self._powers[base, exponent] = [] if power is None else [self.pack(power)]
        return found

    def _roots(self, goal: V, exponent: V) -> list[V]:
        found = self._bases.get((goal, exponent))
        if found is None:
            times = self._exponents[exponent]
            top, bottom = times.numerator, times.denominator
            base = self._raised(self.unpack(goal), bottom if top > 0 else -bottom, abs(top))
            bases = [] if base is None else [self.pack(each) for each in (base, -base) if self._allows(each)]
            found = self._bases[goal, exponent] = [
                each for each in bases if goal in self._power(each, exponent)
            ]
        return found

    def _raised(self, base: Number, times: int, degree: int) -> Number | None:
        """base^(times/degree), if it is exact, allowed and within the bounds."""
        rooted = root(base, degree) if _within_bounds(base) else None
        if rooted is None or (times <= 0 and not rooted):
            return None
        if times < 0 and not self._fractions and rooted not in (1, -1):
            return None
        power = rooted**times if times >= 0 else Fraction(rooted) ** times
        return power if _within_bounds(power) and self._allows(power) else None


def _within_bounds(number: Number) -> bool:
    return abs(number.numerator) <= LARGEST_POWER and number.denominator <= LARGEST_POWER
