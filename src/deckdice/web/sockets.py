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
from deckdice.rooms.views.changes import changes
from deckdice.rooms.views.shapes import EncodedView
from deckdice.storage.interface import Unavailable
from deckdice.web.allowances import Allowance
from deckdice.web.nesting import require_shallow
from deckdice.web.refusals import UNREADABLE, explain
from deckdice.web.uvicorn_sockets import DirectSocket
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Refusal

AnySocket = WebSocket[Any, Any, Any]

HELLO_WAIT = 10
# A message that stores nothing is answered at once, so a stream of them could starve every other socket.
IDLE_MESSAGES = Allowance(burst=200, seconds_each=0.02)
WORTH_COMPARING = 4000  # bytes: a smaller view costs less to send whole
GONE = (WebSocketDisconnect, OSError)

_read_request = msgspec.json.Decoder(ActionRequest).decode


class Hello(msgspec.Struct):
    """The token comes in a message, because addresses end up in proxies' logs."""

    token: str
    changes: bool = False


class Identified(msgspec.Struct):
    id: ActionId | int


class Conversation:
    def __init__(self, socket: AnySocket, rooms: Rooms, room: LiveRoom, device: str, hello: Hello) -> None:
        self._socket, self._rooms, self._room, self._device = socket, rooms, room, device
        self._direct: DirectSocket = socket.scope["state"]["socket"]
        self._wants_changes = hello.changes
        self._version = ""  # of the last view sent
        self._compared: EncodedView | None = None  # that view, if the next is to be sent as changes to it
        self._turning_away: asyncio.Task[None] | None = None

    async def run(self) -> None:
        with self._room.watching(self._device, self._push):
            self._direct.on_caught_up = self._push
            self._send({"now": self._room.clock.now()})
            while not self._turning_away:
                await self._answer(await receive(self._direct))
            await self._turning_away

    def _push(self) -> None:
        """A slow reader skips to the latest view."""
        if not self._direct.reading_slowly:
            self._send({})

    async def _answer(self, text: str | bytes) -> None:
        if text == "ping":
            changed = False
            self._direct.write_text(encode_reply({"now": self._room.clock.now()}))
        else:
            changed, reply = await self._act(text)
            self._send(reply)
            self._room.watchers.tell()
        if not changed:
            _count_idle_message(self._device)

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

    def _send(self, message: dict[str, Any]) -> None:
        """With the view, if that has changed."""
        if self._turning_away:
            return
        try:
            view = self._room.view(self._device)
        except (Refusal, Unavailable) as error:
            self._turning_away = asyncio.create_task(_turn_away(self._socket, error))
            return
        if view.version != self._version:
            if self._compared:
                message["changes"] = changes(self._compared, view)
            else:
                message["view"] = msgspec.Raw(view.json)
            self._version = view.version
            self._compared = view if self._wants_changes and len(view.json) > WORTH_COMPARING else None
        if message:
            self._direct.write_text(encode_reply(message))


@websocket("/api/rooms/{code:str}/socket")
async def room_socket(socket: AnySocket, code: FromPath[str]) -> None:
    with suppress(TimeoutError, *GONE):
        await socket.accept()
        async with asyncio.timeout(HELLO_WAIT):
            first = await receive(socket)
        try:
            hello = msgspec.json.decode(first, type=Hello)
            room, device = await socket.app.state.access.enter(socket.scope, code, hello.token)
            # In a task of its own, each message is spared a trip through the framework's frames.
            await asyncio.create_task(Conversation(socket, socket.app.state.rooms, room, device, hello).run())
        except GONE:
            pass
        except Exception as error:
            await _turn_away(socket, error)


async def receive(socket: AnySocket | DirectSocket) -> str | bytes:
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
    with suppress(*GONE):
        await socket.send_text(encode_reply({"status": status, "error": reason}))
        await socket.close()


def _id_in(text: str | bytes) -> str | int | None:
    try:
        return msgspec.json.decode(text, type=Identified).id
    except UNREADABLE:
        return None
