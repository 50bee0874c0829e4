"""Exact values, and how the games write them: `7 1/2`, `12.34`. Nothing reads these back."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

PLACES = range(-3, 8)  # thousandths to ten millions, as powers of ten


class Numeral:
    """A value with the number of decimal places that it is written to. A fraction has none."""

    __slots__ = ("decimals", "value")

    def __init__(self, value: Fraction | int, decimals: int = 0) -> None:
        self.value, self.decimals = value if type(value) is Fraction else Fraction(value), decimals

    @classmethod
    def of_units(cls, units: int, decimals: int) -> "Numeral":
        """1230 hundredths is 12.30."""
        return cls(Fraction(units, 10**decimals), decimals)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Numeral) and (self.value, self.decimals) == (other.value, other.decimals)

    def __hash__(self) -> int:
        return hash((self.value.numerator, self.value.denominator, self.decimals))

    def __repr__(self) -> str:
        return f"<Numeral {self}>"

    def __str__(self) -> str:
        return mixed(self.value) if self.is_fraction else decimal(self.units, self.decimals)

    @property
    def is_fraction(self) -> bool:
        return not self.decimals and self.value.denominator > 1

    @property
    def units(self) -> int:
        """The value as a count of its last column."""
        return int(self.value.numerator * 10**self.decimals // self.value.denominator)

    @property
    def digits(self) -> dict[int, int]:
        """Each digit under its power of ten, from the left."""
        digits: dict[int, int] = {}
        rest, place = self.units, -self.decimals
        while rest or place <= 0:
            rest, digits[place] = divmod(rest, 10)
            place += 1
        return dict(reversed(digits.items()))

    def shortest(self) -> "Numeral":
        """Without zeros at the end of its decimals."""
        if self.decimals and not self.units % 10:
            return Numeral(self.value, self.decimals - 1).shortest()
        return self


def mixed(value: Fraction) -> str:
    whole, part = divmod(value, 1)
    return f"{whole} {part}" if whole and part else str(value)


def decimal(units: int, decimals: int) -> str:
    """Write a count of smallest units with its decimal point."""
    if not decimals:
        return str(units)
    whole, part = divmod(units, 10**decimals)
    return f"{whole}.{part:0{decimals}}"


def total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


@cache
def unit(place: int) -> Fraction:
    return Fraction(10) ** place


def worth(digit: int, place: int) -> Numeral:
    return Numeral(digit * unit(place), max(0, -place))
