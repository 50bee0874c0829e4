"""The games' clock, which runs only while a server does and ignores changes to the computer's own.

Its reading is kept in the database, so it goes on from where it was after a restart, and every node has the
same one. Deadlines, computers' moves and presence are all timed by it.
"""

import time

from deckdice.rooms.model.context import HOUR, Timing
from deckdice.storage.interface import Downtime, Storage

LATE = 3  # seconds by which a busy server may miss its turn to advance the clock
LONGEST_REPRIEVE = 24 * HOUR


class Clock:
    def __init__(self, storage: Storage, timing: Timing) -> None:
        self._storage = storage
        self._downtime = Downtime(timing.scan_every + LATE, 2 * timing.keep_class, LONGEST_REPRIEVE)
        self._reading, self._read_at = time.time(), time.monotonic()

    def now(self) -> float:
        # On Windows the monotonic clock counts a sleep.
        return self._reading + min(time.monotonic() - self._read_at, self._downtime.longer_than)

    def by_the_wall(self, reading: float) -> float:
        """When a reading will come, in seconds since the epoch, if the server keeps running."""
        return time.time() + reading - self.now()

    async def advance(self) -> None:
        """Call at every scan."""
        self._reading = await self._storage.advance_clock(self._downtime)
        self._read_at = time.monotonic()
