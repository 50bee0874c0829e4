"""Which decisions are too long for the event loop, and how much of the room their worker needs."""

from contextlib import suppress
from typing import NamedTuple

from deckdice.games.core.extras import HasPuzzles
from deckdice.rooms.model import actions
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.play import read_move
from deckdice.rooms.runtime.queues import COMPUTERS, FIRST_DEALS, ODDS, SOLVER, WorkQueue
from deckdice.wording.messages import Refusal

MayDeal = actions.PlayFriendly | actions.RestartTable | actions.WallAction | actions.MoveOn


class LongWork(NamedTuple):
    queue: WorkQueue
    snapshot: Snapshot


def for_action(device: str, action: actions.Action, snapshot: Snapshot) -> LongWork | None:
    game = snapshot.game
    if isinstance(action, actions.AskClass):
        return LongWork(ODDS, snapshot)
    if isinstance(action, actions.Start):
        # In any game, so that when a whole school starts together, moves are made between its classes.
        return LongWork(FIRST_DEALS, snapshot)
    if not isinstance(game, HasPuzzles):
        return None
    if isinstance(action, actions.MakeMove):
        caller = snapshot.caller(device)
        table = None if caller.table is None else snapshot.tables.get(caller.table)
        with suppress(Refusal):  # which is for the decision itself to give
            if table and game.searches(table.state, action.seat, read_move(snapshot.game, action.move)):
                return LongWork(SOLVER, snapshot.at_table(caller.table, caller.players))
    return LongWork(SOLVER, snapshot) if isinstance(action, MayDeal) else None


def for_due_work(number: int | None, snapshot: Snapshot) -> LongWork:
    return LongWork(COMPUTERS, snapshot if number is None else snapshot.at_table(number))
