"""The state of a game, and how moves change it."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove, Seating, places
from deckdice.games.core.rounds import CarryOn, readers, still_reading
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.moves import (
    AllPlaced,
    Gave,
    Give,
    NastyEvent,
    NastyMove,
    Place,
    Placed,
    Roll,
    Rolled,
)
from deckdice.games.nasty.options import NastyOptions

Phase = Literal["roll", "decide", "passed", "place", "results", "over"]


class NastyState(Struct, frozen=True):
    options: NastyOptions
    seating: Seating
    round: int  # from 1
    phase: Phase
    boards: tuple[Board, ...]
    roller: int
    actor: int  # the roller, or whoever was passed the digit
    digit: int | None = None
    history: tuple[tuple[int, ...], ...] = ()  # each finished round's scores, by seat
    reading: tuple[int, ...] = ()
    log: tuple[NastyEvent, ...] = ()  # this round's
    chosen: tuple[int | None, ...] = ()  # on the same roll, each seat's square: a secret until all have one
    target: int | None = None  # this round's, in units of the last square


def start(options: NastyOptions, seating: Seating, chance: Random) -> NastyState:
    return _roll_if_shared(open_round(options, seating, (), chance), chance)


def open_round(
    options: NastyOptions, seating: Seating, history: tuple[tuple[int, ...], ...], chance: Random
) -> NastyState:
    first = len(history) % len(seating.seats)
    boards = (Board.blank(options.squares),) * len(seating.seats)
    target = _draw_target(options, chance) if options.goal == "target" else None
    return NastyState(
        options, seating, len(history) + 1, "roll", boards, first, first, history=history, target=target
    )


def _draw_target(options: NastyOptions, chance: Random) -> int:
    """One that the die can make, and that can be missed on either side."""
    if (fixed := options.fixed_target()) is not None:
        return fixed
    digits = (chance.choice(options.faces[1:-1]), *chance.choices(options.faces, k=options.squares - 1))
    return Board(digits).value


def score(board: Board, target: int | None) -> int:
    return board.value if target is None else abs(board.value - target)


def receivers(boards: tuple[Board, ...], roller: int, pass_limit: int | None) -> list[int]:
    """The seats to which the roller may pass."""
    unfinished = [seat for seat, board in enumerate(boards) if seat != roller and not board.full]
    if pass_limit is None:
        return unfinished
    within_limit = [seat for seat in unfinished if len(boards[seat].passed) < pass_limit]
    return unfinished if not within_limit and boards[roller].full else within_limit


def ranked(options: NastyOptions, scores: Sequence[int]) -> tuple[int, ...]:
    """Places, for a round's scores or for totals."""
    if options.goal == "average":
        count, total = len(scores), sum(scores)
        return places([abs(each * count - total) for each in scores])
    return places([-each if options.goal == "largest" else each for each in scores])


def waiting_on(state: NastyState) -> tuple[int, ...]:
    if state.phase == "place":
        return tuple([seat for seat, square in enumerate(state.chosen) if square is None])
    return state.reading if state.phase in ("results", "over") else (state.actor,)


def choices(state: NastyState, seat: int) -> list[NastyMove]:
    if seat not in waiting_on(state):
        return []
    if state.phase == "results":
        return [CarryOn()]
    if state.phase == "roll":
        return [Roll()]
    moves: list[NastyMove] = [Place(square) for square in state.boards[seat].empty_squares]
    if state.phase == "decide":
        moves += [Give(to) for to in receivers(state.boards, seat, state.options.most_passed)]
    return moves


def apply(state: NastyState, seat: int, move: NastyMove, chance: Random) -> NastyState:
    if move not in choices(state, seat):
        raise _why_not(state, seat, move)
    if isinstance(move, CarryOn):
        return _roll_if_shared(_carry_on(state, seat, chance), chance)
    if isinstance(move, Roll):
        return rolled(state, chance.choice(state.options.faces))
    assert state.digit is not None
    if isinstance(move, Give):
        gave = Gave(seat, state.digit, move.to)
        return replace(state, phase="passed", actor=move.to, log=(*state.log, gave))
    if state.phase == "place":
        return _roll_if_shared(_choose(state, seat, state.digit, move.square), chance)
    return _place(state, Placed(seat, state.digit, move.square))


def rolled(state: NastyState, digit: int) -> NastyState:
    state = replace(state, phase="decide", digit=digit, log=(*state.log, Rolled(state.roller, digit)))
    if state.options.style == "same_roll":
        return replace(state, phase="place", chosen=(None,) * len(state.boards))
    return state


def _roll_if_shared(state: NastyState, chance: Random) -> NastyState:
    """The one die for all rolls itself, so that nobody waits for a roller."""
    if state.phase == "roll" and state.options.style == "same_roll":
        return rolled(state, chance.choice(state.options.faces))
    return state


def _choose(state: NastyState, seat: int, digit: int, square: int) -> NastyState:
    chosen = (*state.chosen[:seat], square, *state.chosen[seat + 1 :])
    squares = tuple([each for each in chosen if each is not None])
    if len(squares) < len(chosen):
        return replace(state, chosen=chosen)
    boards = [board.write(at, digit, passed=False) for board, at in zip(state.boards, squares, strict=True)]
    return _end_turn(state, tuple(boards), AllPlaced(digit, squares))


def _place(state: NastyState, placed: Placed) -> NastyState:
    board = state.boards[placed.seat].write(placed.square, placed.digit, passed=state.phase == "passed")
    return _end_turn(state, (*state.boards[: placed.seat], board, *state.boards[placed.seat + 1 :]), placed)


def _end_turn(state: NastyState, boards: tuple[Board, ...], event: NastyEvent) -> NastyState:
    roller = (state.roller + 1) % len(boards)
    log = (*state.log, event)
    state = replace(
        state, phase="roll", boards=boards, roller=roller, actor=roller, digit=None, log=log, chosen=()
    )
    if not all(board.full for board in boards):
        return state
    history = (*state.history, tuple(score(board, state.target) for board in boards))
    return replace(state, phase="results", history=history, reading=readers(state.seating))


def _carry_on(state: NastyState, seat: int, chance: Random) -> NastyState:
    if reading := still_reading(state.reading, seat, state.seating):
        return replace(state, reading=reading)
    if state.round == state.options.rounds:
        return replace(state, phase="over", reading=())
    return open_round(state.options, state.seating, state.history, chance)


def _why_not(state: NastyState, seat: int, move: NastyMove) -> IllegalMove:
    if seat not in waiting_on(state):
        return IllegalMove("move.not_your_turn")
    if isinstance(move, Place) and state.digit is not None:
        return IllegalMove("nasty.square_taken")
    if isinstance(move, Give) and state.options.style != "nasty":
        return IllegalMove("nasty.no_passing")
    if isinstance(move, Give) and state.phase == "passed":
        return IllegalMove("nasty.must_take")
    if isinstance(move, Give) and state.phase == "decide":
        return IllegalMove("nasty.cannot_pass")
    return IllegalMove("move.not_now")
