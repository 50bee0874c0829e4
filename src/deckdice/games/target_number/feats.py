"""What a way to the target earns: a star, and perhaps badges."""

from collections.abc import Iterator

from deckdice.games.target_number.maths.terms import Term, numbers_of, steps_of
from deckdice.games.target_number.state import TargetWork
from deckdice.learning.feats import PUT_RIGHT, STAR


def feats_in(solution: Term, work: TargetWork) -> Iterator[str]:
    """Of a way that is new to the child, which `work` already holds."""
    steps = list(steps_of(solution))
    yield STAR
    if len(work.found) == 1 and work.slipped:
        yield PUT_RIGHT
    if len(work.found) == 1 and work.hints:
        return  # what it shows may be the hints' doing
    yield {1: "own_way", 2: "second_way", 5: "five_ways"}.get(len(work.found), "own_way")
    if {step.operation for step in steps} >= set("+-*/"):
        yield "four_signs"
    if any(step.operation in "-/" and len(set(numbers_of(step))) == 1 for step in steps):
        yield "zero_or_one"
    if any(step.value < 0 for step in steps):
        yield "below_zero"
    if any(step.value.denominator > 1 for step in steps):
        yield "through_fractions"
