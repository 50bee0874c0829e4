"""Fetching a room from storage, whole or as far as it has changed."""

import logging
from contextlib import suppress

from msgspec import Struct

from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.runtime import records, repair
from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.runtime.workers import COMPUTERS
from deckdice.storage.interface import Conflict, Storage, Unavailable

log = logging.getLogger(__name__)

REPAIRS_TRIED = 3


class Copy(Struct, frozen=True):
    snapshot: Snapshot
    versions: dict[str, int]


async def fetch(storage: Storage, code: str, context: Context, known: Copy | None = None) -> Copy | None:
    """None if there is no such room. Damage is repaired in storage before anybody sees it."""
    for _ in range(REPAIRS_TRIED):
        rows = await storage.load(code, known.versions if known else {})
        if not rows:
            return None
        versions = {row.part: row.version for row in rows}
        if known and versions == known.versions:
            return known
        snapshot, lost_desks = records.read(rows, known.snapshot if known else None)
        if known and not lost_desks and not repair.missing(snapshot):
            return Copy(snapshot, versions)
        repaired = await COMPUTERS.run(code, repair.repair, snapshot, context, lost_desks)
        if not (parts := records.parts(repaired)):
            return Copy(snapshot, versions)
        with suppress(Conflict):
            await storage.commit(code, records.writes(parts, versions))
            note_repair()
    raise Unavailable("a damaged room could not be repaired")


def note_repair() -> None:
    COUNTERS.repairs += 1
    log.error("A damaged table or desk has been started again")


def difference(before: Snapshot, after: Snapshot) -> Change:
    """A part that has not been read again is the same object in both."""
    return Change(
        None if after.room is before.room else after.room,
        {
            number: after.tables.get(number)
            for number in before.tables.keys() | after.tables.keys()
            if after.tables.get(number) is not before.tables.get(number)
        },
        {player: desk for player, desk in after.desks.items() if desk is not before.desks.get(player)},
    )
