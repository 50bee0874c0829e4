"""The window, if there can be one. Over SSH there is no screen, and Linux may lack Tk's libraries."""

import logging
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckdice.desktop.window import Window

log = logging.getLogger(__name__)


@cache  # Tk crashes if it is garbage-collected on the server's thread, and on macOS if it is started twice
def open_window() -> "Window | None":
    try:
        from deckdice.desktop.window import Window

        return Window()
    except Exception as error:
        log.warning("There is no window: %s", error)
        return None
