"""Who may do what."""

from itertools import combinations, permutations

from deckdice.games.core.game import IllegalMove
from deckdice.games.core.rounds import CarryOn
from deckdice.games.low_score.cards import HAND
from deckdice.games.low_score.moves import (
    Call,
    Discard,
    Draw,
    LiftCurtain,
    Look,
    LowScoreMove,
    NoCall,
    Ready,
    StopPlay,
    Swap,
    TakeDiscard,
)
from deckdice.games.low_score.state import LowScoreState

CIRCUITS_WITHOUT_DRAW = 3
LOOKS = [Look((first, second)) for first, second in combinations(range(HAND), 2)]
LAYOUTS = [Ready((a, b, c, d)) for a, b, c, d in permutations(range(HAND))]
SWAPS = [Swap(position) for position in range(HAND)]


def waiting_on(state: LowScoreState) -> tuple[int, ...]:
    if state.stopped_by is not None:
        return (state.stopped_by,)
    if state.phase == "look":
        return tuple(seat for seat, hand in enumerate(state.hands) if not hand.ready)
    return (state.player,) if state.phase == "play" else state.reading


def must_draw(state: LowScoreState) -> bool:
    return state.turns_without_draw >= CIRCUITS_WITHOUT_DRAW * len(state.hands)


def may_call(state: LowScoreState, seat: int) -> bool:
    if seat in state.callers:
        return False
    # A person can call the moment that play begins, or that their turn ends. A computer is not asked then,
    # so it speaks with its cards still in hand, and the call takes effect at that same moment.
    computer = state.seating.seats[seat].level is not None
    ending = computer and state.held is not None and seat == state.player
    begun = state.phase == "play" or (computer and bool(state.hands[seat].looking))
    return begun and (state.options.calls == "any_time" or state.turns + ending >= len(state.hands))


def choices(state: LowScoreState, seat: int) -> list[LowScoreMove]:
    moves = _own_moves(state, seat) if seat in waiting_on(state) else []
    if may_call(state, seat):
        moves.append(Call())
    return moves


def _own_moves(state: LowScoreState, seat: int) -> list[LowScoreMove]:
    if state.stopped_by is not None:
        return [NoCall()]
    if state.phase == "results":
        return [CarryOn()]
    if state.phase == "play":
        if state.held is None:
            return [Draw()] if must_draw(state) else [Draw(), TakeDiscard()]
        if state.held.source == "discard":
            return [*SWAPS]
    if state.behind_curtain(seat):
        return [LiftCurtain()] if state.curtain_lifted is None else []
    if state.phase == "play":
        return [*SWAPS, Discard()]
    return [*LAYOUTS] if state.hands[seat].looking else [*LOOKS]


def check(state: LowScoreState, seat: int, move: LowScoreMove) -> None:
    """Raise `IllegalMove` unless the move can be made now."""
    if isinstance(move, StopPlay) and state.seating.shared_screen:
        move = Call()
    if move not in choices(state, seat):
        raise _why_not(state, seat, move)


def _why_not(state: LowScoreState, seat: int, move: LowScoreMove) -> IllegalMove:
    if isinstance(move, Call):
        early = state.phase == "play" and seat not in state.callers
        return IllegalMove("low.call_too_early" if early else "move.not_now")
    if state.stopped_by is not None:
        return IllegalMove("move.not_now")
    if seat not in waiting_on(state):
        return IllegalMove("move.not_your_turn")
    if isinstance(move, TakeDiscard) and state.phase == "play" and state.held is None:
        return IllegalMove("low.must_draw")
    if isinstance(move, Discard) and state.held and state.held.source == "discard":
        return IllegalMove("low.must_swap")
    return IllegalMove("move.not_now")
