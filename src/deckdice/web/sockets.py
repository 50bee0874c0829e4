"""The same views and actions over a WebSocket. docs/api.md describes the messages."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from deckdice.protocol.bodies import ActionId, ActionRequest
from deckdice.rooms.model.errors import TooMany
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.service import Rooms
from deckdice.storage.interface import Unavailable
from deckdice.web.allowances import Allowance
from deckdice.web.nesting import require_shallow
from deckdice.web.refusals import UNREADABLE, explain
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Refusal

AnySocket = WebSocket[Any, Any, Any]

HELLO_WAIT = 10
# A message that stores nothing is answered at once, so a stream of them could starve every other socket.
IDLE_MESSAGES = Allowance(burst=200, seconds_each=0.02)
GONE = (WebSocketDisconnect, OSError)

_read_request = msgspec.json.Decoder(ActionRequest).decode


class Hello(msgspec.Struct):
    """The token comes in a message, because addresses end up in proxies' logs."""

    token: str


class Identified(msgspec.Struct):
    id: ActionId | int


class Conversation:
    def __init__(self, socket: AnySocket, rooms: Rooms, room: LiveRoom, device: str) -> None:
        self._socket, self._rooms, self._room, self._device = socket, rooms, room, device
        self._version = ""  # of the last view sent
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()
        self._turned_away = False

    async def run(self) -> None:
        with self._room.watching(self._device, self._changed.set):
            await self._send({"now": self._room.clock.now()})
            pushing = asyncio.create_task(self._push())
            try:
                while not self._turned_away:
                    await self._answer(await receive(self._socket))
            finally:
                pushing.cancel()

    async def _push(self) -> None:
        with suppress(*GONE):
            while not self._turned_away:
                await self._changed.wait()
                self._changed.clear()
                await self._send({})

    async def _answer(self, text: str | bytes) -> None:
        changed, reply = (False, {"now": self._room.clock.now()}) if text == "ping" else await self._act(text)
        await self._send(reply, idle=not changed)

    async def _act(self, text: str | bytes) -> tuple[bool, dict[str, Any]]:
        try:
            require_shallow(text)
            request = _read_request(text)
            if self._room.shared:
                await self._room.catch_up()
            changed = await self._rooms.act(self._room, self._device, str(request.id), request.action)
        except Exception as error:
            status, reason = explain(error)
            return False, {"id": _id_in(text), "status": status, "error": reason}
        return changed, {"id": request.id}

    async def _send(self, message: dict[str, Any], idle: bool = False) -> None:
        """Send a message, with the view if that has changed. A slow reader skips to the latest view."""
        async with self._sending:
            if self._turned_away:
                return
            try:
                view = self._room.view(self._device)
                if view.version != self._version:
                    self._version, message["view"] = view.version, msgspec.Raw(view.json)
                if message:
                    await self._socket.send_text(encode_reply(message))
                if idle:
                    _count_idle_message(self._device)
            except (Refusal, Unavailable) as error:
                self._turned_away = True
                await _turn_away(self._socket, error)


@websocket("/api/rooms/{code:str}/socket")
async def room_socket(socket: AnySocket, code: FromPath[str]) -> None:
    with suppress(TimeoutError, *GONE):
        await socket.accept()
        async with asyncio.timeout(HELLO_WAIT):
            hello = await receive(socket)
        try:
            token = msgspec.json.decode(hello, type=Hello).token
            room, device = await socket.app.state.access.enter(socket, code, token)
            await Conversation(socket, socket.app.state.rooms, room, device).run()
        except GONE:
            pass
        except Exception as error:
            await _turn_away(socket, error)


async def receive(socket: AnySocket) -> str | bytes:
    event: Any = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    text: str | bytes = event.get("text") or event.get("bytes") or ""
    return text


def _count_idle_message(device: str) -> None:
    if IDLE_MESSAGES.used_up(device):
        raise TooMany("limit.work")
    IDLE_MESSAGES.spend(device)


async def _turn_away(socket: AnySocket, error: Exception) -> None:
    status, reason = explain(error)
    await socket.send_text(encode_reply({"status": status, "error": reason}))
    await socket.close()


def _id_in(text: str | bytes) -> str | int | None:
    try:
        return msgspec.json.decode(text, type=Identified).id
    except UNREADABLE:
        return None
