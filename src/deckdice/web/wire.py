"""uvicorn's WebSocket protocol, with the short cuts that thousands of busy sockets need.

Through ASGI, every push to every seat would wake a task of its own, which costs more than the move did.
"""

import struct
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

EXTENSION = "deckdice.wire"
WHOLE_TEXT = 0x81
_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class Wire(WebSocketsSansIOProtocol):
    on_writable: Callable[[], None] | None = None
    _heard_at = 0.0

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def write_text(self, utf8: bytes) -> None:
        """Send at once. It goes nowhere if the socket is closing."""
        if self.close_sent or self.transport.is_closing():
            return
        size = len(utf8)
        if size < 126:
            head = _short(WHOLE_TEXT, size)
        else:
            head = _medium(WHOLE_TEXT, 126, size) if size < 1 << 16 else _long(WHOLE_TEXT, 127, size)
        self.transport.write(head + utf8)

    def hang_up(self) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_close(1000)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})
            self.read_paused = False
            self.transport.resume_reading()
            # Closing before the other end has answered could lose it the last message.
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.close)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_writable:
            self.on_writable()

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        # uvicorn stops reading after every message. That is two system calls, and no use until one waits.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def send_keepalive_ping(self) -> None:
        """A device that has just spoken need not be asked whether it is there."""
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0.1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
