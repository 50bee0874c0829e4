"""A seat's private moves: steps, typed answers and hints. None of this touches the table.

Tapped and typed working are one list of steps. The text goes on from the taps, and can be rewritten freely
until the next tap, which takes its sound steps over.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number import hints
from deckdice.games.target_number.checking.checker import Judgement, judge
from deckdice.games.target_number.checking.slips import (
    ENOUGH_CARDS,
    EQUALS_AS_NEXT_STEP,
    EQUALS_SIGN,
    EVERY_CARD,
    SOLVING_DEALS,
    Slip,
)
from deckdice.games.target_number.maths.arithmetic import Fault, show
from deckdice.games.target_number.maths.terms import Term, value_of
from deckdice.games.target_number.moves import MOST_STEPS, Rung, Tap
from deckdice.games.target_number.state import TargetWork, TypedSteps
from deckdice.games.target_number.tiles import Puzzle, as_taps, lay_out
from deckdice.learning.evidence import Mark
from deckdice.wording.languages import or_english
from deckdice.wording.messages import Message

CARD_FAULTS = {
    "target.unused",
    "target.overused",
    "target.overused_and_unused",
    "target.result_reused",
    "target.result_unused",
    "target.too_few",
}


class Worked(NamedTuple):
    work: TargetWork
    marks: tuple[Mark, ...] = ()
    solution: Term | None = None  # if the move finished a right answer
    slip: Slip | None = None


def take_step(puzzle: Puzzle, work: TargetWork, move: Tap) -> Worked:
    cards, target, rules = puzzle
    moves = (*work.standing, move)
    try:
        tiles, steps = lay_out(cards, moves, rules)
    except KeyError:
        raise IllegalMove("target.no_tile") from None
    except Fault as fault:
        return Worked(replace(work, verdict=fault.reason))
    if len(moves) > MOST_STEPS:
        return Worked(replace(work, verdict=Message("target.too_many_steps")))
    made, work = steps[-1], _tapped(work, moves)
    if puzzle.is_solved_by(made):
        work = replace(work, verdict=Message("target.right", target=show(target)))
        return _marked(work, _solved(puzzle, work))._replace(solution=made)
    verdict: Message | None = None
    if made.value == target:
        verdict = (
            Message("target.too_few", count=puzzle.fewest)
            if rules.allows_spares
            else Message("target.keep_going", target=target)
        )
    elif len(tiles) == 1:
        verdict = Message("target.makes", value=show(value_of(made)), target=show(target))
    return Worked(replace(work, verdict=verdict))


def undo(work: TargetWork, keep: int) -> TargetWork:
    if keep >= len(work.standing):
        return replace(work, verdict=None, asked=None) if work.verdict or work.asked else work
    return _tapped(work, work.standing[:keep])


def _tapped(work: TargetWork, steps: tuple[Tap, ...]) -> TargetWork:
    """Lines that have become steps leave the text, and any others stay."""
    text = "\n".join(work.text.splitlines()[work.typed.lines :]) if work.typed else work.text
    return replace(work, steps=steps, typed=None, text=text, verdict=None, hint=None, rungs=0, asked=None)


def type_answer(puzzle: Puzzle, work: TargetWork, text: str, draft: bool, language: str) -> Worked:
    work = replace(work, language=or_english(language))
    storable = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    judgement = _judged(puzzle, work, text)
    before = work.standing
    work = replace(work, text=storable, typed=_typed(puzzle, work, judgement), verdict=judgement.message)
    if work.standing != before:
        work = replace(work, hint=None, rungs=0, asked=None)
    if draft and judgement.term is None:
        return Worked(work if judgement.finished else replace(work, verdict=None))
    fault, marks = judgement.fault, []
    if isinstance(fault, Slip):
        marks.append(fault.mark)
    elif fault and fault.reason.code in CARD_FAULTS:
        marks.append(Mark(_card_skill(puzzle), False))
    marks += [Mark(skill, True) for skill in judgement.shown]
    if judgement.chained:
        marks.append(Mark(EQUALS_SIGN, False, 0, (EQUALS_AS_NEXT_STEP,)))
    if judgement.term is not None:
        marks += _solved(puzzle, work)
        if len(judgement.shown) > 1:
            marks.append(Mark(EQUALS_SIGN, True))
        work = replace(work, hint=None)
    return _marked(work, marks)._replace(
        solution=judgement.term, slip=fault if isinstance(fault, Slip) else None
    )


def _judged(puzzle: Puzzle, work: TargetWork, text: str) -> Judgement:
    return judge(text, *puzzle, lay_out(puzzle.cards, work.steps, puzzle.rules)[1], work.language)


def _typed(puzzle: Puzzle, work: TargetWork, judgement: Judgement) -> TypedSteps | None:
    # A step that makes the target is handed in or left out, so that there is always something still to do.
    steps = list(takewhile(lambda step: not puzzle.is_solved_by(step), judgement.steps))
    kept = judgement.kept
    tiles, _ = lay_out(puzzle.cards, work.steps[:kept], puzzle.rules)
    taps = as_taps(tiles, len(puzzle.cards) + kept, steps[: MOST_STEPS - kept])
    return TypedSteps(kept, taps, judgement.lines) if taps else None


def give_up(work: TargetWork) -> Worked:
    return _marked(work, [Mark(SOLVING_DEALS, False, work.hints)])


def ask(puzzle: Puzzle, work: TargetWork, rung: Rung) -> TargetWork:
    """Give a hint short of the solution. One that has been had already is not counted again."""
    height, reached = hints.RUNGS.index(rung), hints.RUNGS.index(hints.next_rung(work))
    if height > reached:
        raise IllegalMove("target.hint.too_soon")
    hint, way = hints.hint(rung, puzzle, work.standing, work.way)
    # The hint starts from the last sound step, so the child has to know of a line that stops the rest.
    judgement = _judged(puzzle, work, work.text)
    verdict = judgement.message if judgement.broken else None
    if hint == work.hint:
        return work if work.verdict == verdict else replace(work, verdict=verdict)
    # From a dead end there is no further hint until the step is undone.
    rungs = work.rungs if hint.keep is not None else max(work.rungs, height + 1)
    return replace(
        work, hint=hint, way=way, verdict=verdict, rungs=rungs, hints=work.hints + (height == reached)
    )


def _card_skill(puzzle: Puzzle) -> str:
    return ENOUGH_CARDS if puzzle.rules.allows_spares else EVERY_CARD


def _solved(puzzle: Puzzle, work: TargetWork) -> list[Mark]:
    # Only one mark carries the hints, since the summary adds them up over all skills.
    return [Mark(_card_skill(puzzle), True), Mark(SOLVING_DEALS, not work.hints, work.hints)]


def _marked(work: TargetWork, marks: Iterable[Mark]) -> Worked:
    fresh: dict[str, Mark] = {}
    for mark in marks:
        if mark.skill not in work.marked:
            fresh.setdefault(mark.skill, mark)
    return Worked(replace(work, marked=(*work.marked, *fresh)), tuple(fresh.values()))
