"""Looking after one loaded room. It ticks only while it is in use, so rooms that are left cost nothing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from deckdice.rooms.model.context import Timing
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.runtime.chores import attempt
from deckdice.rooms.runtime.due_work import DueWork
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.storage.interface import Storage, Unavailable

# On an idle server, timers are closer than this many seconds. Windows' clock moves in steps of 16 ms.
LATE = 0.003 + 2 * time.get_clock_info("monotonic").resolution
SLOWED = 3  # ticks to the next, after one that was late


class Upkeep:
    def __init__(
        self, room: LiveRoom, due_work: DueWork, storage: Storage, timing: Timing, unload: Callable[[], None]
    ) -> None:
        self._room, self._due_work, self._storage, self._timing = room, due_work, storage, timing
        self._kept_until = 0.0
        self._task = asyncio.create_task(self._look_after(unload))

    def stop(self) -> list[asyncio.Task[None]]:
        """Gives the work that has yet to end."""
        self._due_work.stop()
        self._task.cancel()
        return [self._task, *self._due_work.running.values()]

    async def _look_after(self, unload: Callable[[], None]) -> None:
        """Work that falls due after it is unloaded is found in storage, and loads it again."""
        room = self._room
        while not room.closed:
            await self._tick_while_in_use()
            try:
                async with asyncio.timeout(self._timing.idle_in_memory):
                    await room.used.wait()
            except TimeoutError:
                if not (room.used.is_set() or self._due_work.running):
                    break
        unload()

    async def _tick_while_in_use(self) -> None:
        room, timing = self._room, self._timing
        # Long enough to find that a home game's page has been closed.
        settling, quiet = timing.home_wait + timing.shown_offline * room.shared + timing.tick, 0.0
        pause = timing.tick
        while quiet <= settling and not room.closed:
            room.used.clear()
            late_from = time.monotonic() + pause + LATE
            await asyncio.sleep(pause)
            # On a server that is running late, moves matter more than how often teachers' screens change.
            pause = timing.tick * (SLOWED if time.monotonic() > late_from else 1)
            await attempt(room.wait_at_home)
            if room.watchers:
                room.tick()
            await attempt(self._put_off_expiry)
            quiet = 0 if room.watchers or room.used.is_set() else quiet + timing.tick

    async def _put_off_expiry(self) -> None:
        room = self._room
        at_home = room.snapshot.room.kind == "home"
        if at_home:
            used, keep = room.changed_at, self._timing.keep_home
            # A damaged game is dealt with when it is next shown, and must not stop other rooms expiring.
            with suppress(Exception):
                keep = self._timing.keep_finished_home if room.snapshot.finished else keep
        else:
            used, keep = room.presence.last_seen(room.clock.now()), self._timing.keep_class
        # Writing a little ahead saves a write for every visit.
        slack = min(60, keep / 10)
        if used is None or 0 <= self._kept_until - (used + keep) <= slack + 1:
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
            room.code, room.clock.by_the_wall(used + keep + slack), shorten=at_home
        )
        self._kept_until = used + keep + slack
