"""What the whole server does without being asked: its clock, expiry, and due work that nobody is doing."""

import asyncio
import time
from functools import partial

from deckdice.rooms.model.context import HOUR
from deckdice.rooms.runtime.chores import Chore, attempt, repeat
from deckdice.rooms.runtime.directory import Directory

SCANS_PER_COUNT = 15  # counting reads every room, and only other nodes make it necessary


class Housekeeping:
    def __init__(self, directory: Directory) -> None:
        self._directory, self._storage, self._timing = directory, directory.storage, directory.timing
        self._clock = directory.clock
        self._loops: list[asyncio.Task[None]] = []
        self.rooms_stored = 0
        self.hourly: list[Chore] = []  # for others to add to

    async def start(self) -> None:
        timing = self._timing
        chores: list[tuple[float, Chore]] = [
            (timing.scan_every, self._expire),
            (timing.scan_every, self._pick_up_due_work),
            (timing.scan_every * SCANS_PER_COUNT, self._count),
            *((HOUR, chore) for chore in self.hourly),
        ]
        for _, chore in chores:
            await attempt(chore)
        if peers := self._directory.peers:
            chores += [(timing.report_every, peers.share_presence), (timing.scan_every, peers.catch_up)]
        self._loops = [asyncio.create_task(repeat(*chore)) for chore in chores]

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._loops, return_exceptions=True)

    async def _expire(self) -> None:
        # In this order, so that a sleep at any point is allowed for before anything is deleted.
        now = time.time()
        await self._clock.advance()
        for code in await self._storage.delete_expired(now):
            self.rooms_stored -= 1
            await self._directory.forget(code)

    async def _count(self) -> None:
        self.rooms_stored = await self._storage.count()

    async def _pick_up_due_work(self) -> None:
        # Among several nodes, work is left to the one that set it until it is late.
        horizon = -self._timing.report_every if self._directory.peers else self._timing.scan_every
        for code in await self._storage.due(self._clock.now() + horizon):
            await attempt(partial(self._directory.find, code))
