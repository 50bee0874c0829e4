"""A stretch of steady play, and what it cost."""

import asyncio
import gc
import random
import time
from dataclasses import dataclass, field
from math import ceil

from driver.crowd import Crowd, for_each
from driver.failure import Failure
from driver.table import Group, Table

WARM_UP = 1.0
DRAIN_WITHIN = 60
LAG_EVERY = 0.01


@dataclass
class Reading:
    """Running totals, or the difference between two sets of them."""

    seconds: float
    moves: int
    games: int
    bytes_received: int
    server_cpu: float
    database_cpu: float
    driver_cpu: float

    def __sub__(self, other: "Reading") -> "Reading":
        return Reading(*(a - b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))


@dataclass
class Window:
    used: Reading
    latencies: list[float] = field(repr=False)  # one for each seat, for each move
    driver_lags: list[float] = field(repr=False)
    never_sent: int


async def measure(crowd: Crowd, interval: float | None, seconds: float) -> Window:
    """With no `interval`, each table moves again as soon as all its seats have seen the last move."""
    # A collection in the driver would be taken for a pause in the server.
    gc.collect()
    gc.disable()
    try:
        return await _Play(crowd, interval, seconds).run()
    finally:
        gc.enable()


class _Play:
    def __init__(self, crowd: Crowd, interval: float | None, seconds: float) -> None:
        self._crowd, self._interval = crowd, interval
        self._opens = time.perf_counter() + WARM_UP
        self._closes = self._opens + seconds
        self._within = WARM_UP + seconds + DRAIN_WITHIN
        self._moves = self._games = self._never_sent = 0
        self._latencies: list[float] = []
        self._lags: list[float] = []

    async def run(self) -> Window:
        async with asyncio.TaskGroup() as tasks:
            observed = tasks.create_task(self._observe())
            await for_each(self._crowd.groups, self._play_games, "Waiting for every move", self._within)
        self._crowd.check()
        used = observed.result()
        if not used.moves or not self._latencies:
            raise Failure("No move was made in the window")
        return Window(used, self._latencies, self._lags, self._never_sent)

    async def _play_games(self, group: Group) -> None:
        while True:
            await for_each(group.tables, self._play, "Waiting for every move", self._within)
            if not all(table.over for table in group.tables):
                return
            await group.start()
            self._games += len(group.tables)

    async def _play(self, table: Table) -> None:
        interval = self._interval
        due = time.perf_counter() + random.random() * (interval or 0)
        while due < self._closes and not table.over:
            now = time.perf_counter()
            if interval and now >= self._closes + interval:
                return self._give_up(table, due, interval)
            if due > now:
                await asyncio.sleep(due - now)
            # Timing from when the move was due charges the server for the moves that a slow one held up.
            began = min(due, time.perf_counter())
            await table.move()
            self._moves += 1
            if due >= self._opens:
                self._latencies += [seat.seen_at - began for seat in table.seats]
            due = due + interval if interval else time.perf_counter()
        return None

    def _give_up(self, table: Table, due: float, interval: float) -> None:
        """Moves still in arrears count with the wait so far, which is less than they would have had."""
        now = time.perf_counter()
        for late in range(ceil((self._closes - due) / interval)):
            if (at := due + late * interval) >= self._opens:
                self._never_sent += 1
                self._latencies += [now - at] * len(table.seats)

    async def _observe(self) -> Reading:
        await asyncio.sleep(self._opens - time.perf_counter())
        first = self._read()
        while (now := time.perf_counter()) < self._closes:
            await asyncio.sleep(LAG_EVERY)
            self._lags.append(max(0, time.perf_counter() - now - LAG_EVERY))
        return self._read() - first

    def _read(self) -> Reading:
        server = self._crowd.server
        return Reading(
            seconds=time.perf_counter(),
            moves=self._moves,
            games=self._games,
            server_cpu=server.meter.cpu_seconds(),
            database_cpu=server.database.cpu_seconds() if server.database else 0,
            driver_cpu=time.process_time(),
            bytes_received=self._crowd.bytes_received,
        )
