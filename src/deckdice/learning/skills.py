"""What the sums practise, as the teacher's summary names it."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from deckdice.wording.forms import CardFace
from deckdice.wording.numerals import Numeral


class Skill(StrEnum):
    ADD_WHOLES = "add_wholes"
    ADD_LIKE_FRACTIONS = "add_like_fractions"
    ADD_UNLIKE_FRACTIONS = "add_unlike_fractions"
    PLACE_VALUE = "place_value"
    DECIMAL_PLACE_VALUE = "decimal_place_value"
    ORDER_WHOLES = "order_wholes"
    ORDER_DECIMALS = "order_decimals"
    ADD_COLUMNS = "add_columns"
    ADD_DECIMALS = "add_decimals"
    ADD_EQUIVALENTS = "add_equivalents"
    SUBTRACT_COLUMNS = "subtract_columns"
    SUBTRACT_DECIMALS = "subtract_decimals"
    ADDITION = "addition"
    SUBTRACTION = "subtraction"
    MULTIPLICATION = "multiplication"
    DIVISION = "division"
    POWERS = "powers"
    FACTORIALS = "factorials"
    LONGER_EXPRESSIONS = "longer-expressions"
    EQUALS_SIGN = "equals-sign"
    WORKING_BACK = "working_back"


# Where even a secure child often fails: about once in this many tries, by our estimate.
HARD_SKILL_ODDS = {"solving-deals": 3}


def adding(numerals: Collection[Numeral], faces: Iterable[CardFace | None] = ()) -> Skill:
    """The skill that a sum of cards or of scores calls for."""
    if any(numeral.decimals for numeral in numerals):
        return Skill.ADD_DECIMALS
    if any(face and face.form != "fraction" for face in faces):
        return Skill.ADD_EQUIVALENTS
    denominators = {numeral.value.denominator for numeral in numerals} - {1}
    if not denominators:
        return Skill.ADD_WHOLES
    return Skill.ADD_LIKE_FRACTIONS if len(denominators) == 1 else Skill.ADD_UNLIKE_FRACTIONS
