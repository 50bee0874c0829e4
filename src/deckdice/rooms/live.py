"""A room in memory, and the one path by which it changes: decide, store, and only then tell anyone."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from deckdice.rooms import records
from deckdice.rooms.audience import Audience, Watch
from deckdice.rooms.context import Context, Presence, Timing
from deckdice.rooms.errors import NoSuchRoom
from deckdice.rooms.model import Change
from deckdice.rooms.room_view import Encoded, encoded, room_view
from deckdice.rooms.snapshot import Snapshot
from deckdice.rooms.stalls import stalled
from deckdice.rooms.standings import Standings, public_scores
from deckdice.rooms.table_view import offline
from deckdice.storage.interface import Conflict, Row, Storage, Write

Decide = Callable[[Snapshot, Context], Change]


class LiveRoom:
    def __init__(
        self,
        rows: list[Row],
        storage: Storage,
        timing: Timing,
        on_change: Callable[["LiveRoom", Change], None],
    ) -> None:
        self._storage, self._timing, self._on_change = storage, timing, on_change
        self.snapshot = records.read(rows)
        self.code = self.snapshot.room.code
        self.presence = Presence(time.time())
        self.audience = Audience()
        self.changed_at: float | None = None
        self.closed = False
        self._versions = {row.part: row.version for row in rows}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._standings: Standings | None = None
        self._waits: dict[int | None, object] = {}
        self._news_for_all = self._news_for_teacher = False

    def context(self) -> Context:
        return Context(time.time(), self._timing, self.presence)

    def current(self) -> Snapshot:
        if self.closed:
            raise NoSuchRoom("room.closed")
        return self.snapshot

    def view(self, device: str) -> Encoded:
        snapshot = self.current()
        if self._standings is None:
            self._standings = Standings(snapshot)
        return encoded(room_view(snapshot, snapshot.caller(device), self._standings, self.context()))

    @contextmanager
    def watching(self, device: str) -> Iterator[Watch]:
        watch = Watch()
        self.audience.add(device, watch)
        self.presence.connect(device)
        try:
            yield watch
        finally:
            self.audience.discard(device, watch)
            self.presence.disconnect(device, time.time())

    async def change(self, decide: Decide, *, slow: bool = False) -> None:
        """Carry out `decide`, which may be called again if what it rewrites has changed meanwhile.

        Only the parts that it rewrites are locked, so tables, and pupils' desks, never wait for each other.
        """
        held: dict[str, asyncio.Lock] = {}
        try:
            while True:
                snapshot, versions, context = self.current(), self._versions, self.context()
                change = (
                    await asyncio.to_thread(decide, snapshot, context) if slow else decide(snapshot, context)
                )
                parts = records.parts(change)
                if not parts:
                    return
                if not parts.keys() <= held.keys():
                    await self._lock(held, parts.keys() | held.keys())
                if any(self._versions.get(part) != versions.get(part) for part in ("room", *parts)):
                    continue
                writes = records.writes(parts, versions)
                try:
                    await self._storage.commit(self.code, writes)
                except Conflict:
                    await self.reload()
                else:
                    self._adopt(change, writes)
                    return
        finally:
            for lock in held.values():
                lock.release()

    async def reload(self) -> None:
        rows = await self._storage.load(self.code)
        if not rows:
            self.close()
            return
        self.snapshot, self._versions = records.read(rows), {row.part: row.version for row in rows}
        self._standings = None
        self.audience.wake_all()
        self._on_change(self, Change(self.snapshot.room, dict(self.snapshot.tables)))

    def close(self) -> None:
        self.closed = True
        self.audience.wake_all()

    def tick(self) -> None:
        """Pass on what time alone has changed, and the news that was held back to be sent together."""
        snapshot, context = self.snapshot, self.context()
        for number in snapshot.tables:
            if self._differs(
                number, (offline(snapshot, number, context), stalled(snapshot, number, context))
            ):
                self._wake_table(number)
        absent = [
            p.id for p in snapshot.room.players if context.absent_for(p.device) >= self._timing.shown_offline
        ]
        if self._news_for_all:
            self.audience.wake_all()
        elif self._differs(None, absent) or self._news_for_teacher:
            self.audience.wake(snapshot.register.overseers)
        self._news_for_all = self._news_for_teacher = False

    def _differs(self, key: int | None, value: object) -> bool:
        before, self._waits[key] = self._waits.get(key), value
        return before != value

    async def _lock(self, held: dict[str, asyncio.Lock], parts: set[str]) -> None:
        """Locks are always taken in one order, so two changes can never wait for each other."""
        while held:
            held.popitem()[1].release()
        for part in sorted(parts):
            await self._locks[part].acquire()
            held[part] = self._locks[part]

    def _adopt(self, change: Change, writes: list[Write]) -> None:
        snapshot = self.snapshot = self.snapshot.after(change)
        self._versions = self._versions.copy()
        for write in writes:
            if write.data is None:
                self._versions.pop(write.part, None)
            else:
                self._versions[write.part] = write.version
        self.changed_at = time.time()
        if change.room:
            self._standings = None
            self.audience.wake_all()
        else:
            for number in change.tables:
                self._wake_table(number)
                self._check_standings(number)
            self.audience.wake(snapshot.register.players[player].device for player in change.desks)
        self._on_change(self, change)

    def _check_standings(self, number: int) -> None:
        known, snapshot = self._standings, self.snapshot
        over = snapshot.is_over(snapshot.tables[number])
        if known is None or over or known.scores[number] != public_scores(snapshot, number):
            self._standings, self._news_for_all = None, True

    def _wake_table(self, number: int) -> None:
        self.audience.wake(player.device for player in self.snapshot.register.seated[number])
        self._news_for_teacher = True
