"""The server and its window, from the start until Quit."""

import logging
import signal
import time
from contextlib import suppress

from deckdice.cli.serve import USUAL_PORT, announce, open_browser
from deckdice.desktop.awake import Awake
from deckdice.desktop.flags import Wishes
from deckdice.desktop.instance import Instance
from deckdice.desktop.screen import open_window
from deckdice.desktop.serving import Serving
from deckdice.desktop.status import status_of
from deckdice.web.addresses import origin_here

log = logging.getLogger(__name__)

TICK = 0.2  # seconds
TICKS_BETWEEN_LOOKS = 10  # at the network
SPARE_PORTS = 20


def ports_to_try(chosen: int | None, last: int | None) -> list[int]:
    """The last one comes before the usual one, because a browser keeps its seats by address."""
    ports = [chosen, last, *range(USUAL_PORT, USUAL_PORT + SPARE_PORTS), 0]
    return [port for port in ports if port is not None]


class Session:
    def __init__(self, wishes: Wishes, instance: Instance) -> None:
        self._settings, self._browser, self._instance = wishes.settings, wishes.browser, instance
        chosen = self._settings.port if wishes.port_chosen else None
        self._serving = Serving(self._settings, ports_to_try(chosen, instance.last_port()))
        self._awake, self._ticks = Awake(), 0
        self._window = open_window()

    def run(self) -> None:
        """Raises whatever stopped the server, unless that was Quit."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self._serving.stopping.set())
        self._serving.start()
        try:
            if self._window:
                self._window.run(self._tick, TICK, self._open, self._quit)
            while self._tick():
                time.sleep(TICK)
        finally:
            self._serving.stopping.set()
            self._serving.join()
            self._awake.want(False)
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
        if self._serving.failure:
            raise self._serving.failure

    def _tick(self) -> bool:
        """Whether to go on."""
        if self._serving.stopping.is_set() or not self._serving.is_alive():
            return False
        if port := self._serving.port:
            if not self._ticks:
                self._begin(port)
            if self._instance.answer_call() and self._window:
                self._window.come_forward()
            self._awake.want(self._serving.in_lesson)
            if self._window and self._ticks % TICKS_BETWEEN_LOOKS == 0:
                self._window.show(status_of(self._settings, port, self._awake.held))
            self._ticks += 1
        return True

    def _begin(self, port: int) -> None:
        log.info("Serving on port %d", port)
        self._instance.remember_port(port)
        if self._browser:
            self._open()
        with suppress(OSError):  # whatever started this may have stopped reading
            announce(self._settings.host, port, self._settings.public_url, browser=False)

    def _open(self) -> None:
        if self._serving.port:
            open_browser(origin_here(self._settings.host, self._serving.port))

    def _quit(self) -> None:
        if not (self._serving.in_lesson and self._window) or self._window.confirm_quit():
            self._serving.stopping.set()
