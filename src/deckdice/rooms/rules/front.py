"""A game played from the front: the teacher makes every move, and may undo it or fix the luck."""

from random import Random
from typing import Any, assert_never

from msgspec.structs import replace

from deckdice.games.core.playing import apply_move, decision_for
from deckdice.games.core.rounds import CarryOn
from deckdice.games.core.teaching import CanBeTaught, Position, Teaching
from deckdice.rooms.model import actions
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.model.wall import Front
from deckdice.rooms.rules.play import read_move
from deckdice.wording.messages import Refusal

MOST_KEPT = 40  # positions, for undoing


def teaching_of(snapshot: Snapshot) -> Teaching[Any, Any]:
    if not isinstance(snapshot.game, CanBeTaught):
        raise Refusal("move.not_now")
    return snapshot.game.teaching


def started(snapshot: Snapshot, action: actions.StartFront, chance: Random) -> Front:
    teaching = teaching_of(snapshot)
    if action.way not in teaching.ways:
        raise Refusal("move.not_now")
    options = snapshot.game.read_options(snapshot.room.plan.options)
    state = teaching.start(options, action.way, action.setup, chance)
    return Front(
        action.way,
        (Position(state, revealed=teaching.shown_in_setup if action.setup else 0),),
        chance.getrandbits(31),
    )


def decision(snapshot: Snapshot, front: Front, move: Any = None) -> str:
    return f"{front.number}.{decision_for(snapshot.game, front.positions[-1].state, move)}"


def after(snapshot: Snapshot, action: actions.FrontAction, chance: Random) -> Front:
    front, teaching = snapshot.wall.front, teaching_of(snapshot)
    move = read_move(snapshot.game, action.move) if isinstance(action, actions.FrontMove) else None
    if front is None or action.decision != decision(snapshot, front, move):
        raise Refusal("move.stale")
    now = front.positions[-1]
    match action:
        case actions.FrontUndo():
            return replace(front, positions=front.positions[:-1] or (now,), number=front.number + 1)
        case actions.FrontMove(seat):
            then = _moved(snapshot, now, seat, move, chance)
        case actions.FrontOutcome(_, outcome):
            outcomes = teaching.outcomes(now.state)
            if not outcomes or outcome not in (None, *outcomes):
                raise Refusal("move.not_now")
            then = replace(now, state=teaching.with_outcome(now.state, outcome or chance.choice(outcomes)))
        case actions.FrontReveal(_, count):
            then = replace(now, revealed=min(count, len(teaching.reveals(now.state))))
        case _:
            assert_never(action)
    return front if then == now else replace(front, positions=(*front.positions, then)[-MOST_KEPT:])


def _moved(snapshot: Snapshot, now: Position, seat: int, move: Any, chance: Random) -> Position:
    game = snapshot.game
    if seat >= len(game.scores(now.state).totals):
        raise Refusal("move.not_your_turn")
    applied = apply_move(game, now.state, seat, move, chance, now.work)
    state = applied.state
    if not isinstance(move, CarryOn):
        return replace(now, state=state, work=applied.work)
    while (waiting := game.waiting_on(state)) and move in game.choices(state, waiting[0]):
        state = game.apply(state, waiting[0], move, chance)
    return Position(state)
