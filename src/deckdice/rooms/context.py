"""What rooms take from the outside world: the time, chance, and who is connected."""

from collections import Counter
from random import Random, SystemRandom

from msgspec import Struct

HOUR = 3600.0


class Timing(Struct, frozen=True):
    """In seconds."""

    idle_wait: float = 30
    offline_wait: float = 10
    sum_wait: float = 120  # a sum left untouched for this long is no longer being worked on
    shown_offline: float = 3  # longer than a reload, or the gap between two polls
    gather_latecomers: float = 2.5  # so that those who arrive together sit together
    keep_class: float = 2 * HOUR
    keep_home: float = 30 * 24 * HOUR
    keep_finished_home: float = 24 * HOUR
    tick: float = 0.5  # how often waits are checked and the leaderboard is sent round
    computer_pace: float = 1  # multiplies the computers' pauses


class Presence:
    """Which of a room's devices are connected, and when the others last were."""

    def __init__(self, now: float) -> None:
        self._began = now  # after a restart, everyone gets the usual time to come back
        self._seen: dict[str, float] = {}
        self._open: Counter[str] = Counter()

    def see(self, device: str, now: float) -> None:
        self._seen[device] = now

    def connect(self, device: str) -> None:
        self._open[device] += 1

    def disconnect(self, device: str, now: float) -> None:
        self._seen[device] = now
        self._open[device] -= 1
        if not self._open[device]:
            del self._open[device]

    def absent_for(self, device: str, now: float) -> float:
        return 0 if device in self._open else now - self._seen.get(device, self._began)

    def last_seen(self, now: float) -> float | None:
        return now if self._open else max(self._seen.values(), default=None)


class Context(Struct, frozen=True):
    now: float
    timing: Timing
    presence: Presence
    chance: Random = SystemRandom()

    def absent_for(self, device: str | None) -> float:
        return self.presence.absent_for(device, self.now) if device else 0
