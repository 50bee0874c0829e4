"""What rooms take from the outside world: the time, chance, and who is connected."""

from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Any

from msgspec import Struct

from deckdice.rooms.model.presence import Presence

HOUR = 3600.0
CROWD = 20  # devices


class Timing(Struct, frozen=True):
    """In seconds."""

    idle_wait: float = 30
    offline_wait: float = 10
    sum_wait: float = 120  # a sum left untouched for this long is no longer being worked on
    shown_offline: float = 3  # longer than a reload, or the gap between two polls
    home_wait: float = 1  # after its page has closed, until a game at home stands still
    gone_wait: float = 600  # offline for this long, a pupil gives up their place to another in a full room
    gather_latecomers: float = 2.5  # so that those who arrive together sit together
    keep_class: float = 2 * HOUR
    keep_home: float = 30 * 24 * HOUR
    keep_finished_home: float = 24 * HOUR
    idle_in_memory: float = 60  # for which a room that nobody is using stays loaded
    tick: float = 0.5  # how often waits are checked and teachers' screens are brought up to date
    computer_pace: float = 1  # multiplies the computers' pauses

    def crowd_wait(self, devices: int) -> float:
        """How long news of each other may wait. It grows as views do, so a device's traffic stays level."""
        return self.tick * (devices // CROWD)

    @property
    def report_every(self) -> float:
        """How often nodes tell each other who is connected."""
        return 2 * self.tick

    @property
    def scan_every(self) -> float:
        """How often storage is searched for due work, expiry and missed changes, and ranks go round."""
        return 4 * self.tick


class Context(Struct, frozen=True):
    now: float
    timing: Timing
    presence: Presence
    chance: Random = SystemRandom()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process has chance of its own."""
        return Context, (self.now, self.timing, self.presence)

    def absent_for(self, device: str | None) -> float:
        return self.presence.absent_for(device, self.now) if device else 0

    def offline_among(self, devices: Mapping[str, object]) -> list[str]:
        wait = self.timing.shown_offline
        return [each for each in self.presence.unconnected(devices) if self.absent_for(each) >= wait]
