"""A nudge towards a solution, without giving a step away."""

from collections.abc import Iterator

from deckdice.games.target_number.maths.arithmetic import Rules, show, show_step
from deckdice.games.target_number.maths.terms import Step, numbers_of, parts, steps_of, value_of
from deckdice.wording.messages import Message

SMALL = 12
NEAR = 50  # to a target in the hundreds
# The same tips without the names of the properties, for the games that the youngest play.
WITHOUT_NAMES = {
    "target.tip.times_zero": "target.tip.young.times_zero",
    "target.tip.make_zero": "target.tip.young.make_zero",
    "target.tip.have_zero": "target.tip.young.have_zero",
    "target.tip.divide_to_one": "target.tip.young.make_one",
    "target.tip.make_one": "target.tip.young.make_one",
    "target.tip.have_one": "target.tip.young.have_one",
}


def tip(term: Step, target: int, rules: Rules) -> Message:
    if rules.deck == "first":
        return _first_tip(term, target)
    if rules.deck == "big_numbers" and (big := _big_tip(term, target)):
        return big
    best = next(_tips(term, target))
    young = rules.junior or rules.operations == "+-"
    return Message(WITHOUT_NAMES[best.code]) if young and best.code in WITHOUT_NAMES else best


def _first_tip(term: Step, target: int) -> Message:
    steps = list(steps_of(term))
    if len(steps) > 1:
        return Message("target.tip.first.begin", number=show(steps[0].value))
    if term.operation == "+":
        return Message("target.tip.first.add", target=target)
    return Message("target.tip.first.take_away", target=target)


def _big_tip(term: Step, target: int) -> Message | None:
    """The two ways to a large target: get close and adjust, or find a times table that it is in."""
    if len(list(steps_of(term))) == 1:
        return None
    small, large = sorted(map(value_of, parts(term)))
    if term.operation == "*":
        return Message("target.tip.big.multiple", target=target, number=show(small))
    made_first = any(isinstance(part, Step) and part.value == large for part in parts(term))
    if term.operation in "+-" and made_first and small <= NEAR:
        return Message("target.tip.big.near", target=target, number=show(large))
    return None


def _tips(term: Step, target: int) -> Iterator[Message]:
    """The tips that are true of this very solution, the most telling first."""
    steps = list(steps_of(term))
    for step in steps:
        if step.operation in "^!":
            yield Message("target.tip.power" if step.operation == "^" else "target.tip.factorial")
    if any(step.value.denominator != 1 for step in steps):
        yield Message("target.tip.fraction")
    for step in steps:
        if step.operation == "*" and 0 in map(value_of, parts(step)):
            yield Message("target.tip.times_zero")
    for step in steps:
        for place, part in enumerate(parts(step)):
            made = isinstance(part, Step)
            if value_of(part) == 0 and (step.operation == "+" or (step.operation, place) == ("-", 1)):
                yield Message("target.tip.make_zero" if made else "target.tip.have_zero")
            if value_of(part) == 1 and (step.operation == "*" or (step.operation, place) == ("/", 1)):
                if not isinstance(part, Step):
                    yield Message("target.tip.have_one")
                else:
                    yield Message(
                        "target.tip.divide_to_one" if part.operation == "/" else "target.tip.make_one"
                    )
    if any(step.value < 0 for step in steps):
        yield Message("target.tip.below_zero")
    if len(steps) == 1:
        yield Message("target.tip.one_step", target=target)
    last = show_step(term.operation, *numbers_of(term))
    small = all(-SMALL <= step.value <= SMALL for step in steps)
    yield Message("target.tip.small" if small else "target.tip.backwards", step=last, target=show(target))
