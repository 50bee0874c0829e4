"""The forms in which a part of a whole can be shown: 1/4, 0.25, 25%, or a picture of a quarter."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from deckdice.wording.numerals import Numeral

Form = Literal["fraction", "decimal", "percentage", "picture"]


class CardFace(Struct, frozen=True):
    """How a picture card shows its worth."""

    form: Form
    text: str  # for a picture, the fraction of it that is shaded


def in_form(value: Fraction, form: Form) -> CardFace:
    """A decimal or a percentage must be a whole number of hundredths."""
    if form == "decimal":
        return CardFace(form, str(Numeral(value, 2).shortest()))
    return CardFace(form, f"{value * 100}%" if form == "percentage" else str(value))
