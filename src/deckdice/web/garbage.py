"""Collecting garbage by the clock.

Python collects by counting allocations. Under load that means either walking every connection many times a
second or, with a higher threshold, pauses of a fifth of a second. docs/performance.md has the figures.
"""

import gc
import time

YOUNG_EVERY = 0.25  # seconds
ALL_WHEN_QUIET = 10
ALL_AT_LEAST_EVERY = 15 * 60


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._young_at = self._all_at = self._busy_at = time.monotonic()

    def tick(self, busy: bool) -> None:
        """Walking everything holds up every move, so it waits for a quiet moment if one comes."""
        now = time.monotonic()
        if busy:
            self._busy_at = now
        if self._all_at < self._busy_at < now - ALL_WHEN_QUIET or now - self._all_at > ALL_AT_LEAST_EVERY:
            gc.collect()
            self._all_at = now
        elif now - self._young_at > YOUNG_EVERY:
            gc.collect(1)
            self._young_at = now
