"""What lies behind a sum that is wrong, where that can be told from the sum itself."""

from fractions import Fraction
from typing import NamedTuple

from deckdice.games.target_number.maths.arithmetic import Fault, Number, magnitude, show
from deckdice.games.target_number.maths.terms import Step, numbers_of
from deckdice.learning.evidence import Mark, WrongAnswer
from deckdice.learning.misconceptions import Misconception
from deckdice.learning.skills import Skill
from deckdice.wording.messages import Value

SKILLS = {
    "+": Skill.ADDITION.value,
    "-": Skill.SUBTRACTION.value,
    "*": Skill.MULTIPLICATION.value,
    "/": Skill.DIVISION.value,
    "^": Skill.POWERS.value,
    "!": Skill.FACTORIALS.value,
}
SEVERAL_STEPS = Skill.LONGER_EXPRESSIONS.value
EQUALS_SIGN = Skill.EQUALS_SIGN.value
EVERY_CARD = "using-every-card"
ENOUGH_CARDS = "using-enough-cards"
SOLVING_DEALS = "solving-deals"
ORDER_OF_OPERATIONS = Misconception.ORDER_OF_OPERATIONS.value
EQUALS_AS_NEXT_STEP = Misconception.EQUALS_AS_NEXT_STEP.value
LONGEST_KEPT = 120  # characters, of each part of a wrong answer
EXPLANATIONS = {
    Misconception.SUBTRACTION_REVERSED.value: "target.is_not.subtraction_reversed",
    Misconception.DIVIDED_BY_ITSELF_IS_ZERO.value: "target.is_not.divided_by_itself_is_zero",
    Misconception.DIVISION_REVERSED.value: "target.is_not.division_reversed",
    Misconception.TIMES_ZERO_CHANGES_NOTHING.value: "target.is_not.times_zero_changes_nothing",
    Misconception.POWER_AS_MULTIPLICATION.value: "target.is_not.power_as_multiplication",
}


class Miscalculation(NamedTuple):
    asked: str
    given: str
    right: str


class Slip(Fault):
    """A fault in the child's own arithmetic, as against one in typing or in the use of the cards."""

    def __init__(
        self, code: str, skill: str, misconception: str | None, made: Miscalculation, /, **values: Value
    ) -> None:
        super().__init__(code, **values)
        self.skill, self.misconception, self._sum = skill, misconception, made

    @property
    def mark(self) -> Mark:
        asked, given, right = (part[:LONGEST_KEPT] for part in self._sum)
        wrong = WrongAnswer("sum", asked, given, right, None, self.misconception)
        return Mark(self.skill, False, 0, (self.misconception,) if self.misconception else (), wrong=wrong)


def wrong_step(step: Step, shown: str, claimed: Number, claim: str) -> Slip:
    """A single operation whose result was written wrongly."""
    misconception, made = _misconception(step, claimed), Miscalculation(shown, claim, show(step.value))
    if misconception:
        code = EXPLANATIONS[misconception]
    elif step.value.denominator != 1 and claimed and magnitude(claimed - step.value) < Fraction(1, 20):
        return Slip(
            "target.is_not.exactly",
            SKILLS[step.operation],
            None,
            made,
            step=shown,
            claim=claim,
            value=show(step.value),
        )
    else:
        code = "target.is_not"
    return Slip(code, SKILLS[step.operation], misconception, made, step=shown, claim=claim)


def _misconception(step: Step, claimed: Number) -> str | None:
    left, right = numbers_of(step)
    if right is None:
        return None
    match step.operation:
        case "-" if claimed == right - left > 0:
            return Misconception.SUBTRACTION_REVERSED.value
        case "/" if left == right and claimed == 0:
            return Misconception.DIVIDED_BY_ITSELF_IS_ZERO.value
        case "/" if left < right and claimed * left == right:
            return Misconception.DIVISION_REVERSED.value
        case "*" if 0 in (left, right) and claimed == left + right:
            return Misconception.TIMES_ZERO_CHANGES_NOTHING.value
        case "^" if claimed == left * right:
            return Misconception.POWER_AS_MULTIPLICATION.value
    return None
