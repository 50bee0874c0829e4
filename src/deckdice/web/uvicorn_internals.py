"""With `uvicorn_sockets.py`, all that leans on uvicorn's internals, for which its minor version is pinned.

uvicorn has no setting that limits a request's head, drops a client that never finishes asking or never
reads, or refuses a connection with our own message. A school's server has no proxy in front to do those.
"""

import asyncio
import socket
import time
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, ClassVar

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from deckdice.rooms.runtime.queues import close_pools, open_pools
from deckdice.rooms.runtime.service import Rooms
from deckdice.web.accepting import keep_accepting, loop_drops_listeners
from deckdice.web.garbage import Collector
from deckdice.web.refusals import REFUSED
from deckdice.web.settings import Settings
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Message

LARGEST_HEAD = 64 * 1024
LARGEST_UNANSWERED = 1024 * 1024  # bodies are refused long before this, but trailers are not
LARGEST_BACKLOG = 4 * 1024 * 1024  # of unread replies; several times the largest view or sheet
IMPORT = b"/api/classes/import"
SLOWEST_UPLOAD = 200_000  # bytes a second
TICKS_BETWEEN_CHECKS = 10  # of uvicorn's, which come ten to a second
TOLD_WHY = 100  # connections past the limit that get a reply, and are not simply dropped


class GuardedHttp(HttpToolsProtocol):
    most_connections: ClassVar[int]
    arriving_since: float | None = None  # of a request that has not all come yet
    _received = 0  # of that request
    _one_too_many = _in_body = _ignoring = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.ending: asyncio.Future[None] = self.loop.create_future()
        self.app_state = {"ending": self.ending}  # which a long poll finds in its scope's state
        self.arriving_since = time.monotonic()
        excess = len(self.connections) - self.most_connections
        self._one_too_many = excess > 0
        if excess > TOLD_WHY:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._end_polls()

    def shutdown(self) -> None:
        super().shutdown()
        self._end_polls()

    def _end_polls(self) -> None:
        if not self.ending.done():
            self.ending.set_result(None)

    def data_received(self, data: bytes) -> None:
        if self._one_too_many:
            self._refuse(503, "Service Unavailable", "limit.busy")
        if self._ignoring:
            return
        # Any data stops uvicorn's own timer for idle connections.
        self.arriving_since = self.arriving_since or time.monotonic()
        self._received += len(data)
        super().data_received(data)
        if self._received > LARGEST_HEAD and not self._in_body:
            self._refuse_head()
        elif self._received > LARGEST_UNANSWERED and not self._ignoring and not self.cycle.response_complete:
            self.transport.abort()

    def on_headers_complete(self) -> None:
        self._in_body = True
        if self._received > LARGEST_HEAD and sum(map(len, chain([self.url], *self.headers))) > LARGEST_HEAD:
            self._refuse_head()
        elif self.cycle and not self.cycle.response_complete:
            # uvicorn would queue pipelined requests without limit. Browsers send none, and HTTP lets a
            # server answer the first and close.
            self.cycle.keep_alive = False
            self._ignore_the_rest()
        elif not self._ignoring:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        # The one large body. Its route limits its size, and it may take as long as a slow line needs.
        if self.url == IMPORT and self.arriving_since and not self._ignoring:
            self._received -= len(body)
            self.arriving_since = min(self.arriving_since + len(body) / SLOWEST_UPLOAD, time.monotonic())
        if not self._ignoring:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self.arriving_since, self._received, self._in_body = None, 0, False
        if not self._ignoring:
            super().on_message_complete()

    def _ignore_the_rest(self) -> None:
        self._ignoring, self.ws_protocol_class = True, None

    def _refuse_head(self) -> None:
        self._refuse(431, "Request Header Fields Too Large", "http.too_large")

    def _refuse(self, status: int, phrase: str, code: str) -> None:
        self._ignore_the_rest()
        REFUSED[status] += 1
        body = encode_reply({"error": Message(code)})
        head = f"HTTP/1.1 {status} {phrase}\r\ncontent-type: application/json\r\nconnection: close\r\n"
        if not self.transport.is_closing():
            self.transport.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            self.transport.close()


def guarded_http(most: int) -> type[GuardedHttp]:
    class Limited(GuardedHttp):
        most_connections = most

    return Limited


class SlowClients:
    """Drops clients that never finish asking, or never read. A polite close would wait for them for ever."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._backlogs: dict[object, tuple[int, float]] = {}

    def drop(self, connections: Iterable[Any]) -> None:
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


class Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, rooms: Rooms, settings: Settings, ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._rooms, self._slow_clients, self._ready = rooms, SlowClients(settings.limits.patience), ready
        self._collector, self._worker_processes = Collector(), settings.worker_processes
        self.connections = self.server_state.connections
        self._background: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._rooms.storage.open()
        if self._worker_processes:
            self._background.append(open_pools())
        await self._rooms.start()
        if sockets and loop_drops_listeners():
            await super().startup([])
            self._background += [
                asyncio.create_task(keep_accepting(each, self._protocol)) for each in sockets
            ]
        else:
            await super().startup(sockets)
        self._ready()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_BETWEEN_CHECKS == 0:
            self._slow_clients.drop(self.connections)
        self._collector.tick(busy=bool(self.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._background:
            task.cancel()
        await super().shutdown(sockets)
        await self._rooms.stop()
        await close_pools()
        await self._rooms.storage.close()
