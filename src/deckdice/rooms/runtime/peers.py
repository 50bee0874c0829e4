"""Keeping up with the other nodes on a shared database."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress

import msgspec

from deckdice.rooms.model.context import Timing
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.model.presence import Report
from deckdice.rooms.runtime.clock import Clock
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.storage.interface import SharedStorage, Unavailable

log = logging.getLogger(__name__)

READS_AT_ONCE = 4  # leaves connections free for moves
_read_report = msgspec.json.Decoder(Report).decode


class Peers:
    def __init__(
        self, storage: SharedStorage, timing: Timing, clock: Clock, live: Mapping[str, LiveRoom]
    ) -> None:
        self._storage, self._timing, self._live = storage, timing, live
        self._clock = clock
        self._reads: set[asyncio.Task[None]] = set()
        self._reported_at = 0.0
        storage.listen(self._hear)

    async def share_presence(self) -> None:
        now = self._clock.now()
        await self.exchange(self._live.values())
        self._reported_at = now

    async def exchange(self, rooms: Iterable[LiveRoom]) -> None:
        """Tell the other nodes who is connected here, and hear who is connected there."""
        now, rooms = self._clock.now(), list(rooms)
        if not rooms:
            return
        # Long enough for the next report to be written, and then read.
        good_until = now + 2 * self._timing.report_every
        mine = {
            room.code: msgspec.json.encode(room.presence.report(good_until))
            for room in rooms
            if (room.presence.last_seen(now) or 0) >= self._reported_at - self._timing.report_every
        }
        heard: dict[str, list[Report]] = {room.code: [] for room in rooms}
        for code, data in await self._storage.exchange(mine, list(heard)):
            with suppress(msgspec.MsgspecError):
                heard[code].append(_read_report(data))
        for room in rooms:
            room.presence.hear(heard[room.code], now - self._timing.shown_offline)

    async def catch_up(self) -> None:
        """Notifications get lost, so every room that is being watched is also read again regularly."""
        watched = iter([room for room in self._live.values() if room.watchers])

        async def work_through() -> None:
            for room in watched:
                await self._read(room)

        await asyncio.gather(*(work_through() for _ in range(READS_AT_ONCE)))

    async def stop(self) -> None:
        for read in self._reads:
            read.cancel()
        await asyncio.gather(*self._reads, return_exceptions=True)

    def _hear(self, code: str) -> None:
        # A room that nobody is watching here catches up when it is next asked for.
        if (room := self._live.get(code)) and room.watchers:
            read = asyncio.create_task(self._read(room))
            self._reads.add(read)
            read.add_done_callback(self._reads.discard)

    async def _read(self, room: LiveRoom) -> None:
        try:
            await room.catch_up()
        except (NoSuchRoom, Unavailable):
            pass  # The room has told its watchers.
        except Exception:
            log.exception("A room could not be read again")
