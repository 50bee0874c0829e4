"""Joining a whole class in the middle of a game on the same roll."""

from statistics import median_low

from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove, Seat
from deckdice.games.nasty.board import commonest
from deckdice.games.nasty.rules import NastyState, score


def add_seat(state: NastyState) -> NastyState:
    """What was missed is filled in from the middle of the class, which is neither a gift nor a handicap."""
    if state.phase == "over" or state.options.style != "same_roll":
        raise IllegalMove("move.not_now")
    board = commonest(state.boards)
    missed = [median_low(scores) for scores in state.history]
    if state.phase == "results":
        missed[-1] = score(board, state.target)
    return replace(
        state,
        seating=replace(state.seating, seats=(*state.seating.seats, Seat())),
        boards=(*state.boards, board),
        history=tuple((*scores, own) for scores, own in zip(state.history, missed, strict=True)),
        chosen=(*state.chosen, None) if state.phase == "place" else (),
    )
