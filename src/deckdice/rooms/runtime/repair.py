"""Finding a damaged table, and starting it again so that its pupils can play and its room goes on."""

import logging
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from deckdice.rooms.model.actions import MakeMove
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import Change, Desk
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules.matches import open_tables
from deckdice.rooms.rules.play import carry_out_due, make_move
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.table import TableViewer
from deckdice.wording.messages import Refusal

log = logging.getLogger(__name__)

MOVES_TRIED = 24


def missing(snapshot: Snapshot) -> set[int]:
    """The tables that have players and no game, or a game and no players."""
    room = snapshot.room
    return set(range(len(room.groups) if room.started else 0)) ^ snapshot.tables.keys()


def repair(
    snapshot: Snapshot, context: Context, lost_desks: Collection[int] = (), suspect: int | None = None
) -> Change:
    """No change if all is well. Every table is looked at, and moves are tried at the `suspect` too."""
    room, absent = snapshot.room, missing(snapshot)
    change = Change(room, {}, {player: Desk() for player in lost_desks})
    for number in absent | snapshot.tables.keys():
        if number in absent and number in snapshot.tables:
            change.tables[number] = None
        elif number in absent or not _sound(snapshot, number, context, number == suspect):
            for player in room.groups[number].players:
                if player in snapshot.desks:
                    desk = snapshot.desks[player]
                    change.desks[player] = Desk(evidence=desk.evidence, receipts=desk.receipts)
            # If the fault was in somebody's private work, losing that is enough.
            if number in absent or not _sound(snapshot.after(change), number, context, number == suspect):
                table = open_tables(room, [number], context, {})[number]
                stopped = any(other.stopped for other in snapshot.tables.values())
                change.tables[number] = table and replace(table, stopped=stopped)
    return change if change.tables or change.desks else Change()


def _sound(snapshot: Snapshot, number: int, context: Context, try_moves: bool) -> bool:
    alone = replace(snapshot, tables={number: snapshot.tables[number]})
    try:
        viewer = TableViewer(alone, number, Overview(alone), context)
        offered = [
            choice
            for seat, player in enumerate(alone.register.seated[number])
            if player.device
            for choice in viewer.from_seats((seat,))[1]
        ]
        if try_moves:
            carry_out_due(alone, number, context)
            # Only moves that the game itself offers, so that nothing a pupil types can restart a table.
            for choice in context.chance.sample(offered, min(len(offered), MOVES_TRIED)):
                if isinstance(choice, MakeMove):
                    _try(alone, number, choice, context)
    except Exception:
        log.exception("A table is damaged")
        return False
    return True


def _try(snapshot: Snapshot, number: int, choice: MakeMove, context: Context) -> None:
    with suppress(Refusal):
        make_move(snapshot, Caller("", table=number, seats=(choice.seat,)), choice, context)
