"""Which of a room's devices are connected, to this node or another, and when the rest last were."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct


class Report(Struct, frozen=True):
    """What one node tells the others. Its times run out by themselves if it dies."""

    began: float
    good_until: float
    seen: dict[str, float]


class Presence:
    def __init__(self, now: float) -> None:
        self._began = now  # after a restart, everyone gets the usual time to come back
        self._seen: dict[str, float] = {}
        self._open: Counter[str] = Counter()
        self._elsewhere: dict[str, float] = {}
        self.watched = False  # whether a page has followed the room, where a script may only look in

    def see(self, device: str, now: float) -> None:
        self._seen[device] = now

    def connect(self, device: str) -> None:
        self._open[device] += 1
        self.watched = True

    def disconnect(self, device: str, now: float) -> None:
        self._seen[device] = now
        self._open[device] -= 1
        if not self._open[device]:
            del self._open[device]

    def all_connected(self, devices: list[str | None]) -> bool:
        """To this node, which is the usual case and quick to tell."""
        return all(map(self._open.__contains__, filter(None, devices)))

    def unconnected(self, devices: Mapping[str, object]) -> list[str]:
        return sorted(devices.keys() - self._open.keys())

    def absent_for(self, device: str, now: float) -> float:
        if device in self._open:
            return 0
        seen = self._seen.get(device, self._began)
        return now - (max(seen, self._elsewhere.get(device, 0)) if self._elsewhere else seen)

    def is_here(self, device: str, now: float, within: float) -> bool:
        return (device in self._open or device in self._seen) and self.absent_for(device, now) < within

    def last_seen(self, now: float) -> float | None:
        """On this node."""
        return now if self._open else max(self._seen.values(), default=None)

    def report(self, good_until: float) -> Report:
        return Report(self._began, good_until, self._seen | dict.fromkeys(self._open, good_until))

    def hear(self, reports: list[Report], now: float) -> None:
        elsewhere: dict[str, float] = {}
        for report in reports:
            if report.good_until > now:
                # The room has been served all along, so this node's loading it gives nobody more time.
                self._began = min(self._began, report.began)
            for device, seen in report.seen.items():
                elsewhere[device] = max(seen, elsewhere.get(device, 0))
        self._elsewhere = elsewhere
