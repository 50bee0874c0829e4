"""What practice can be aimed at, and choosing a question that would show it."""

from collections.abc import Callable, Container
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from deckdice.learning.labels import label
from deckdice.learning.levels import level_of, numbers_in
from deckdice.learning.marking.mistaken import mistaken_answer
from deckdice.learning.misconceptions import Misconception
from deckdice.learning.practice import boards, deals, hands
from deckdice.learning.questions import Sum, SumQuestion
from deckdice.learning.skills import Skill, adding
from deckdice.wording.messages import Message

DRAWS = 200


class Aim(Struct, frozen=True, forbid_unknown_fields=True):
    skill: Skill
    misconception: Misconception | None = None
    level: Annotated[int, Meta(ge=0, le=20)] = 0  # at which to begin; 0 for the usual one


class Topic(Struct, frozen=True):
    """Something that can be practised."""

    aim: Aim
    label: Message


class Questions(NamedTuple):
    draw: Callable[[int, Random], SumQuestion]
    easiest: int
    usual: int
    hardest: int


QUESTIONS = {
    Skill.ADD_WHOLES: Questions(hands.wholes, 1, 1, 2),
    Skill.ADD_LIKE_FRACTIONS: Questions(hands.like_fractions, 1, 1, 2),
    Skill.ADD_UNLIKE_FRACTIONS: Questions(hands.unlike_fractions, 1, 1, 2),
    Skill.PLACE_VALUE: Questions(boards.whole_digit, 2, 3, 6),
    Skill.DECIMAL_PLACE_VALUE: Questions(boards.decimal_digit, 1, 2, 3),
    Skill.ORDER_WHOLES: Questions(boards.whole_order, 2, 3, 6),
    Skill.ORDER_DECIMALS: Questions(boards.decimal_order, 1, 2, 3),
    Skill.ADD_COLUMNS: Questions(boards.whole_total, 2, 3, 5),
    Skill.ADD_DECIMALS: Questions(boards.decimal_total, 1, 2, 3),
    Skill.ADD_EQUIVALENTS: Questions(hands.equivalents, 2, 2, 3),
    Skill.SUBTRACT_COLUMNS: Questions(boards.whole_distance, 2, 3, 6),
    Skill.SUBTRACT_DECIMALS: Questions(boards.decimal_distance, 1, 2, 3),
    Skill.ADDITION: Questions(deals.in_forms(*deals.ADDING), 1, 2, 4),
    Skill.SUBTRACTION: Questions(deals.in_forms(*deals.SUBTRACTING), 1, 2, 4),
    Skill.MULTIPLICATION: Questions(deals.in_forms(*deals.MULTIPLYING), 1, 2, 4),
    Skill.DIVISION: Questions(deals.in_forms(*deals.DIVIDING), 1, 2, 4),
    Skill.POWERS: Questions(deals.in_forms(*deals.POWERS), 1, 2, 2),
    Skill.FACTORIALS: Questions(deals.in_forms(*deals.FACTORIALS), 1, 2, 3),
    Skill.LONGER_EXPRESSIONS: Questions(deals.in_forms(*deals.SEVERAL_STEPS), 1, 2, 4),
    Skill.EQUALS_SIGN: Questions(deals.in_forms(*deals.BALANCING), 1, 2, 4),
    Skill.WORKING_BACK: Questions(deals.in_forms(*deals.WORKING_BACK), 1, 2, 4),
}
# Solving a whole deal is practised by playing. Working back from the target is the part that can be set.
PRACTISED_AS = dict.fromkeys(("solving-deals", "using-every-card", "using-enough-cards"), Skill.WORKING_BACK)

_FRACTIONS = (Skill.ADD_LIKE_FRACTIONS, Skill.ADD_UNLIKE_FRACTIONS)
_COLUMNS = (Skill.ADD_COLUMNS, Skill.ADD_DECIMALS)
_TAKING_AWAY = (Skill.SUBTRACT_COLUMNS, Skill.SUBTRACT_DECIMALS)
_DIGITS = (Skill.PLACE_VALUE, Skill.DECIMAL_PLACE_VALUE)
SHOWN_IN: dict[Misconception, tuple[Skill, ...]] = {
    Misconception.ADDED_DENOMINATORS: _FRACTIONS,
    Misconception.UNLIKE_PARTS: (Skill.ADD_UNLIKE_FRACTIONS,),
    Misconception.LOST_WHOLE: _FRACTIONS,
    Misconception.FRACTIONS_LEFT_OUT: _FRACTIONS,
    Misconception.FRACTION_AS_WHOLE: _FRACTIONS,
    Misconception.FRACTION_AS_DECIMAL: _FRACTIONS,
    Misconception.PERCENTAGE_AS_WHOLE: (Skill.ADD_EQUIVALENTS,),
    Misconception.DIGITS_AS_DENOMINATOR: (Skill.ADD_EQUIVALENTS,),
    Misconception.FACE_AS_TEN: _FRACTIONS,
    Misconception.FACE_AS_RANK: _FRACTIONS,
    Misconception.ACE_HIGH: (Skill.ADD_WHOLES, *_FRACTIONS),
    Misconception.FORGOT_CARRY: (*_COLUMNS, Skill.ADD_WHOLES),
    Misconception.CARRY_WRITTEN: (*_COLUMNS, Skill.ADD_WHOLES),
    Misconception.MISALIGNED: _COLUMNS,
    Misconception.LINED_UP_RIGHT: (Skill.ADD_DECIMALS,),
    Misconception.COUNTED_PLACES: (Skill.ADD_DECIMALS,),
    Misconception.IGNORED_POINT: (Skill.ADD_DECIMALS, Skill.DECIMAL_PLACE_VALUE),
    Misconception.DECIMALS_APART: (Skill.ADD_DECIMALS,),
    Misconception.SMALLER_FROM_LARGER: _TAKING_AWAY,
    Misconception.FORGOT_EXCHANGE: _TAKING_AWAY,
    Misconception.FACE_VALUE: _DIGITS,
    Misconception.WRONG_COLUMN: _DIGITS,
    Misconception.TENTHS_AS_TENS: (Skill.DECIMAL_PLACE_VALUE,),
    Misconception.LONGER_IS_LARGER: (Skill.ORDER_DECIMALS,),
    Misconception.SHORTER_IS_LARGER: (Skill.ORDER_DECIMALS,),
    Misconception.FIRST_DIGIT: (Skill.ORDER_WHOLES,),
    Misconception.ORDER_OF_OPERATIONS: (Skill.LONGER_EXPRESSIONS,),
    Misconception.EQUALS_AS_NEXT_STEP: (Skill.EQUALS_SIGN,),
    Misconception.SUBTRACTION_REVERSED: (Skill.SUBTRACTION,),
    Misconception.DIVISION_REVERSED: (Skill.DIVISION,),
    Misconception.DIVIDED_BY_ITSELF_IS_ZERO: (Skill.DIVISION,),
    Misconception.TIMES_ZERO_CHANGES_NOTHING: (Skill.MULTIPLICATION,),
    Misconception.POWER_AS_MULTIPLICATION: (Skill.POWERS,),
}


def aim_at(skill: str, misconception: str | None = None, level: int = 0) -> Aim | None:
    """From the names in evidence, which may be a game's own and have no practice."""
    if misconception and misconception in SHOWN_IN:
        skills = SHOWN_IN[Misconception(misconception)]
        same = skill in skills
        return Aim(Skill(skill) if same else skills[0], Misconception(misconception), level if same else 0)
    skill = PRACTISED_AS.get(skill, skill)
    return Aim(Skill(skill), None, level) if skill in QUESTIONS else None


def aim_label(aim: Aim) -> Message:
    """A child reads this, so it names the skill and never the misconception."""
    return label("skill", aim.skill.value)


def topic(skill: str, misconception: str | None = None, level: int = 0) -> Topic | None:
    aim = aim_at(skill, misconception, level)
    return Topic(aim, aim_label(aim)) if aim else None


def question_for(aim: Aim, level: int, chance: Random, asked: Container[SumQuestion] = ()) -> Sum:
    """One not yet `asked`, at the level nearest to this one at which the misconception can show."""
    questions = QUESTIONS[aim.skill]
    levels = sorted(range(questions.easiest, questions.hardest + 1), key=lambda each: abs(each - level))
    for each in levels:
        for _ in range(DRAWS):
            drawn = Sum(aim.skill.value, questions.draw(each, chance))
            if (
                drawn.question in asked
                or level_of(drawn) != each
                or not _calls_for(aim.skill, drawn.question)
            ):
                continue
            if aim.misconception is None or mistaken_answer(drawn.question, aim.misconception) is not None:
                return drawn
    return Sum(aim.skill.value, questions.draw(levels[0], chance))


def _calls_for(skill: Skill, question: SumQuestion) -> bool:
    """Two picture cards from an unlike pack may happen to be alike."""
    if skill != Skill.ADD_UNLIKE_FRACTIONS:
        return True
    return adding(numbers_in(question)) == skill
