"""A log that cannot hold a name or a token, and that a fault cannot flood."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

QUIET_SECONDS = 10
LARGEST_FILE = 1_000_000
NETNAME_DELETED = 64  # one of Windows' words for a reset connection


def is_hang_up(error: BaseException | None) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) == NETNAME_DELETED


def is_fault(record: logging.LogRecord) -> bool:
    """On Windows, asyncio reports devices that hang up, which would fill a teacher's window with errors."""
    return not (record.name == "asyncio" and record.exc_info and is_hang_up(record.exc_info[1]))


class PrivateFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802 - logging's name
        """Where it happened and what kind it was. An exception's own words may quote anything."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + getattr(kind, "__name__", "")


class RateLimit(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = (record.pathname, record.lineno)
        if 0 <= record.created - self._said_at.get(place, 0) < QUIET_SECONDS:
            return False
        self._said_at[place] = record.created
        if record.name == "asyncio":
            # The lines after the first show a task's arguments and its exception's words.
            record.msg, record.args = record.getMessage().partition("\n")[0], None
        return True


def set_up(file: Path | None = None) -> None:
    handler = RotatingFileHandler(file, "a", LARGEST_FILE, 1, "utf-8") if file else logging.StreamHandler()
    handler.setFormatter(PrivateFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(is_fault)
    handler.addFilter(RateLimit())
    logging.basicConfig(handlers=[handler], force=True)
    # Otherwise a log on a full disk prints its own tracebacks, words and all.
    logging.raiseExceptions = False
