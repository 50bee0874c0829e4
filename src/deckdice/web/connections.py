"""Limits on connections themselves: how many, how large a request's head, and how slow a client."""

import asyncio
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import Any, ClassVar

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from deckdice.messages import say
from deckdice.web.refusals import REFUSED

LARGEST_HEAD = 64 * 1024
LARGEST_UNANSWERED = 1024 * 1024  # bodies are refused long before this, but trailers are not
LARGEST_BACKLOG = 4 * 1024 * 1024  # of unread replies; several times the largest view or sheet
TOLD_WHY = 100  # connections past the limit that get a reply, and are not simply dropped
SPARE_FILES = TOLD_WHY + 64


def make_room_for(connections: int) -> int:
    """Raise the limit on open files, which is 256 on a Mac, and give the connections that then fit."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + SPARE_FILES
    if soft == resource.RLIM_INFINITY:
        return connections
    # macOS says that it has no hard limit, and then refuses more than 10,240.
    for files in (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), min(wanted, 10_240)):
        with suppress(ValueError, OSError):
            if files > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
                soft = files
    return min(connections, max(soft - SPARE_FILES, soft // 4))


class GuardedHttp(HttpToolsProtocol):
    most_connections: ClassVar[int]
    arriving_since: float | None = None  # of a request that has not all come yet
    _received = 0  # of that request
    _one_too_many = _in_body = _deaf = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.arriving_since = time.monotonic()
        excess = len(self.connections) - self.most_connections
        self._one_too_many = excess > 0
        if excess > TOLD_WHY:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._one_too_many:
            self._refuse(503, "Service Unavailable", "limit.busy")
        if self._deaf:
            return
        # Any data stops uvicorn's own timer for idle connections.
        self.arriving_since = self.arriving_since or time.monotonic()
        self._received += len(data)
        super().data_received(data)
        if self._received > LARGEST_HEAD and not self._in_body:
            self._refuse_head()
        elif self._received > LARGEST_UNANSWERED and not self._deaf and not self.cycle.response_complete:
            self.transport.abort()

    def on_headers_complete(self) -> None:
        self._in_body = True
        if self._received > LARGEST_HEAD and sum(map(len, chain([self.url], *self.headers))) > LARGEST_HEAD:
            self._refuse_head()
        elif self.cycle and not self.cycle.response_complete:
            # uvicorn would queue pipelined requests without limit. Browsers send none, and HTTP lets a
            # server answer the first and close.
            self.cycle.keep_alive = False
            self._hear_no_more()
        elif not self._deaf:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._deaf:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self.arriving_since, self._received, self._in_body = None, 0, False
        if not self._deaf:
            super().on_message_complete()

    def _hear_no_more(self) -> None:
        self._deaf, self.ws_protocol_class = True, None

    def _refuse_head(self) -> None:
        self._refuse(431, "Request Header Fields Too Large", "http.too_large")

    def _refuse(self, status: int, phrase: str, code: str) -> None:
        self._hear_no_more()
        REFUSED[status] += 1
        body = msgspec.json.encode({"error": say(code)})
        head = f"HTTP/1.1 {status} {phrase}\r\ncontent-type: application/json\r\nconnection: close\r\n"
        if not self.transport.is_closing():
            self.transport.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            self.transport.close()


def guarded_http(most: int) -> type[GuardedHttp]:
    class Limited(GuardedHttp):
        most_connections = most

    return Limited


class Sweeper:
    """Drops clients that never finish asking, or never read. A polite close would wait for them for ever."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._backlogs: dict[object, tuple[int, float]] = {}

    def sweep(self, connections: Iterable[Any]) -> None:
        now, backlogs = time.monotonic(), {}
        for connection in list(connections):
            since = getattr(connection, "arriving_since", None) or now
            if backlog := connection.transport.get_write_buffer_size():
                least, stuck_since = self._backlogs.get(connection, (backlog, now))
                backlogs[connection] = (backlog, now if backlog < least else stuck_since)
                since = min(since, backlogs[connection][1])
            if now - since > self._patience or backlog > LARGEST_BACKLOG:
                connection.transport.abort()
        self._backlogs = backlogs
