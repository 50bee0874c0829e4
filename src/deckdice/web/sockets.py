"""The same views and actions over a WebSocket. docs/api.md describes the messages."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from deckdice.rooms.errors import TooMany
from deckdice.rooms.live import LiveRoom
from deckdice.rooms.service import Rooms
from deckdice.web.allowances import Allowance
from deckdice.web.bodies import ActionId, ActionRequest
from deckdice.web.nesting import require_shallow
from deckdice.web.refusals import UNREADABLE, explain
from deckdice.web.wire import EXTENSION, Wire

AnySocket = WebSocket[Any, Any, Any]

HELLO_WAIT = 10
# Messages that store nothing wait for nothing, so a stream of them would keep the event loop to itself.
CHATTER = Allowance(burst=200, seconds_each=0.02)
GONE = (WebSocketDisconnect, OSError)

_encode = msgspec.json.Encoder().encode
_read_request = msgspec.json.Decoder(ActionRequest).decode


class Hello(msgspec.Struct):
    """The token comes in a message, because addresses end up in proxies' logs."""

    token: str


class Identified(msgspec.Struct):
    id: ActionId | int


class Conversation:
    def __init__(self, wire: Wire, rooms: Rooms, room: LiveRoom, device: str) -> None:
        self._wire, self._rooms, self._room, self._device = wire, rooms, room, device
        self._version = ""
        self._receipt: dict[str, Any] = {}  # for an action that was stored, to go with the view that it made

    async def run(self) -> None:
        wire = self._wire
        with self._room.watching(self._device, self._push):
            wire.on_writable = self._push
            try:
                self._tell({"now": time.time()})
                while True:
                    if not wire.writable.is_set():
                        await wire.writable.wait()
                    text = await receive(wire)
                    changed, reply = (
                        (False, {"now": time.time()}) if text == "ping" else await self._act(text)
                    )
                    if self._receipt:
                        self._tell(self._receipt)
                    if changed:
                        self._receipt = reply
                        self._room.audience.wake([self._device])
                    else:
                        self._tell(reply)
                        if CHATTER.used_up(self._device):
                            raise TooMany("limit.work")
                        CHATTER.spend(self._device)
            finally:
                wire.on_writable = None

    def _push(self) -> None:
        # A device that is behind with its reading gets the latest view when it has caught up.
        if self._wire.writable.is_set():
            try:
                self._tell(self._receipt)
            except Exception as error:
                _turn_away(self._wire, error)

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

    def _tell(self, message: dict[str, Any]) -> None:
        """Send a message, with the view if that has changed since it was last sent."""
        self._receipt = {}
        view = self._room.view(self._device)
        if view.version != self._version:
            self._version, message["view"] = view.version, msgspec.Raw(view.json)
        if message:
            self._wire.write_text(_encode(message))


@websocket("/api/rooms/{code:str}/socket")
async def room_socket(socket: AnySocket, code: FromPath[str]) -> None:
    wire = wire_of(socket)
    with suppress(TimeoutError, *GONE):
        await socket.accept()
        async with asyncio.timeout(HELLO_WAIT):
            hello = await receive(wire)
        try:
            token = msgspec.json.decode(hello, type=Hello).token
            room, device = await socket.app.state.door.enter(socket, code, token)
            # In a task of its own, each message need not be passed down through the framework's frames.
            await asyncio.create_task(Conversation(wire, socket.app.state.rooms, room, device).run())
        except WebSocketDisconnect:
            pass
        except Exception as error:
            _turn_away(wire, error)


def wire_of(socket: AnySocket) -> Wire:
    scope: Any = socket.scope
    wire: Wire = scope["extensions"][EXTENSION]["wire"]
    return wire


async def receive(wire: Wire) -> str | bytes:
    event: Any = await wire.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    text: str | bytes = event.get("text") or event.get("bytes") or ""
    return text


def _turn_away(wire: Wire, error: Exception) -> None:
    status, reason = explain(error)
    wire.write_text(_encode({"status": status, "error": reason}))
    wire.hang_up()


def _id_in(text: str | bytes) -> str | int | None:
    try:
        return msgspec.json.decode(text, type=Identified).id
    except UNREADABLE:
        return None
