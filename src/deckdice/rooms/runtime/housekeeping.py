"""What goes on without being asked: clocks, expiry, and picking up due work that nobody is doing."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from deckdice.rooms.model.context import HOUR
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.runtime.directory import Directory
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.storage.interface import Unavailable

log = logging.getLogger(__name__)

IDLE_IN_MEMORY = 60.0  # seconds for which a room that nobody is using stays loaded
Chore = Callable[[], Awaitable[None]]


class Housekeeping:
    def __init__(self, directory: Directory) -> None:
        self._directory, self._storage, self._timing = directory, directory.storage, directory.timing
        self._kept_until: WeakKeyDictionary[LiveRoom, float] = WeakKeyDictionary()
        self._clock = directory.clock
        self._loops: list[asyncio.Task[None]] = []
        self.rooms_stored = 0
        self.hourly: list[Chore] = []  # for others to add to

    async def start(self) -> None:
        await _attempt(self._expire)
        await _attempt(self._pick_up_due_work)
        timing = self._timing
        chores: list[tuple[float, Chore]] = [
            (timing.tick, self._tick),
            (timing.scan_every, self._expire),
            (timing.scan_every, self._look_after_loaded_rooms),
            (timing.scan_every, self._pick_up_due_work),
        ]
        for chore in self.hourly:
            await _attempt(chore)
            chores.append((HOUR, chore))
        if peers := self._directory.peers:
            chores += [(timing.report_every, peers.share_presence), (timing.scan_every, peers.catch_up)]
        self._loops = [asyncio.create_task(_repeat(*chore)) for chore in chores]

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._loops, return_exceptions=True)

    async def _tick(self) -> None:
        for room in list(self._directory.live.values()):
            await _attempt(room.wait_at_home)
            if room.watchers:
                room.tick()
                # Its screens are sent now, and moves get their turn before the next room's.
                await asyncio.sleep(0)

    async def _expire(self) -> None:
        # In this order, so that a sleep at any point is allowed for before anything is deleted.
        now = time.time()
        await self._clock.advance()
        for code in await self._storage.delete_expired(now):
            await self._directory.forget(code)
        self.rooms_stored = await self._storage.count()

    async def _look_after_loaded_rooms(self) -> None:
        for room in list(self._directory.live.values()):
            await self._put_off_expiry(room)
            self._unload_if_idle(room)

    async def _pick_up_due_work(self) -> None:
        # Among several nodes, work is left to the one that set it until it is late.
        horizon = -self._timing.report_every if self._directory.peers else self._timing.scan_every
        for code in await self._storage.due(self._clock.now() + horizon):
            await _attempt(partial(self._directory.find, code))

    async def _put_off_expiry(self, room: LiveRoom) -> None:
        at_home = room.snapshot.room.kind == "home"
        if at_home:
            used, keep = room.changed_at, self._timing.keep_home
            # A damaged game is dealt with when it is next shown, and must not stop other rooms expiring.
            with suppress(Exception):
                keep = self._timing.keep_finished_home if room.snapshot.finished else keep
        else:
            used, keep = room.presence.last_seen(self._clock.now()), self._timing.keep_class
        # Writing a little ahead saves a write for every visit.
        slack = min(60, keep / 10)
        if used is None or 0 <= self._kept_until.get(room, 0) - (used + keep) <= slack + 1:
            return
        if at_home and room.shared:
            # The game may have been started again on another node, and must not be cut short.
            try:
                await room.catch_up()
            except (NoSuchRoom, Unavailable):
                return
            if room.changed_at != used:
                return
        await self._storage.keep_until(
            room.code, self._clock.by_the_wall(used + keep + slack), shorten=at_home
        )
        self._kept_until[room] = used + keep + slack

    def _unload_if_idle(self, room: LiveRoom) -> None:
        now = self._clock.now()
        idle = now - max(room.presence.last_seen(now) or 0, room.asked_for_at) > IDLE_IN_MEMORY
        if room.closed or (idle and not self._directory.due_work.busy_with(room.code)):
            self._directory.unload(room)


async def _repeat(interval: float, chore: Chore) -> None:
    while True:
        await asyncio.sleep(interval)
        await _attempt(chore)


async def _attempt(chore: Callable[[], Awaitable[object]]) -> None:
    try:
        await chore()
    except NoSuchRoom:
        pass
    except Unavailable as error:
        log.error("The database is unavailable: %s", error)
    except Exception:
        log.exception("Housekeeping failed, and will be tried again")
