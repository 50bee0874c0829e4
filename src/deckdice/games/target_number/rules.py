"""The course of a game: six deals, each ended by a win, by passes or by the clock."""

from random import Random

from msgspec.structs import replace

from deckdice.games.core.extras import Applied
from deckdice.games.core.game import IllegalMove, Seat, Seating
from deckdice.games.core.rounds import CarryOn, readers, still_reading
from deckdice.games.target_number import answering, dealing
from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.moves import (
    Answer,
    AskHint,
    Claim,
    Factorial,
    Merge,
    Pass,
    Release,
    TargetMove,
    Undo,
)
from deckdice.games.target_number.options import TargetOptions
from deckdice.games.target_number.solving.difficulty import Band
from deckdice.games.target_number.state import ROUNDS, Hint, TargetState, TargetWork, WinningAnswer, work_on
from deckdice.learning.evidence import Mark
from deckdice.wording.messages import Message

ANSWERS_KEPT = 6
# Adaptive play goes one along these for a deal solved unaided, and one back for a deal not solved.
CHALLENGES: tuple[Band, ...] = ("easy", "easy", "medium", "medium", "hard")
FIRST_CHALLENGE = 1

Outcome = Applied[TargetState, TargetWork]


def start(options: TargetOptions, seating: Seating, chance: Random) -> TargetState:
    deal, deck = dealing.first_deal(options.deal, options.rules, _band(options, FIRST_CHALLENGE), chance)
    return TargetState(
        options, seating, 1, "thinking", deal, deck, (0,) * len(seating.seats), FIRST_CHALLENGE
    )


def waiting_on(state: TargetState) -> tuple[int, ...]:
    if state.phase != "thinking":
        return state.reading
    done = {*state.winners, *state.passed}
    return tuple(seat for seat in range(len(state.wins)) if seat not in done)


def choices(state: TargetState, seat: int) -> list[TargetMove]:
    if not state.is_thinking(seat):
        return [CarryOn()] if seat in state.reading else []
    if not _must_claim(state, seat):
        return [Pass()]
    moves: list[TargetMove] = [Pass(), Pass(everybody=True)]
    return [Claim(), *moves] if state.claimant is None else moves


def apply(
    state: TargetState, seat: int, move: TargetMove, chance: Random, given: TargetWork | None
) -> Outcome:
    if isinstance(move, CarryOn):
        return Applied(_carry_on(state, seat, chance), given)
    if not state.is_thinking(seat):
        raise IllegalMove("move.not_now")
    work = work_on(state, given)
    match move:
        case Pass(everybody=False):
            return Applied(_pass(state, [seat]), given)
        case Pass() if _must_claim(state, seat):
            return Applied(_pass(state, list(filter(state.is_thinking, state.seating.people))), given)
        case Claim() if _must_claim(state, seat):
            if state.claimant not in (None, seat):
                raise IllegalMove("target.claimed")
            return Applied(state if state.claimant == seat else replace(state, claimant=seat), given)
        case Release() if state.claimant == seat:
            return Applied(replace(state, claimant=None), replace(answering.undo(work, 0), text=""))
        case AskHint():
            return _hint(state, seat, move, work)
        case Merge() | Factorial() | Undo() | Answer():
            if _must_claim(state, seat) and state.claimant != seat:
                raise IllegalMove("target.claim_first" if state.claimant is None else "target.claimed")
            return _work(state, seat, move, work)
    raise IllegalMove("move.not_now")


def stop_thinking(state: TargetState) -> TargetState:
    if state.phase != "thinking":
        raise IllegalMove("move.not_now")
    return replace(_end_round(state), timed_out=True)


def add_seat(state: TargetState) -> TargetState:
    if state.phase == "over":
        raise IllegalMove("move.not_now")
    seating = replace(state.seating, seats=(*state.seating.seats, Seat()))
    return replace(state, seating=seating, wins=(*state.wins, 0))


def _must_claim(state: TargetState, seat: int) -> bool:
    return state.claiming and state.seating.seats[seat].level is None


def _puzzle(state: TargetState) -> answering.Puzzle:
    return answering.Puzzle(values(state.deal.cards), value(state.deal.target), state.options.rules)


def _work(
    state: TargetState, seat: int, move: Merge | Factorial | Undo | Answer, work: TargetWork
) -> Outcome:
    marks: tuple[Mark, ...] = ()
    if isinstance(move, Undo):
        work = answering.undo(work, move.keep)
    elif isinstance(move, Answer):
        work, marks = answering.type_answer(_puzzle(state), work, move.text)
    else:
        work, marks = answering.take_step(_puzzle(state), work, move)
    person = state.seating.seats[seat].level is None
    if work.answer is not None:
        state = _win(state, seat, work.answer, unaided=person and not work.hints)
    return Applied(state, work, marks if person else ())


def _hint(state: TargetState, seat: int, move: AskHint, work: TargetWork) -> Outcome:
    if not state.options.hints:
        raise IllegalMove("target.hint.off")
    if _must_claim(state, seat) and state.claimant not in (None, seat):
        raise IllegalMove("target.claimed")
    if move.rung != "solution":
        return Applied(state, answering.ask(_puzzle(state), work, move.rung))
    text = Message(
        "target.hint.solution", solution=state.deal.ways[0].expression, target=value(state.deal.target)
    )
    # On one screen everybody sees the solution, so it is a pass for them all.
    seats = list(filter(state.is_thinking, state.seating.people)) if _must_claim(state, seat) else [seat]
    return Applied(_pass(state, seats), replace(work, hint=Hint("solution", text), verdict=None))


def _win(state: TargetState, seat: int, expression: str, unaided: bool) -> TargetState:
    state = replace(
        state,
        winners=(*state.winners, seat),
        answers=(*state.answers, WinningAnswer(seat, expression))[:ANSWERS_KEPT],
        unaided=state.unaided + unaided,
        claimant=None if state.claimant == seat else state.claimant,
        wins=tuple(wins + (each == seat) for each, wins in enumerate(state.wins)),
    )
    return _end_round(state) if state.options.winning == "race" else _end_if_done(state)


def _pass(state: TargetState, seats: list[int]) -> TargetState:
    claimant = None if state.claimant in seats else state.claimant
    return _end_if_done(replace(state, passed=(*state.passed, *seats), claimant=claimant))


def _end_if_done(state: TargetState) -> TargetState:
    waited_for = state.seating.people or range(len(state.wins))
    return _end_round(state) if set(waiting_on(state)).isdisjoint(waited_for) else state


def _end_round(state: TargetState) -> TargetState:
    return replace(state, phase="results", claimant=None, reading=readers(state.seating))


def _carry_on(state: TargetState, seat: int, chance: Random) -> TargetState:
    if reading := still_reading(state.reading, seat, state.seating):
        return replace(state, reading=reading)
    if state.round == ROUNDS:
        return replace(state, phase="over", reading=())
    challenge = _next_challenge(state)
    deal, deck = dealing.next_deal(state.deck, state.options.rules, _band(state.options, challenge), chance)
    return TargetState(
        state.options, state.seating, state.round + 1, "thinking", deal, deck, state.wins, challenge
    )


def _next_challenge(state: TargetState) -> int:
    """A group is followed by its majority, or in a race by its winner."""
    people = state.seating.people
    enough = 1 if state.options.winning == "race" else (len(people) + 1) // 2
    if state.unaided >= enough:
        return min(state.challenge + 1, len(CHALLENGES) - 1)
    solved = len(set(state.winners).intersection(people))
    return state.challenge if solved >= enough else max(state.challenge - 1, 0)


def _band(options: TargetOptions, challenge: int) -> Band | None:
    if options.difficulty == "adaptive":
        return CHALLENGES[challenge]
    return None if options.difficulty == "any" else options.difficulty
