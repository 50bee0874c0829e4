"""Fetching a room from storage, whole or as far as it has changed."""

from msgspec import Struct

from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.runtime import records
from deckdice.rooms.runtime.damage import find_damage
from deckdice.rooms.runtime.queues import READING
from deckdice.storage.interface import Storage


class Copy(Struct, frozen=True):
    snapshot: Snapshot
    versions: dict[str, int]


async def fetch(storage: Storage, code: str, context: Context, known: Copy | None = None) -> Copy | None:
    """None if there is no such room. Damaged tables are set aside before anybody sees them."""
    reusable = known if known and not known.snapshot.damaged else None
    rows = await storage.load(code, reusable.versions if reusable else {})
    if not rows:
        return None
    versions = {row.part: row.version for row in rows}
    if known and versions == known.versions:
        return known
    snapshot, lost_desks = records.read(rows, reusable.snapshot if reusable else None)
    if (
        reusable
        and not lost_desks
        and len(snapshot.tables) == snapshot.room.started * len(snapshot.room.groups)
    ):
        return Copy(snapshot, versions)
    return Copy(
        snapshot.setting_aside(await READING.run(code, find_damage, snapshot, context, lost_desks)),
        versions,
    )


def difference(before: Snapshot, after: Snapshot) -> Change:
    """A part that has not been read again is the same object in both."""
    return Change(
        None if after.room is before.room and after.damaged == before.damaged else after.room,
        {
            number: after.tables.get(number)
            for number in before.tables.keys() | after.tables.keys()
            if after.tables.get(number) is not before.tables.get(number)
        },
        {player: desk for player, desk in after.desks.items() if desk is not before.desks.get(player)},
        None if after.wall is before.wall else after.wall,
    )
