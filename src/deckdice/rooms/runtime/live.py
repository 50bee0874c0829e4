"""A room in memory, and the one path by which it changes: decide, store, and only then tell anyone."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import matches
from deckdice.rooms.runtime import loading, records
from deckdice.rooms.runtime.clock import Clock
from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.runtime.damage import find_damage
from deckdice.rooms.runtime.long_work import LongWork
from deckdice.rooms.runtime.notifier import Notifier
from deckdice.rooms.runtime.queues import READING
from deckdice.rooms.runtime.watchers import Watch, Watchers
from deckdice.rooms.views.room import Viewer
from deckdice.rooms.views.shapes import EncodedView
from deckdice.storage.interface import Conflict, SharedStorage, Storage, Unavailable, Write

log = logging.getLogger(__name__)

INSTANT = 0.01  # seconds within which views agree on who is offline or late

Decide = Callable[[Snapshot, Context], Change]
Apart = Callable[[Snapshot], LongWork | None]
OnChange = Callable[["LiveRoom", Change, bool], None]  # the last is whether this node made the change


class LiveRoom:
    def __init__(
        self, copy: loading.Copy, storage: Storage, timing: Timing, clock: Clock, on_change: OnChange
    ) -> None:
        self.clock = clock
        self._storage, self._timing, self._on_change = storage, timing, on_change
        self.snapshot, self._versions = copy.snapshot, copy.versions
        self.code = self.snapshot.room.code
        self.shared = isinstance(storage, SharedStorage)
        self.presence = Presence(self.clock.now())
        self.watchers = Watchers()
        self.used = asyncio.Event()  # set when it is asked for or changed
        self.changed_at: float | None = None
        self.closed = False
        self._notifier = Notifier(self.watchers, timing)
        self._viewer: Viewer | None = None
        self._viewer_until = 0.0
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._reading = asyncio.Lock()
        self._reads_begun = self._reads_done = 0
        self._database_error: str | None = None
        self._checking: asyncio.Task[bool] | None = None

    def context(self) -> Context:
        return Context(self.clock.now(), self._timing, self.presence)

    def current(self) -> Snapshot:
        if self.closed:
            raise NoSuchRoom("room.closed")
        if self._database_error is not None:
            raise Unavailable(self._database_error)
        return self.snapshot

    def view(self, device: str) -> EncodedView:
        snapshot, viewer = self.current(), self._viewer
        caller = snapshot.caller(device)
        try:
            if not (viewer and viewer.snapshot is snapshot and time.monotonic() < self._viewer_until):
                viewer = self._viewer = Viewer(snapshot, self._notifier.overview(snapshot), self.context())
                self._viewer_until = time.monotonic() + INSTANT
            view = viewer.view(caller)
        except Exception:
            self._suspect_damage()
            raise Unavailable("a room is being checked for damage") from None
        self.watchers.shown[device] = view.version
        return view

    @contextmanager
    def watching(self, device: str, watch: Watch) -> Iterator[None]:
        self.watchers.add(device, watch)
        self.presence.connect(device)
        try:
            yield
        finally:
            self.watchers.discard(device, watch)
            self.presence.disconnect(device, self.clock.now())

    async def change(self, decide: Decide, long_work: Apart | None = None) -> bool:
        """Carry out `decide`, again if what it rewrites has changed meanwhile. False if it changes nothing.

        Only the parts that it rewrites are locked, so tables, and pupils' desks, never wait for each other.
        """
        held: dict[str, asyncio.Lock] = {}
        overtaken = False  # as when a whole class moves at one table, and each must wait for the last
        try:
            while True:
                snapshot, versions, context = self.current(), self._versions, self.context()
                if long := long_work and long_work(snapshot):
                    change = await long.queue.run(self.code, decide, long.snapshot, context)
                else:
                    change = decide(snapshot, context)
                parts = records.parts(change)
                if not parts:
                    return False
                if not parts.keys() <= held.keys():
                    await self._lock(held, parts.keys() | held.keys())
                latest = self._versions
                if latest is not versions and any(latest.get(p) != versions.get(p) for p in ("room", *parts)):
                    overtaken = True
                    continue
                writes = records.writes(parts, versions)
                try:
                    await self._storage.commit(self.code, writes, urgent=overtaken)
                except Conflict:
                    COUNTERS.conflicts += 1
                    await self.catch_up()
                    continue
                if self.shared:
                    # Reading it back puts this change in its true order among those of other nodes.
                    await self.catch_up()
                    self._on_change(self, change, True)
                else:
                    self._adopt(change, self.snapshot.after(change), self._versions_after(writes), True)
                return True
        finally:
            for lock in held.values():
                lock.release()

    async def catch_up(self) -> None:
        """Take in all that was stored before this call. Callers that arrive together share one read."""
        begun = self._reads_begun
        async with self._reading:
            if self._reads_done <= begun:
                self._reads_begun += 1
                await self._read()
                self._reads_done = self._reads_begun
        self.current()

    async def wait_at_home(self) -> None:
        if self.snapshot.room.kind == "home":
            # Another node may have the page, and takes a moment to say so.
            wait = self._timing.home_wait + self._timing.shown_offline * self.shared
            if await self.change(partial(matches.wait_at_home, wait=wait)):
                self.presence.watched = True  # so that a glance from the home page does not set it going

    async def set_damage_aside(self, suspect: int | None = None) -> bool:
        """After something has failed: whether a table was found to be damaged."""
        try:
            found = await READING.run(self.code, find_damage, self.snapshot, self.context(), (), suspect)
        except Exception:
            log.exception("A room could not be checked for damage")
            return False
        if found:
            change = Change(self.snapshot.room, dict.fromkeys(found))
            self._adopt(change, self.snapshot.setting_aside(found), self._versions, True)
        return bool(found)

    def close(self) -> None:
        self.closed = True
        self.used.set()
        self.watchers.wake_all()

    def tick(self) -> None:
        self._viewer = None
        try:
            self._notifier.tick(self.snapshot, self.context())
        except Exception:
            self._suspect_damage()

    def _suspect_damage(self) -> None:
        log.exception("A room could not be shown")
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self.set_damage_aside())

    async def _read(self) -> None:
        known = loading.Copy(self.snapshot, self._versions)
        try:
            latest = await loading.fetch(self._storage, self.code, self.context(), known)
        except NoSuchRoom:
            latest = None
        except Unavailable as error:
            if not self.shared:
                raise
            # Other nodes may be playing on, so devices are sent away to try them.
            self._database_error = str(error)
            self.watchers.wake_all()
            return
        self._database_error = None
        if latest is None:
            self.close()
        elif latest is not known and self._versions is known.versions:
            if latest.snapshot.register is not known.snapshot.register:
                # Whoever has just come in by another node is here, though that node has yet to say so.
                for device in latest.snapshot.register.callers.keys() - known.snapshot.register.callers:
                    self.presence.see(device, self.clock.now())
            change = loading.difference(known.snapshot, latest.snapshot)
            self._adopt(change, latest.snapshot, latest.versions, False)

    async def _lock(self, held: dict[str, asyncio.Lock], parts: set[str]) -> None:
        """Locks are always taken in one order, so two changes can never wait for each other."""
        while held:
            held.popitem()[1].release()
        for part in sorted(parts):
            await self._locks[part].acquire()
            held[part] = self._locks[part]

    def _versions_after(self, writes: list[Write]) -> dict[str, int]:
        versions = self._versions.copy()
        for write in writes:
            if write.data is None:
                versions.pop(write.part, None)
            else:
                versions[write.part] = write.version
        return versions

    def _adopt(self, change: Change, snapshot: Snapshot, versions: dict[str, int], own: bool) -> None:
        before = self.snapshot
        self.snapshot, self._versions, self.changed_at = snapshot, versions, self.clock.now()
        self.used.set()
        try:
            self._notifier.changed(before, snapshot, change, self.changed_at)
        except Exception:
            self._suspect_damage()
        self._on_change(self, change, own)
