"""A queue for each kind of long work.

An owner (a room, or an address) may use only half of a queue's places, so one that asks for a great deal
waits behind its own jobs and does not hold up the others.
"""

import asyncio
import os
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from math import inf
from typing import Any, TypeVar

from deckdice.rooms.model.errors import Busy, TooMany
from deckdice.rooms.runtime.pool import Pool

T = TypeVar("T")

# Apart, so that no number of sheets to print can hold up a computer's move.
FOR_PLAY = Pool(min(max(2, (os.cpu_count() or 1) - 1), 6))
FOR_THE_REST = Pool(2)
THREADS = Pool(4)  # for short work that must be done in the serving process
WORK_QUEUES: list["WorkQueue"] = []


class WorkQueue:
    def __init__(self, name: str, pool: Pool, most_each: float = inf, most: float = inf) -> None:
        self.name, self.jobs = name, 0
        self._pool, self._most_each, self._most = pool, most_each, most
        # Children wait for play, so it has all of its pool. Any other kind leaves room for the rest.
        at_once = pool.size if pool is FOR_PLAY else max(1, pool.size // 2)
        self._places, self._share = asyncio.Semaphore(at_once), max(1, at_once // 2)
        self._jobs_of: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Semaphore] = {}
        WORK_QUEUES.append(self)

    async def run(self, owner: str, work: Callable[..., T], *arguments: Any) -> T:
        if self._jobs_of[owner] >= self._most_each:
            raise TooMany("limit.work")
        if self.jobs >= self._most:
            raise Busy("limit.busy")
        if owner not in self._turns:
            self._turns[owner] = asyncio.Semaphore(self._share)
        self._jobs_of[owner] += 1
        self.jobs += 1
        try:
            async with self._turns[owner], self._places:
                return await self._pool.run(work, *arguments)
        finally:
            self.jobs -= 1
            self._jobs_of[owner] -= 1
            if not self._jobs_of[owner]:
                del self._jobs_of[owner], self._turns[owner]


# Owned by rooms. A table has one piece of due work at a time, so the computers need no limit.
COMPUTERS = WorkQueue("computers", FOR_PLAY)
SOLVER = WorkQueue("solver", FOR_PLAY, most_each=400, most=4000)
COACH = WorkQueue("coach", FOR_THE_REST, most_each=200, most=1000)
ODDS = WorkQueue("odds", FOR_THE_REST, most_each=4, most=200)
INVITATIONS = WorkQueue("invitations", FOR_THE_REST, most_each=200, most=1000)
ADDRESSES = WorkQueue("addresses", THREADS, most_each=200, most=1000)
READING = WorkQueue("reading", THREADS)
# Owned by class books.
BOOKS = WorkQueue("class_books", FOR_THE_REST, most_each=200, most=1000)
# Owned by network addresses where no token is needed.
FIRST_DEALS = WorkQueue("first_deals", FOR_PLAY, most_each=1000, most=2000)
PRACTICE = WorkQueue("practice", FOR_PLAY, most_each=400, most=2000)
CLASS_LISTS = WorkQueue("class_lists", FOR_THE_REST, most_each=200, most=400)
PRINTING = WorkQueue("sheets", FOR_THE_REST, most_each=50, most=100)


def open_pools() -> asyncio.Task[None]:
    """One worker starts at once, so that the first deal does not wait for it."""
    FOR_PLAY.open()
    FOR_THE_REST.open()
    return asyncio.create_task(FOR_PLAY.run(_load_games))


async def close_pools() -> None:
    await FOR_PLAY.close()
    await FOR_THE_REST.close()


def _load_games() -> None:
    import_module("deckdice.rooms.rules.dispatch")
