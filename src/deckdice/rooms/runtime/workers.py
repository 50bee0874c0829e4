"""Threads for long work, with a queue for each kind.

An owner (a room, or an address) may use only half of a queue's threads, so one that asks for a great deal
waits behind its own jobs and does not hold up the others.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from typing import Any, TypeVar

from deckdice.rooms.model.errors import Busy, TooMany

T = TypeVar("T")


class WorkQueue:
    def __init__(self, name: str, threads: int, most_each: float = inf, most: float = inf) -> None:
        self.name, self.jobs = name, 0
        self._most_each, self._most = most_each, most
        self._threads, self._share = ThreadPoolExecutor(threads, name), max(1, threads // 2)
        self._jobs_of: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Semaphore] = {}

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
            async with self._turns[owner]:
                return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
        finally:
            self.jobs -= 1
            self._jobs_of[owner] -= 1
            if not self._jobs_of[owner]:
                del self._jobs_of[owner], self._turns[owner]


# Owned by rooms. A table has one piece of due work at a time, so the computers need no limit.
COMPUTERS = WorkQueue("computers", threads=4)
SOLVER = WorkQueue("solver", threads=4, most_each=400, most=4000)
COACH = WorkQueue("coach", threads=1, most_each=200, most=1000)
INVITATIONS = WorkQueue("invitations", threads=1, most_each=200, most=1000)
# Owned by class books.
BOOKS = WorkQueue("class_books", threads=1, most_each=200, most=1000)
# Owned by network addresses, since no token is needed.
FIRST_DEALS = WorkQueue("first_deals", threads=1, most_each=1000, most=2000)
CLASS_LISTS = WorkQueue("class_lists", threads=1, most_each=200, most=400)
PRINTING = WorkQueue("sheets", threads=1, most_each=16, most=64)
PRACTICE = WorkQueue("practice", threads=1, most_each=400, most=2000)

WORK_QUEUES = (COMPUTERS, SOLVER, COACH, INVITATIONS, BOOKS, FIRST_DEALS, CLASS_LISTS, PRINTING, PRACTICE)
