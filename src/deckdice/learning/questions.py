"""The kinds of question. None holds its answer, so each can be sent to the child as it is."""

from typing import Literal

from msgspec import Struct

from deckdice.wording.forms import CardFace
from deckdice.wording.numerals import Numeral

Direction = Literal["largest", "smallest"]
Addend = Literal["so_far", "round", "penalty"]
End = Literal["target", "yours"]


class HandQuestion(Struct, frozen=True, tag="hand", tag_field="kind"):
    """Add up some cards."""

    seat: int
    own: bool
    cards: tuple[str, ...]  # a rank and a suit (`10H`, `QS`), or `joker`
    values: tuple[Numeral, ...]
    fractions: bool  # whether the pack has any, and so whether the entry needs boxes for one
    faces: tuple[CardFace | None, ...] = ()  # by card, unless knowing their worth is part of the sum
    imagined: bool = False  # nobody held it


class TotalQuestion(Struct, frozen=True, tag="total", tag_field="kind"):
    """Add a round's score to a running total."""

    addends: tuple[Numeral, ...]
    roles: tuple[Addend, ...]
    fractions: bool
    in_a_line: bool = False  # and not in columns, where lining the digits up is part of the sum


class DistanceQuestion(Struct, frozen=True, tag="distance", tag_field="kind"):
    """Find how far a number is from a target, by taking one from the other in columns."""

    larger: Numeral
    smaller: Numeral
    roles: tuple[End, End]

    @classmethod
    def between(cls, yours: Numeral, target: Numeral) -> "DistanceQuestion":
        if yours.value > target.value:
            return cls(yours, target, ("yours", "target"))
        return cls(target, yours, ("target", "yours"))


class DigitQuestion(Struct, frozen=True, tag="digit", tag_field="kind"):
    """Say what one digit of a number is worth."""

    number: Numeral
    place: int  # the digit's, as a power of ten
    at: int  # where it stands in the number as written, counting the point

    @classmethod
    def about(cls, number: Numeral, place: int) -> "DigitQuestion":
        return cls(number, place, max(number.digits) - place + (place < 0))

    @property
    def digit(self) -> int:
        return self.number.digits[self.place]


class OrderEntry(Struct, frozen=True):
    seat: int | None  # None for a number that is on nobody's board
    number: Numeral


class OrderQuestion(Struct, frozen=True, tag="order", tag_field="kind"):
    """Put numbers in order."""

    entries: tuple[OrderEntry, ...]
    first: Direction


class DealQuestion(Struct, frozen=True, tag="deal", tag_field="kind"):
    """Find the missing number in some working with cards, such as 3 + 2 × 8 = ?"""

    left: tuple[str, ...]  # of the equals sign: whole numbers, signs, and perhaps `BLANK`
    right: tuple[str, ...]


BLANK = "?"

NumberQuestion = HandQuestion | TotalQuestion | DistanceQuestion | DigitQuestion | DealQuestion
SumQuestion = NumberQuestion | OrderQuestion


class Sum(Struct, frozen=True):
    skill: str
    question: SumQuestion
