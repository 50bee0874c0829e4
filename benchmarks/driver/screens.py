"""A screen in any game, which holds its whole view and acts on it as client/src/api does."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import msgspec

from driver.devices import POLL_SECONDS, QUIET_BEFORE_PING, new_id
from driver.failure import Failure
from driver.web import Http, Socket

ANSWER_WITHIN = 3.0  # after which the client would drop its socket
Json = dict[str, Any]


class WiFi:
    """One link that all devices share, on which each message waits for those before it."""

    def __init__(self, megabits: float) -> None:
        self._bytes_a_second, self._free_at = megabits * 125_000, 0.0

    def carry(self, size: int, arrive: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()
        self._free_at = max(self._free_at, loop.time()) + size / self._bytes_a_second
        loop.call_at(self._free_at, arrive)


class Screen:
    """On a WebSocket. With `changes` it asks, as our client does, for only what has changed."""

    def __init__(self, port: int, code: str, token: str, changes: bool = True, wifi: WiFi | None = None):
        self.view: Json = {}
        self.bytes_received = self.dropped = 0
        self.waits: list[float] = []  # for the answers to its actions
        self.failure: Exception | None = None
        self.http, self.room = Http(port, token), f"/api/rooms/{code}"
        self._port, self._hello, self._wifi = port, {"token": token, "changes": changes}, wifi
        self._socket = Socket(self._receive, self._fail)
        self._heard = asyncio.Event()
        self._heard_at = time.perf_counter()
        self._answered = ""
        self._arriving: list[bytes] = []
        self._running: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        await self._socket.open(self._port, f"{self.room}/socket")
        self._socket.send(msgspec.json.encode(self._hello))
        await self.until(lambda: self.view)
        self._running = asyncio.create_task(self._ping_when_quiet())

    def hang_up(self) -> None:
        if self._running:
            self._running.cancel()
        self._socket.close()
        self.http.close()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self.failure:
                raise self.failure
            self._heard.clear()
            await self._heard.wait()

    async def act(self, action: Json) -> None:
        began, action_id = time.perf_counter(), new_id()
        await self._deliver(action_id, msgspec.json.encode({"id": action_id, "action": action}))
        self.waits.append(time.perf_counter() - began)
        self.dropped += self.waits[-1] > ANSWER_WITHIN

    async def _deliver(self, action_id: str, request: bytes) -> None:
        self._socket.send(request)
        await self.until(lambda: self._answered == action_id)

    async def _ping_when_quiet(self) -> None:
        while not self.failure:
            await asyncio.sleep(self._heard_at + QUIET_BEFORE_PING - time.perf_counter())
            asked = time.perf_counter()
            if asked - self._heard_at > QUIET_BEFORE_PING - 0.01:
                self._socket.send(b"ping")
                await self.until(lambda asked=asked: self.failure or self._heard_at > asked)
                self.dropped += self._heard_at - asked > ANSWER_WITHIN

    def _receive(self, text: bytes) -> None:
        self.bytes_received += len(text)
        if self._wifi:
            self._arriving.append(text)
            self._wifi.carry(len(text), lambda: self._hear(self._arriving.pop(0)))
        else:
            self._hear(text)

    def _hear(self, text: bytes) -> None:
        message = msgspec.json.decode(text)
        # A child's move may be stale by the time that it arrives.
        if message.get("status", 409) != 409:
            self._fail(Failure(f"The server refused: {message['error']}"))
        self.view = message.get("view", self.view)
        for (*path, last), value in message.get("changes", ()):
            holder = self.view
            for key in path:
                holder = holder[key]
            for each in last if isinstance(last, list) else [last]:
                holder[each] = value
        self._answered, self._heard_at = message.get("id", self._answered), time.perf_counter()
        self._heard.set()

    def _fail(self, error: Exception) -> None:
        self.failure = self.failure or error
        self._heard.set()


class PollingScreen(Screen):
    async def connect(self) -> None:
        await self._fetch("GET", "/view")
        self._running = asyncio.create_task(self._poll())

    async def _deliver(self, action_id: str, request: bytes) -> None:
        await self._fetch("POST", "/actions", request)

    async def _poll(self) -> None:
        try:
            while True:
                await self._fetch("GET", f"/view?after={self.view['version']}&wait={POLL_SECONDS}")
        except Exception as error:
            self._fail(error)

    async def _fetch(self, method: str, path: str, body: bytes = b"") -> None:
        before = self.view
        reply = await self.http.request(method, self.room + path, body)
        size, self.bytes_received = self.http.bytes_received - self.bytes_received, self.http.bytes_received
        if self._wifi:
            arrived = asyncio.Event()
            self._wifi.carry(size, arrived.set)
            await arrived.wait()
        if self.view is before:
            self.view = msgspec.json.decode(reply)
            self._heard.set()
