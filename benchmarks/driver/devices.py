"""Devices on our server, doing on the wire what client/src/api does."""

import asyncio
import random
import time
from abc import abstractmethod
from collections.abc import Coroutine
from typing import Any

import msgspec

from driver.failure import Failure
from driver.table import Move, Seat
from driver.views import TableView, View, read_choice, read_incoming, read_view
from driver.web import Http, Socket

QUIET_BEFORE_PING = 4.0
POLL_SECONDS = 10
EVENT_OF = {"roll": "rolled", "place": "placed", "give": "gave"}


def new_id() -> str:
    return f"{random.getrandbits(112):028x}"


class Device(Seat):
    view: View

    def __init__(self, port: int, code: str, token: str) -> None:
        super().__init__()
        self._port, self._room, self._token = port, f"/api/rooms/{code}", token

    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    def hang_up(self) -> None: ...

    @abstractmethod
    def _send(self, action_id: str, request: bytes) -> None: ...

    @property
    def table(self) -> TableView:
        assert self.view.table
        return self.view.table

    @property
    def number(self) -> int:
        return self.table.mine[0]

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def may_move(self) -> bool:
        return bool(self.view.choices)

    def move(self) -> Move:
        choice, action_id = random.choice(self.view.choices), new_id()
        self._send(action_id, msgspec.json.encode({"id": action_id, "action": choice}))
        return read_choice(choice).move

    def shows(self, mover: int, move: Move) -> bool:
        table = self.table
        if move.type == "carry_on":
            return mover not in table.waiting_on or table.game.event_count == 0
        last = table.game.events[-1]
        return (last.type, last.seat, last.square, last.to) == (
            EVENT_OF[move.type],
            mover,
            move.square,
            move.to,
        )

    def _show(self, view: View) -> None:
        self.view = view
        if table := view.table:
            game = table.game
            # Carrying on leaves no event, only one reader fewer.
            readers = len(table.waiting_on) if game.phase in ("results", "over") else 0
            self.reach((view.match, game.round, game.event_count, -readers))
        else:
            self.reach((view.match,))


class SocketDevice(Device):
    def __init__(self, port: int, code: str, token: str) -> None:
        super().__init__(port, code, token)
        self._socket = Socket(self._hear, self.fail)
        self._awaited = ""
        self._heard_at = time.perf_counter()
        self._timer: asyncio.TimerHandle | None = None

    async def connect(self) -> None:
        await self._socket.open(self._port, f"{self._room}/socket")
        self._socket.send(msgspec.json.encode({"token": self._token}))
        self._heard_at = time.perf_counter()
        self._ping_if_quiet()

    def hang_up(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._socket.close()

    def _send(self, action_id: str, request: bytes) -> None:
        self._awaited = action_id
        self._socket.send(request)

    def _hear(self, text: bytes) -> None:
        self._heard_at = time.perf_counter()
        self.bytes_received += len(text)
        message = read_incoming(text)
        if message.error:
            raise Failure(f"The server refused: {message.error}")
        if message.view:
            self._show(message.view)
        if message.id == self._awaited:
            self.unacknowledged = False
            self.notify()

    def _ping_if_quiet(self) -> None:
        wait = self._heard_at + QUIET_BEFORE_PING - time.perf_counter()
        if wait < 0.01:
            wait = QUIET_BEFORE_PING
            if not self.unacknowledged:
                self._socket.send(b"ping")
        self._timer = asyncio.get_running_loop().call_later(wait, self._ping_if_quiet)


class PollingDevice(Device):
    def __init__(self, port: int, code: str, token: str) -> None:
        super().__init__(port, code, token)
        self._http = Http(port, token)
        self._polling: asyncio.Task[None] | None = None
        self._posting: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self._take(await self._http.request("GET", f"{self._room}/view"))
        self._polling = self._spawn(self._poll())

    def hang_up(self) -> None:
        for task in (self._polling, self._posting):
            if task:
                task.cancel()
        self._http.close()

    def _send(self, action_id: str, request: bytes) -> None:
        self._posting = self._spawn(self._post(request))

    async def _post(self, request: bytes) -> None:
        before = self.view
        reply = await self._http.request("POST", f"{self._room}/actions", request)
        self._take_unless_overtaken(reply, before)
        self.unacknowledged = False
        self.notify()

    async def _poll(self) -> None:
        while True:
            before = self.view
            path = f"{self._room}/view?after={before.version}&wait={POLL_SECONDS}"
            self._take_unless_overtaken(await self._http.request("GET", path), before)

    def _take_unless_overtaken(self, reply: bytes, before: View) -> None:
        """As in the client, a reply is shown only if nothing else has brought a view meanwhile."""
        if self.view is before:
            self._take(reply)
        else:
            self.bytes_received += len(reply)

    def _take(self, reply: bytes) -> None:
        self.bytes_received += len(reply)
        self._show(read_view(reply))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self.fail(error)
