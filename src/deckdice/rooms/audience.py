"""The devices that are waiting to hear of a change in a room."""

import asyncio
from collections.abc import Iterable

from deckdice.rooms.errors import TooMany

MOST_WATCHES = 16  # for one token: tabs, and connections that have died unnoticed


class Watch:
    """One connection's wish to be told. Changes that come faster than it reads count as one."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def wake(self) -> None:
        self._changed.set()

    def caught_up(self) -> None:
        self._changed.clear()

    async def changed(self) -> None:
        while not self._changed.is_set():
            await self._changed.wait()


class Audience:
    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}

    def __len__(self) -> int:
        return len(self._watches)

    def add(self, device: str, watch: Watch) -> None:
        watches = self._watches.setdefault(device, set())
        if len(watches) >= MOST_WATCHES:
            raise TooMany("limit.pages")
        watches.add(watch)

    def discard(self, device: str, watch: Watch) -> None:
        self._watches[device].discard(watch)
        if not self._watches[device]:
            del self._watches[device]

    def wake(self, devices: Iterable[str | None]) -> None:
        for device in devices:
            for watch in self._watches.get(device or "", ()):
                watch.wake()

    def wake_all(self) -> None:
        self.wake(self._watches)
