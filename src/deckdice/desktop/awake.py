"""Keeping the computer awake."""

import logging
from contextlib import ExitStack

from wakepy import keep

log = logging.getLogger(__name__)


class Awake:
    def __init__(self) -> None:
        self._wanted, self._holding = False, ExitStack()
        self.held = False  # some Linux desktops offer no way

    def want(self, wanted: bool) -> None:
        if wanted == self._wanted:
            return
        self._wanted, self.held = wanted, False
        try:
            if wanted:
                # The screen too: it may be on the projector, and many laptops sleep as soon as it goes off.
                self.held = bool(self._holding.enter_context(keep.presenting(on_fail="pass")).active)
                log.info("Keeping the computer awake" if self.held else "The computer cannot be kept awake")
            else:
                self._holding.close()
                log.info("The computer may sleep")
        except Exception:  # no reason to end a lesson
            log.exception("The computer's sleep could not be changed")
