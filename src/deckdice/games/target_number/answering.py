"""A seat's private moves: steps, typed answers and hints. None of this touches the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number import hints
from deckdice.games.target_number.checking.checker import judge
from deckdice.games.target_number.checking.slips import (
    ENOUGH_CARDS,
    EQUALS_AS_NEXT_STEP,
    EQUALS_SIGN,
    EVERY_CARD,
    Slip,
)
from deckdice.games.target_number.maths.arithmetic import Fault, Rules, show
from deckdice.games.target_number.maths.terms import cards_of, value_of, written
from deckdice.games.target_number.moves import MOST_STEPS, Factorial, Merge, Rung
from deckdice.games.target_number.state import TargetWork
from deckdice.games.target_number.tiles import lay_out
from deckdice.learning.evidence import Mark
from deckdice.wording.messages import Message

CARD_FAULTS = {
    "target.unused",
    "target.overused",
    "target.overused_and_unused",
    "target.result_reused",
    "target.result_unused",
    "target.too_few",
}


class Puzzle(NamedTuple):
    cards: Sequence[int]
    target: int
    rules: Rules

    @property
    def card_skill(self) -> str:
        return ENOUGH_CARDS if self.rules.junior else EVERY_CARD


def take_step(
    puzzle: Puzzle, work: TargetWork, move: Merge | Factorial
) -> tuple[TargetWork, tuple[Mark, ...]]:
    """The tiles do the arithmetic, so a tapped answer says nothing about the child's sums."""
    cards, target, rules = puzzle
    moves = (*work.steps, move)
    try:
        tiles, steps = lay_out(cards, moves, rules)
    except KeyError:
        raise IllegalMove("target.no_tile") from None
    except Fault as fault:
        return replace(work, verdict=fault.reason), ()
    if len(moves) > MOST_STEPS:
        return replace(work, verdict=Message("target.too_many_steps")), ()
    made, fewest = steps[-1], rules.fewest_cards(len(cards))
    work = replace(work, steps=moves, verdict=None, hint=None, rungs=0)
    if made.value == target and len(cards_of(made)) >= fewest:
        work = replace(work, verdict=Message("target.right", target=show(target)), answer=written(made))
        return _marked(work, [Mark(puzzle.card_skill, True, work.hints)])
    verdict: Message | None = None
    if made.value == target:
        verdict = (
            Message("target.too_few", count=fewest)
            if rules.junior
            else Message("target.keep_going", target=target)
        )
    elif len(tiles) == 1:
        verdict = Message("target.makes", value=show(value_of(made)), target=show(target))
    return replace(work, verdict=verdict), ()


def undo(work: TargetWork, keep: int) -> TargetWork:
    if keep >= len(work.steps):
        return work if work.verdict is None else replace(work, verdict=None)
    return replace(work, steps=work.steps[:keep], verdict=None, hint=None, rungs=0)


def type_answer(puzzle: Puzzle, work: TargetWork, text: str) -> tuple[TargetWork, tuple[Mark, ...]]:
    judgement = judge(text, *puzzle)
    fault, marks = judgement.fault, []
    if isinstance(fault, Slip):
        marks.append(Mark(fault.skill, False, 0, (fault.misconception,) if fault.misconception else ()))
    elif fault and fault.reason.code in CARD_FAULTS:
        marks.append(Mark(puzzle.card_skill, False, work.hints))
    marks += [Mark(skill, True) for skill in judgement.shown]
    if judgement.chained:
        marks.append(Mark(EQUALS_SIGN, False, 0, (EQUALS_AS_NEXT_STEP,)))
    if judgement.term is not None:
        marks.append(Mark(puzzle.card_skill, True, work.hints))
        if len(judgement.shown) > 1:
            marks.append(Mark(EQUALS_SIGN, True))
        work = replace(work, answer=written(judgement.term), hint=None)
    storable = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    return _marked(replace(work, text=storable, verdict=judgement.message), marks)


def ask(puzzle: Puzzle, work: TargetWork, rung: Rung) -> TargetWork:
    """Give a hint short of the solution. One that has been had already is not counted again."""
    height, reached = hints.RUNGS.index(rung), hints.RUNGS.index(hints.next_rung(work))
    if height > reached:
        raise IllegalMove("target.hint.too_soon")
    hint = hints.hint(rung, *puzzle, work.steps)
    if hint == work.hint:
        return work
    # From a dead end there is no further hint until the step is undone.
    rungs = work.rungs if hint.keep is not None else max(work.rungs, height + 1)
    return replace(work, hint=hint, verdict=None, rungs=rungs, hints=work.hints + (height == reached))


def _marked(work: TargetWork, marks: Iterable[Mark]) -> tuple[TargetWork, tuple[Mark, ...]]:
    fresh: dict[str, Mark] = {}
    for mark in marks:
        if mark.skill not in work.marked:
            fresh.setdefault(mark.skill, mark)
    return replace(work, marked=(*work.marked, *fresh)), tuple(fresh.values())
