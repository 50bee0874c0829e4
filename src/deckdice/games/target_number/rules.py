"""Who may make which move, and what it does."""

from random import Random

from msgspec.structs import replace

from deckdice.games.core.extras import Applied
from deckdice.games.core.game import IllegalMove
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number import answering, asking, course, hints, own_methods
from deckdice.games.target_number.answering import Worked
from deckdice.games.target_number.cards import value
from deckdice.games.target_number.feats import feats_in
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.maths.terms import written
from deckdice.games.target_number.moves import (
    Answer,
    AskHint,
    Claim,
    GiveResult,
    Pass,
    Release,
    Tap,
    TargetMove,
    Undo,
)
from deckdice.games.target_number.state import Hint, TargetState, TargetWork, work_on, work_on_show
from deckdice.learning.evidence import Mark
from deckdice.learning.levels import level_of_cards
from deckdice.wording.messages import Message

WorkMove = Tap | GiveResult | Undo | Answer
Outcome = Applied[TargetState, TargetWork]


def choices(state: TargetState, seat: int) -> list[TargetMove]:
    if not state.is_thinking(seat):
        return [CarryOn()] if seat in state.reading else []
    claim: list[TargetMove] = [Claim()] if _may_claim(state, seat) and state.claimant is None else []
    return [*claim, Pass(), Pass(everybody=True)] if _must_claim(state, seat) else [Pass(), *claim]


def apply(
    state: TargetState, seat: int, move: TargetMove, chance: Random, given: TargetWork | None
) -> Outcome:
    if isinstance(move, CarryOn):
        return Applied(course.carry_on(state, seat, chance), given)
    work = work_on(state, given)
    if isinstance(move, WorkMove) and (state.is_thinking(seat) or state.may_find_more(seat)):
        return _work(state, seat, move, work)
    if not state.is_thinking(seat):
        raise IllegalMove("move.not_now")
    match move:
        case Pass(everybody) if not everybody or _must_claim(state, seat):
            return _pass(state, seat, work, everybody)
        case Claim() if _may_claim(state, seat):
            return _claim(state, seat, work)
        case Claim() if not _is_person(state, seat) and state.claimant is not None:
            queued = state.queued if seat in state.queued else (*state.queued, seat)
            return Applied(replace(state, queued=queued), given)
        case Release() if _must_claim(state, seat) and state.claimant == seat:
            return _release(state, work)
        case AskHint():
            return _hint(state, seat, move, work)
    raise IllegalMove("move.not_now")


def _is_person(state: TargetState, seat: int) -> bool:
    return state.seating.seats[seat].level is None


def _must_claim(state: TargetState, seat: int) -> bool:
    return state.claiming and _is_person(state, seat)


def _may_claim(state: TargetState, seat: int) -> bool:
    return (state.claiming or state.lone_racer) and _is_person(state, seat)


def _claim(state: TargetState, seat: int, work: TargetWork) -> Outcome:
    if state.claimant == seat:
        return Applied(state, work)
    if state.claimant is not None:
        raise IllegalMove("target.claimed")
    if seen := state.unclaimed:
        work = replace(work, hint=seen.hint, rungs=seen.rungs, way=seen.way, hints=work.hints + seen.hints)
    return Applied(replace(state, claimant=seat, queued=(), unclaimed=None), work)


def _release(state: TargetState, work: TargetWork) -> Outcome:
    """The working is cleared away. A hint about the cards dealt stays on show, and is not counted again."""
    work = replace(answering.undo(work, 0), text="")
    unclaimed = TargetWork(work.deal, hint=work.hint, rungs=work.rungs, way=work.way)
    return Applied(replace(state, claimant=None, unclaimed=unclaimed), work)


def _work(state: TargetState, seat: int, move: WorkMove, work: TargetWork) -> Outcome:
    if _must_claim(state, seat) and state.claimant != seat:
        raise IllegalMove("target.claim_first" if state.claimant is None else "target.claimed")
    worked, person = _worked(state, move, work), _is_person(state, seat)
    work, feats = replace(worked.work, slipped=work.slipped or worked.slip is not None), tuple[str, ...]()
    if worked.solution is not None:
        known, work = work.found, own_methods.with_solution(work, worked.solution)
        feats = tuple(feats_in(worked.solution, work)) if work.found != known else ()
        # A daily deal goes on until the child says that they have finished.
        daily = person and state.options.daily
        if state.is_thinking(seat) and not daily:
            state = course.win(state, seat, written(worked.solution), unaided=person and not work.hints)
        if daily or state.may_find_more(seat):
            work = own_methods.cleared(work)
    if not person:
        return Applied(state, work)
    methods = own_methods.methods_in(state.puzzle, worked)
    return Applied(state, work, _at_their_level(state, worked.marks), methods, feats)


def _at_their_level(state: TargetState, marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    level = level_of_cards(DECKS[state.options.deck].copies)
    return tuple(replace(mark, level=level) for mark in marks)


def _worked(state: TargetState, move: WorkMove, work: TargetWork) -> Worked:
    match move:
        case Undo(keep):
            return Worked(answering.undo(work, keep))
        case Answer(text, draft, language):
            return answering.type_answer(state.puzzle, work, text, draft, language)
        case GiveResult(text, language):
            return asking.give_result(state.puzzle, work, text, language)
    step = asking.begin_step if state.options.results == "asked" else answering.take_step
    return step(state.puzzle, work, move)


def _pass(state: TargetState, seat: int, work: TargetWork, everybody: bool) -> Outcome:
    seats = list(filter(state.is_thinking, state.seating.people)) if everybody else [seat]
    if work.answer is not None:
        return Applied(course.win(state, seat, work.answer, not work.hints, len(work.found)), work)
    worked = answering.give_up(work)
    marks = _at_their_level(state, worked.marks) if _is_person(state, seat) else ()
    return Applied(course.pass_on(state, seats), worked.work, marks)


def _hint(state: TargetState, seat: int, move: AskHint, work: TargetWork) -> Outcome:
    if not state.options.hints or work.found:
        raise IllegalMove("target.hint.off")
    shared, rung = _must_claim(state, seat), move.rung
    if shared and state.claimant not in (None, seat):
        raise IllegalMove("target.claimed")
    if move.text is not None:
        read = _work(state, seat, Answer(move.text, draft=True, language=move.language), work)
        work = work_on(state, read.work)
        if work.answer is not None:
            return read
        rung = min(rung, hints.next_rung(work), key=hints.RUNGS.index)
    if rung == "solution":
        solution = state.deal.ways[0].expression
        text = Message("target.hint.solution", solution=solution, target=value(state.deal.target))
        # On one screen everybody sees the solution, so it is a pass for them all.
        return _pass(state, seat, replace(work, hint=Hint(rung, text), verdict=None), everybody=shared)
    if shared and state.claimant is None:
        unclaimed = answering.ask(state.puzzle, work_on_show(state, None), rung)
        return Applied(replace(state, unclaimed=unclaimed), work)
    return Applied(state, answering.ask(state.puzzle, work, rung))
