"""One room's timers for computers' moves, deadlines and latecomers.

The times themselves are stored, so these can be set again from any copy of a room, after any restart.
"""

import asyncio
import logging
from functools import partial

from deckdice.rooms.model.context import Timing
from deckdice.rooms.model.errors import Busy, NoSuchRoom
from deckdice.rooms.model.parts import Change
from deckdice.rooms.rules.matches import seat_latecomers
from deckdice.rooms.rules.play import carry_out_due
from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.long_work import for_due_work
from deckdice.storage.interface import Unavailable

log = logging.getLogger(__name__)

Key = int | None  # a table's number, or None for the room itself


class DueWork:
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        self.running: dict[Key, asyncio.Task[None]] = {}
        self._stopped = False

    def follow(self, room: LiveRoom, change: Change, own: bool) -> None:
        if change.room:
            self._set(room, None, own)
        for number in change.tables:
            self._set(room, number, own)

    def stop(self) -> None:
        self._stopped = True
        while self._timers:
            self._timers.popitem()[1].cancel()

    def _set(self, room: LiveRoom, number: Key, own: bool, soonest: float = 0.001) -> None:
        if timer := self._timers.pop(number, None):
            timer.cancel()
        if self._stopped or room.closed or number in self.running:
            return
        if number is None:
            due = room.snapshot.room.latecomers_due
        else:
            due = table.next_due if (table := room.snapshot.tables.get(number)) else None
        if due is not None:
            # The node that set the work gets the first try, so that it is seldom worked out twice.
            delay = max(soonest, due - room.clock.now() + (0 if own else self._timing.report_every))
            self._timers[number] = asyncio.get_running_loop().call_later(delay, self._fire, room, number)

    def _fire(self, room: LiveRoom, number: Key) -> None:
        del self._timers[number]
        self.running[number] = asyncio.create_task(self._carry_out(room, number))

    async def _carry_out(self, room: LiveRoom, number: Key) -> None:
        soonest, done = 0.001, False
        try:
            if room.shared:
                await room.catch_up()
            decide = seat_latecomers if number is None else partial(carry_out_due, number)
            done = await room.change(decide, partial(for_due_work, number))
        except NoSuchRoom:
            pass
        except Unavailable as error:
            log.error("The database is unavailable: %s", error)
            soonest = self._timing.scan_every
        except Busy:
            soonest = self._timing.scan_every
        except Exception:
            log.exception("Due work failed, and will be tried again")
            soonest = self._timing.scan_every
            await room.set_damage_aside(number or 0)
        COUNTERS.due_work += done
        del self.running[number]
        self._set(room, number, done or not room.shared, soonest)
