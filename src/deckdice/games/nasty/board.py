"""A row of place-value squares."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct


class Board(Struct, frozen=True):
    digits: tuple[int | None, ...]
    passed: tuple[int, ...] = ()  # the squares whose digits came from somebody else

    @classmethod
    def blank(cls, squares: int) -> "Board":
        return cls((None,) * squares)

    @property
    def full(self) -> bool:
        return None not in self.digits

    @property
    def empty_squares(self) -> list[int]:
        return [square for square, digit in enumerate(self.digits) if digit is None]

    @property
    def value(self) -> int:
        """What the board reads, in units of its last square. Empty squares count as 0."""
        value = 0
        for digit in self.digits:
            value = value * 10 + (digit or 0)
        return value

    def write(self, square: int, digit: int, *, passed: bool) -> "Board":
        digits = (*self.digits[:square], digit, *self.digits[square + 1 :])
        return Board(digits, (*self.passed, square) if passed else self.passed)


def commonest(boards: Iterable[Board]) -> Board:
    return Counter(boards).most_common(1)[0][0]
