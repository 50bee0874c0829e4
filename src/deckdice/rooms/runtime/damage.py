"""Finding the tables that cannot be read or played, so that the rest of their room can go on.

The fault may be in our code, and gone in the next release. So this changes nothing that is stored.
"""

import logging
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from deckdice.rooms.model.actions import MakeMove
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.snapshot import Caller, Damage, Snapshot
from deckdice.rooms.rules.play import carry_out_due, make_move
from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.table import TableViewer
from deckdice.wording.messages import Refusal

log = logging.getLogger(__name__)

MOVES_TRIED = 24


def find_damage(
    snapshot: Snapshot, context: Context, lost_desks: Collection[int] = (), suspect: int | None = None
) -> dict[int, Damage]:
    """Every table is looked at, and moves are tried at the `suspect` too."""
    found = {}
    for number, group in enumerate(snapshot.room.groups if snapshot.room.started else ()):
        table, try_moves = snapshot.tables.get(number), number == suspect
        if table and _sound(snapshot, number, context, try_moves):
            if lost := tuple(player for player in group.players if player in lost_desks):
                found[number] = Damage(table, lost)
        elif number not in snapshot.damaged:
            only_desks = table and _sound(replace(snapshot, desks={}), number, context, try_moves)
            found[number] = Damage(table if only_desks else None, group.players)
    if found:
        COUNTERS.repairs += len(found)
        log.error("A damaged table is waiting to be restarted")
    return found


def _sound(snapshot: Snapshot, number: int, context: Context, try_moves: bool) -> bool:
    alone = replace(snapshot, tables={number: snapshot.tables[number]})
    try:
        viewer = TableViewer(alone, number, Overview(alone), context)
        offered = [
            choice
            for seat, player in enumerate(alone.register.seated[number])
            if player.device
            for choice in viewer.from_seats(Caller("", table=number, seats=(seat,)))[1]
        ]
        if try_moves:
            carry_out_due(number, alone, context)
            # Only moves that the game itself offers, so that nothing a pupil types can stop a table.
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
