"""Answering the page's requests as a server would, for games on one device."""

import asyncio
from collections.abc import Callable
from urllib.parse import parse_qsl

import msgspec

from deckdice.learning.summary_xlsx import summary_xlsx
from deckdice.protocol import practice, requests
from deckdice.protocol.bodies import (
    ActionRequest,
    NewRoom,
    OpenedRoom,
    PastedList,
    PracticeRequest,
    SheetRequest,
    WorksheetRequest,
)
from deckdice.protocol.refusals import status_and_reason
from deckdice.rooms.model.codes import new_token
from deckdice.rooms.model.context import Timing
from deckdice.rooms.model.errors import BadInput, NoSuchRoom
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.service import Rooms
from deckdice.rooms.views import reports
from deckdice.rooms.views.coach import advice
from deckdice.storage.device import DeviceStorage, Store
from deckdice.wording.catalogue import catalogue
from deckdice.wording.encoding import encode_reply
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Refusal

Reply = tuple[int, bytes]
Send = Callable[[int, int, bytes, float], None]  # a request's number, the status, the body and the time


class Engine:
    def __init__(self, rooms: Rooms, send: Send) -> None:
        self._rooms, self._send = rooms, send
        self._answering: dict[int, asyncio.Task[None]] = {}

    def ask(self, number: int, method: str, address: str, token: str, body: str) -> None:
        """`address` is what follows `api/`."""

        async def answer() -> None:
            status, reply = await self._answer(method, address, token, body)
            self._send(number, status, reply, self._rooms.directory.clock.now())

        task = self._answering[number] = asyncio.ensure_future(answer())
        task.add_done_callback(lambda _: self._answering.pop(number))

    def hang_up(self, number: int) -> None:
        if task := self._answering.get(number):
            task.cancel()

    async def _answer(self, method: str, address: str, token: str, body: str) -> Reply:
        path, _, query = address.partition("?")
        try:
            match method, *path.split("/"):
                case "POST", "rooms":
                    return 201, encode_reply(await self._open(msgspec.json.decode(body, type=NewRoom)))
                case _, "rooms", code, *rest:
                    room, device = await self._rooms.enter(code, token)
                    return await self._in_room(room, device, [method, *rest], dict(parse_qsl(query)), body)
                case "POST", "class-lists":
                    return 200, encode_reply(requests.class_list(msgspec.json.decode(body, type=PastedList)))
                case "GET", "practice":
                    return 200, encode_reply(practice.topics())
                case "POST", "practice":
                    return 200, encode_reply(
                        practice.practise(msgspec.json.decode(body, type=PracticeRequest))
                    )
                case "POST", "worksheets":
                    return 200, encode_reply(
                        practice.worksheet(msgspec.json.decode(body, type=WorksheetRequest))
                    )
                case "POST", "sheets", name:
                    return 200, requests.sheet(name, msgspec.json.decode(body, type=SheetRequest))
            raise NoSuchRoom("http.not_found")
        except msgspec.DecodeError as error:
            return _refused(BadInput("http.unreadable", detail=str(error)))
        except Exception as error:
            return _refused(error)

    async def _open(self, wanted: NewRoom) -> OpenedRoom:
        token = new_token()
        return OpenedRoom(await self._rooms.create(requests.room_maker(wanted, token), ""), token)

    async def _in_room(
        self, room: LiveRoom, device: str, route: list[str], query: dict[str, str], body: str
    ) -> Reply:
        match route:
            case ["GET", "view"] if "after" in query:
                return 200, (await requests.next_view(room, device, query["after"], int(query["wait"]))).json
            case ["GET", "view"]:
                return 200, room.view(device).json
            case ["POST", "actions"]:
                request = msgspec.json.decode(body, type=ActionRequest)
                try:
                    await self._rooms.act(room, device, str(request.id), request.action)
                except Refusal as refusal:
                    return _refused(refusal, view=msgspec.Raw(room.view(device).json))
                return 200, room.view(device).json
            case ["GET", "coach"]:
                return 200, encode_reply(advice(room.current(), device, int(query["seat"])))
            case ["GET", "summary"]:
                return 200, encode_reply(reports.summary(room.current(), device))
            case ["GET", "summary.xlsx"]:
                language = requests.language(query.get("language", ENGLISH))
                return 200, summary_xlsx(reports.summary(room.current(), device), language)
            case ["DELETE"]:
                await self._rooms.close(room, device)
                return 204, b""
        raise NoSuchRoom("http.not_found")


async def start(store: Store, send: Send) -> Engine:
    catalogue(ENGLISH).parse_all()  # read now, while the child is still choosing a game
    rooms = Rooms(DeviceStorage(store), Timing())
    await rooms.start()
    return Engine(rooms, send)


def _refused(error: Exception, **more: object) -> Reply:
    status, reason = status_and_reason(error)
    return status, encode_reply({"error": reason, **more})
