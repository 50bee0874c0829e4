"""How hard a piece of work was, so that success with two digits is not taken for success with four.

Levels count from 1 within a skill. 0 is a level that is not known.
"""

from bisect import bisect_left
from collections.abc import Iterable
from math import lcm
from typing import Literal

from deckdice.learning.answers import numerals
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    Sum,
    SumQuestion,
)
from deckdice.learning.skills import Skill
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

Scale = Literal["digits", "places", "like", "unlike", "forms", "cards"]
SCALES: dict[str, Scale] = {
    Skill.ADD_WHOLES: "digits",
    Skill.PLACE_VALUE: "digits",
    Skill.ORDER_WHOLES: "digits",
    Skill.ADD_COLUMNS: "digits",
    Skill.SUBTRACT_COLUMNS: "digits",
    Skill.SUBTRACT_DECIMALS: "places",
    Skill.DECIMAL_PLACE_VALUE: "places",
    Skill.ORDER_DECIMALS: "places",
    Skill.ADD_DECIMALS: "places",
    Skill.ADD_LIKE_FRACTIONS: "like",
    Skill.ADD_UNLIKE_FRACTIONS: "unlike",
    Skill.ADD_EQUIVALENTS: "forms",
}  # any other goes by its cards
LARGEST_CARDS = (5, 10, 25, 100)


def level_of(asked: Sum) -> int:
    numbers = numbers_in(asked.question)
    bottoms = {number.value.denominator for number in numbers}
    match SCALES.get(asked.skill, "cards"):
        case "digits":
            lengths = [len(number.digits) for number in numbers]
            # A running total outgrows the boards, and a board may start with a zero.
            return max(lengths) if isinstance(asked.question, OrderQuestion) else min(lengths)
        case "places":
            return max(1, *(number.decimals for number in numbers))
        case "like":
            return 1 if max(bottoms) <= 2 else 2
        case "unlike":
            return 1 if lcm(*bottoms) in bottoms else 2
        case "forms":
            faces = asked.question.faces if isinstance(asked.question, HandQuestion) else ()
            return len({face.form for face in faces if face})
        case "cards":
            return level_of_cards(int(number.value) for number in numbers)


def level_of_cards(cards: Iterable[int]) -> int:
    return min(bisect_left(LARGEST_CARDS, max(cards)) + 1, len(LARGEST_CARDS))


def level_label(skill: str, level: int) -> Message | None:
    if not level:
        return None
    scale = SCALES.get(skill, "cards")
    count = LARGEST_CARDS[min(level, len(LARGEST_CARDS)) - 1] if scale == "cards" else level
    return Message(f"summary.level.{scale}", count=count)


def numbers_in(question: SumQuestion) -> list[Numeral]:
    if isinstance(question, DealQuestion):
        return [Numeral(int(term)) for term in question.left if term.isdecimal()]
    if isinstance(question, DigitQuestion):
        return [question.number]
    if isinstance(question, DistanceQuestion):
        return [question.larger, question.smaller]
    if isinstance(question, OrderQuestion):
        return [entry.number for entry in question.entries]
    return list(numerals(question))
