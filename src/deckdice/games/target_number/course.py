"""The course of a game: six deals, each ended by a win, by passes or by the clock."""

from math import inf
from random import Random

from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove, Seat, Seating
from deckdice.games.core.rounds import readers, still_reading
from deckdice.games.target_number import dealing
from deckdice.games.target_number.computer import attempt
from deckdice.games.target_number.options import TargetOptions
from deckdice.games.target_number.solving.bands import Band
from deckdice.games.target_number.state import TargetState, WinningAnswer

ANSWERS_KEPT = 6
# Adaptive play goes one along these for a deal solved unaided, and one back for a deal not solved.
CHALLENGES: tuple[Band, ...] = ("easy", "easy", "medium", "medium", "hard")
FIRST_CHALLENGE = 1


def start(options: TargetOptions, seating: Seating, chance: Random) -> TargetState:
    if options.daily:
        deal, deck = dealing.daily_deal(options.daily, options.rules), tuple[str, ...]()
    else:
        deal, deck = dealing.first_deal(options.deal, options.rules, _band(options, FIRST_CHALLENGE), chance)
    return TargetState(
        options, seating, 1, "thinking", deal, deck, (0,) * len(seating.seats), FIRST_CHALLENGE
    )


def waiting_on(state: TargetState) -> tuple[int, ...]:
    if state.phase != "thinking":
        return state.reading
    done = {*state.winners, *state.passed}
    return tuple(seat for seat in range(len(state.wins)) if seat not in done)


def time_limit(state: TargetState) -> float | None:
    minutes = state.options.minutes
    return 60 * minutes if minutes and state.phase == "thinking" else None


def stop_thinking(state: TargetState) -> TargetState:
    if state.phase != "thinking":
        raise IllegalMove("move.not_now")
    return replace(_end_round(state), timed_out=True)


def add_seat(state: TargetState) -> TargetState:
    if state.phase == "over":
        raise IllegalMove("move.not_now")
    seating = replace(state.seating, seats=(*state.seating.seats, Seat()))
    return replace(state, seating=seating, wins=(*state.wins, 0))


def win(state: TargetState, seat: int, expression: str, unaided: bool, ways: int = 1) -> TargetState:
    state = replace(
        state,
        winners=(*state.winners, seat),
        answers=(*state.answers, WinningAnswer(seat, expression))[:ANSWERS_KEPT],
        unaided=state.unaided + unaided,
        claimant=None if state.claimant == seat else state.claimant,
        wins=tuple(wins + ways * (each == seat) for each, wins in enumerate(state.wins)),
    )
    return _end_round(state) if state.options.winning == "race" else _end_if_done(state)


def pass_on(state: TargetState, seats: list[int]) -> TargetState:
    claimant = None if state.claimant in seats else state.claimant
    state = replace(state, passed=(*state.passed, *seats), claimant=claimant)
    people = state.seating.people
    left_to_computers = state.options.winning == "race" and people and not any(map(state.is_thinking, people))
    if left_to_computers and (first := _first_computer(state)) is not None:
        return win(state, first, state.deal.ways[0].expression, unaided=False)
    return _end_if_done(state)


def _first_computer(state: TargetState) -> int | None:
    """The one that would have solved the deal soonest, if any would have in time."""
    limit = time_limit(state) or inf
    tries = [
        (*attempt(state.deal.rating, state.deal.luck, seat, level, state.options.deck), seat)
        for seat in waiting_on(state)
        if (level := state.seating.seats[seat].level)
    ]
    return next((seat for seconds, found, seat in sorted(tries) if found and seconds <= limit), None)


def _end_if_done(state: TargetState) -> TargetState:
    waited_for = state.seating.people or range(len(state.wins))
    return _end_round(state) if set(waiting_on(state)).isdisjoint(waited_for) else state


def _end_round(state: TargetState) -> TargetState:
    return replace(state, phase="results", claimant=None, unclaimed=None, reading=readers(state.seating))


def carry_on(state: TargetState, seat: int, chance: Random) -> TargetState:
    if reading := still_reading(state.reading, seat, state.seating):
        return replace(state, reading=reading)
    if state.round == state.rounds:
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
