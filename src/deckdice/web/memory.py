"""Keeping the garbage collector out of the way during lessons, and giving memory back after them."""

import ctypes
import gc
import sys

WORTH_RETURNING = 100  # connections that have gone


class Memory:
    def __init__(self) -> None:
        self._most_connections = 0
        # Modules live for ever, and a move makes no cycles. At the usual settings the collector walks through
        # every connection many times a second, and finds nothing.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000, 10, 10)

    def follow(self, connections: int) -> None:
        """Call every second or so. Once most connections have gone, so does the memory that they used."""
        self._most_connections = max(self._most_connections, connections)
        if self._most_connections >= max(WORTH_RETURNING + connections, 4 * connections):
            # After a large crowd it is done again a moment later, when their rooms have had time to close.
            self._most_connections //= 4
            gc.collect()
            if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
                trim(0)
