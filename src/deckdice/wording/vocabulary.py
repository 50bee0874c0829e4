"""The words that children type, from a language's `typed.ftl`. Nothing is loaded until a word needs it."""

from fractions import Fraction
from functools import cache
from typing import Literal

from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import ENGLISH, or_english
from deckdice.wording.phrases import key_of

Role = Literal[
    "plus",
    "minus",
    "times",
    "divide",
    "power",
    "factorial",
    "equals",
    "and",
    "with",
    "from",
    "then",
    "step",
    "answer",
    "ace",
    "point",
    "over",
    "numbers",
    "units",
]


def understood(language: str) -> tuple[str, ...]:
    """A device's own language, and then English."""
    return tuple(dict.fromkeys((or_english(language), ENGLISH)))


@cache
def listed(language: str, role: Role) -> tuple[str, ...]:
    return tuple(filter(None, map(key_of, catalogue(language).listed(f"typed.{role}"))))


def valued(language: str, role: Literal["numbers", "units"]) -> dict[str, Fraction]:
    """A list in which each word is followed by its value."""
    pairs = (entry.rpartition(" ") for entry in listed(language, role))
    return {word: Fraction(value) for word, _, value in pairs}


def says(key: str, role: Role, language: str) -> bool:
    return any(key in listed(each, role) for each in understood(language))
