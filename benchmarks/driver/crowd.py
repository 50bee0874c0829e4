"""Everyone on one server: bringing them in, and seeing them out."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from driver.failure import Failure
from driver.processes import Server
from driver.table import Group, Table

T = TypeVar("T")

STEP_WITHIN = 300
GROUPS_AT_ONCE = 8
# A server too slow to finish in this time could not keep up with 4,000 pupils in any case.
HEAD_START_SECONDS = 30


async def for_each(
    items: Iterable[T], work: Callable[[T], Awaitable[None]], what: str, within: float = STEP_WITHIN
) -> None:
    """All at once, stopping at the first failure."""

    async def run(item: T) -> None:
        await work(item)

    try:
        async with asyncio.timeout(within), asyncio.TaskGroup() as tasks:
            for item in items:
                tasks.create_task(run(item))
    except TimeoutError:
        raise Failure(f"{what} was not over in {within:.0f} s") from None


class Crowd:
    def __init__(self, server: Server, groups: Sequence[Group]) -> None:
        self.server, self.groups = server, groups
        self.idle_rss = self.peak_rss = self.seated_rss = server.meter.rss()
        self.groups_spread_out = 0
        self._door = asyncio.Semaphore(GROUPS_AT_ONCE)

    @property
    def bytes_received(self) -> int:
        return sum(device.bytes_received for group in self.groups for device in group.devices)

    def check(self) -> None:
        """Nothing waits on a teacher's screen, so this is where its failure shows."""
        for group in self.groups:
            for device in group.devices:
                if device.failure:
                    raise device.failure

    @asynccontextmanager
    async def seated(self, head_start: int) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._watch_memory())
        try:
            await for_each(self.groups, self._come_in, "Joining")
            self.seated_rss = self.server.meter.rss()
            by = time.monotonic() + HEAD_START_SECONDS
            await for_each(
                self.groups, lambda group: self._spread_out(group, head_start, by), "The head start"
            )
            yield
            await for_each(self.groups, self._leave, "Closing the rooms")
        finally:
            watching.cancel()
            for group in self.groups:
                group.hang_up()

    async def _come_in(self, group: Group) -> None:
        async with self._door:
            await group.open()
            await group.start()

    async def _spread_out(self, group: Group, most: int, by: float) -> None:
        """Otherwise a short window would hold no end of a round, and so no news for the leaderboard."""

        async def play(table: Table) -> None:
            for _ in range(random.randint(0, most)):
                if not table.over:
                    await table.move()

        async with self._door:
            if time.monotonic() < by:
                await for_each(group.tables, play, "The head start")
                self.groups_spread_out += 1

    async def _leave(self, group: Group) -> None:
        async with self._door:
            await group.close()

    async def _watch_memory(self) -> None:
        while True:
            self.peak_rss = max(self.peak_rss, self.server.meter.rss())
            await asyncio.sleep(0.1)
