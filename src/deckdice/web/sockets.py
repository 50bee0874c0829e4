"""The same views and actions over a WebSocket. docs/api.md describes the messages."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from deckdice.messages import Refusal
from deckdice.rooms.audience import Watch
from deckdice.rooms.errors import TooMany
from deckdice.rooms.live import LiveRoom
from deckdice.rooms.service import Rooms
from deckdice.storage.interface import Unavailable
from deckdice.web.allowances import Allowance
from deckdice.web.bodies import ActionId, ActionRequest
from deckdice.web.nesting import require_shallow
from deckdice.web.refusals import UNREADABLE, explain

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
    def __init__(self, socket: AnySocket, rooms: Rooms, room: LiveRoom, device: str, watch: Watch) -> None:
        self._socket, self._rooms, self._room, self._device, self._watch = socket, rooms, room, device, watch
        self._version = ""

    async def run(self) -> None:
        await self._tell({"now": time.time()})
        pusher = asyncio.create_task(self._push())
        try:
            while True:
                text = await receive(self._socket)
                changed, reply = (False, {"now": time.time()}) if text == "ping" else await self._act(text)
                await self._tell(reply)
                if not changed:
                    if CHATTER.used_up(self._device):
                        raise TooMany("limit.work")
                    CHATTER.spend(self._device)
        finally:
            pusher.cancel()

    async def _push(self) -> None:
        with suppress(*GONE):
            try:
                while True:
                    await self._watch.changed()
                    await self._tell({})
            except (Refusal, Unavailable) as refusal:
                await _turn_away(self._socket, refusal)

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

    async def _tell(self, message: dict[str, Any]) -> None:
        """Send a message, with the view if that has changed since it was last sent."""
        self._watch.caught_up()
        view = self._room.view(self._device)
        if view.version != self._version:
            self._version, message["view"] = view.version, msgspec.Raw(view.json)
        if message:
            await self._socket.send_text(_encode(message).decode())


@websocket("/api/rooms/{code:str}/socket")
async def room_socket(socket: AnySocket, code: FromPath[str]) -> None:
    rooms: Rooms = socket.app.state.rooms
    with suppress(*GONE):
        await socket.accept()
        try:
            async with asyncio.timeout(HELLO_WAIT):
                hello = msgspec.json.decode(await receive(socket), type=Hello)
            room, device = await socket.app.state.door.enter(socket, code, hello.token)
            with room.watching(device) as watch:
                await Conversation(socket, rooms, room, device, watch).run()
        except TimeoutError:
            await socket.close()
        except GONE:
            pass
        except Exception as error:
            await _turn_away(socket, error)


async def receive(socket: AnySocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    return event.get("text") or event.get("bytes") or ""


async def _turn_away(socket: AnySocket, error: Exception) -> None:
    status, reason = explain(error)
    # Both halves of a conversation may find at once that the room has gone.
    with suppress(RuntimeError):
        await socket.send_text(_encode({"status": status, "error": reason}).decode())
        await socket.close()


def _id_in(text: str | bytes) -> str | int | None:
    try:
        return msgspec.json.decode(text, type=Identified).id
    except UNREADABLE:
        return None
