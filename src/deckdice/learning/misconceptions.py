"""The mistakes that are recognised."""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from deckdice.wording.messages import Message, Value


class Misconception(StrEnum):
    ADDED_DENOMINATORS = "added_denominators"
    UNLIKE_PARTS = "unlike_parts"
    LOST_WHOLE = "lost_whole"
    FRACTIONS_LEFT_OUT = "fractions_left_out"
    FRACTION_AS_WHOLE = "fraction_as_whole"
    FRACTION_AS_DECIMAL = "fraction_as_decimal"
    PERCENTAGE_AS_WHOLE = "percentage_as_whole"
    DIGITS_AS_DENOMINATOR = "digits_as_denominator"
    FACE_AS_TEN = "face_as_ten"
    FACE_AS_RANK = "face_as_rank"
    ACE_HIGH = "ace_high"
    FORGOT_CARRY = "forgot_carry"
    CARRY_WRITTEN = "carry_written"
    MISALIGNED = "misaligned"
    LINED_UP_RIGHT = "lined_up_right"
    COUNTED_PLACES = "counted_places"
    IGNORED_POINT = "ignored_point"
    DECIMALS_APART = "decimals_apart"
    SMALLER_FROM_LARGER = "smaller_from_larger"
    FORGOT_EXCHANGE = "forgot_exchange"
    FACE_VALUE = "face_value"
    WRONG_COLUMN = "wrong_column"
    TENTHS_AS_TENS = "tenths_as_tens"
    LONGER_IS_LARGER = "longer_is_larger"
    SHORTER_IS_LARGER = "shorter_is_larger"
    FIRST_DIGIT = "first_digit"
    ORDER_OF_OPERATIONS = "order-of-operations"
    EQUALS_AS_NEXT_STEP = "equals-as-next-step"
    SUBTRACTION_REVERSED = "subtraction-reversed"
    DIVISION_REVERSED = "division-reversed"
    DIVIDED_BY_ITSELF_IS_ZERO = "divided-by-itself-is-zero"
    TIMES_ZERO_CHANGES_NOTHING = "times-zero-changes-nothing"
    POWER_AS_MULTIPLICATION = "power-as-multiplication"


# A child without the misconception may still hit on its answer: about once in this many sums, by our
# estimate. Miscounting by one often looks like a lost whole, but never like a queen counted as ten.
STRAY_ODDS: dict[str, int] = {
    Misconception.WRONG_COLUMN: 10,
    Misconception.FIRST_DIGIT: 20,
    Misconception.FACE_VALUE: 25,
    Misconception.LOST_WHOLE: 40,
    Misconception.FRACTIONS_LEFT_OUT: 40,
    Misconception.FRACTION_AS_WHOLE: 40,
    Misconception.ACE_HIGH: 40,
    Misconception.FORGOT_CARRY: 40,
    Misconception.FORGOT_EXCHANGE: 40,
}


class Slip(NamedTuple):
    """A wrong answer: what to say to the child, and the idea behind it if one is recognised."""

    nudge: Message
    misconception: Misconception | None = None


def shows(misconception: Misconception, **values: Value) -> Slip:
    return Slip(Message(f"sums.slip.{misconception}", **values), misconception)


Mistakes = Iterator[tuple[Fraction, Misconception]]  # answers, with the idea behind each, likeliest first


def behind(given: Fraction, mistakes: Mistakes) -> Misconception | None:
    """The likeliest idea that leads to this answer."""
    return next((misconception for mistaken, misconception in mistakes if mistaken == given), None)
