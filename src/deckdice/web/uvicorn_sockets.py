"""uvicorn's WebSockets, with what a class needs of them and ASGI does not offer."""

import time
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN


class DirectSocket(WebSocketsSansIOProtocol):
    """A handler finds it in its scope's state, and can send without awaiting, so a push needs no task."""

    on_caught_up: Callable[[], None] | None = None
    _heard_at = 0.0

    def handle_connect(self, event: Request) -> None:
        self.app_state = {"socket": self}
        super().handle_connect(event)

    @property
    def reading_slowly(self) -> bool:
        return not self.writable.is_set()

    def write_text(self, text: bytes) -> None:
        """On the loop's next turn. Views cost much more to make when system calls come between them."""
        self.loop.call_soon(self._write, text)

    def _write(self, text: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.on_caught_up = None  # which would keep the room in memory until the next full collection

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_caught_up:
            self.on_caught_up()

    def send_receive_event_to_app(self) -> None:
        self._heard_at = time.monotonic()
        # uvicorn would stop reading at every message, at two system calls each. A second in line still does.
        self.read_paused = self.queue.empty()
        super().send_receive_event_to_app()
        self.read_paused = self.queue.qsize() > 1

    def send_keepalive_ping(self) -> None:
        """A device that has just spoken need not be asked whether it is there."""
        wait = self._heard_at + (self.ping_interval or 0) - time.monotonic()
        if wait > 0.01:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
