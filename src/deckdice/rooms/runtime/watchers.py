"""The devices that are waiting to hear of a change in a room."""

import asyncio
from collections.abc import Callable, Collection

from deckdice.rooms.model.errors import TooMany

MOST_WATCHES = 16  # for one token: tabs, and connections that have died unnoticed

Watch = Callable[[], None]


class Watchers:
    """Watches are called on the event loop's next turn, so changes that come together count as one."""

    def __init__(self) -> None:
        self._watches: dict[str, list[Watch]] = {}
        self._woken: set[str | None] = set()
        self.shown: dict[str | None, str] = {}  # each device's latest version, until it is next woken
        self._soon = asyncio.get_running_loop().call_soon

    def __len__(self) -> int:
        return len(self._watches)

    def add(self, device: str, watch: Watch) -> None:
        watches = self._watches.setdefault(device, [])
        if len(watches) >= MOST_WATCHES:
            raise TooMany("limit.pages")
        watches.append(watch)

    def discard(self, device: str, watch: Watch) -> None:
        self._watches[device].remove(watch)
        if not self._watches[device]:
            del self._watches[device]

    def wake(self, devices: Collection[str | None]) -> None:
        for device in devices:
            self.shown.pop(device, None)
        asleep = not self._woken
        self._woken.update(devices)
        if asleep and self._woken:
            self._soon(self.tell)

    def wake_all(self) -> None:
        self.shown.clear()
        self.wake(self._watches)

    def tell(self) -> None:
        """Call it straight after making a view, for the others at that table to share the work."""
        woken, self._woken = self._woken, set()
        for device in woken:
            for watch in self._watches.get(device or "", ()):
                watch()
