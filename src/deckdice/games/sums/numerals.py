"""Exact values, to and from the plain way in which the games write them: `7 1/2`, `12.34`."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

PLACES = range(-3, 8)  # thousandths to ten millions, as powers of ten


@lru_cache(maxsize=1024)
def value_of(numeral: str) -> Fraction:
    return total(Fraction(part) for part in numeral.split())


def total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def mixed(value: Fraction) -> str:
    whole, part = divmod(value, 1)
    return f"{whole} {part}" if whole and part else str(value)


def pointed(value: Fraction, decimals: int) -> str:
    """Write a value that has no more than this many decimal places."""
    whole, part = divmod(int(value * 10**decimals), 10**decimals)
    return f"{whole}.{part:0{decimals}}" if decimals else str(whole)


def decimals_in(numeral: str) -> int:
    return len(numeral.partition(".")[2])


def digits_by_place(numeral: str) -> dict[int, int]:
    """The digits of a whole or decimal number under their powers of ten, from the left."""
    whole, _, part = numeral.partition(".")
    return {len(whole) - 1 - at: int(digit) for at, digit in enumerate(whole + part)}


def place_of(numeral: str, at: int) -> int:
    point = len(numeral.partition(".")[0])
    return point - at - (at < point)


def unit(place: int) -> Fraction:
    return Fraction(10) ** place


def worth(digit: int, place: int) -> str:
    return pointed(digit * unit(place), max(0, -place))
