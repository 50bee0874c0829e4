"""Remembering action ids, so that a retry counts once.

A receipt is stored inside a part that the action rewrote, so the two can never come apart. An action
older than the receipts kept still names a decision that has passed, and is refused as stale.
"""

from hashlib import blake2b
from typing import TypeVar

from msgspec.structs import replace

from deckdice.rooms.model.parts import Change, Desk, Room, Table
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.model.wall import Wall

Part = TypeVar("Part", Room, Table, Desk, Wall)

SIZE = 6
KEPT = 256


def receipt_for(device: str, action_id: str) -> bytes:
    return blake2b(f"{device} {action_id}".encode(), digest_size=SIZE).digest()


def already_done(snapshot: Snapshot, caller: Caller, receipt: bytes) -> bool:
    tables = snapshot.tables if caller.host else () if caller.table is None else (caller.table,)
    kept = [snapshot.room.receipts, snapshot.wall.receipts]
    kept += [snapshot.tables[number].receipts for number in tables if number in snapshot.tables]
    for player in caller.players:
        kept.append(snapshot.desk(player).receipts)
    return receipt in b"".join(kept)


def stamped(change: Change, receipt: bytes) -> Change:
    """With the receipt in one of the parts that it rewrites."""
    if change.room:
        return replace(change, room=_stamp(change.room, receipt))
    if change.wall:
        return replace(change, wall=_stamp(change.wall, receipt))
    for player, desk in change.desks.items():
        if desk:
            return replace(change, desks=change.desks | {player: _stamp(desk, receipt)})
    for number, table in change.tables.items():
        if table:
            return replace(change, tables=change.tables | {number: _stamp(table, receipt)})
    return change


def _stamp(part: Part, receipt: bytes) -> Part:
    return replace(part, receipts=(part.receipts + receipt)[-SIZE * KEPT :])
