"""The JSON API. The web client has no other way in."""

from typing import Annotated, Any, cast

from litestar import Request, Response, Router, delete, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, FromQuery, JSONBody, PathParameter, QueryParameter

from deckdice.games.registry import SHEETS
from deckdice.protocol import requests
from deckdice.protocol.bodies import (
    ActionRequest,
    GameInfo,
    NewRoom,
    OpenedRoom,
    SheetLanguages,
    SheetRequest,
)
from deckdice.rooms.model.codes import new_token
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.queues import ADDRESSES, COACH, INVITATIONS, PRINTING
from deckdice.rooms.runtime.service import Rooms
from deckdice.rooms.views.coach import advice
from deckdice.rooms.views.shapes import RoomView
from deckdice.web import addresses, bodies
from deckdice.web.access import Access, address_of
from deckdice.wording.messages import Message

AnyRequest = Request[Any, Any, Any]

LONGEST_POLL = 25
BEARER: list[dict[str, list[str]]] = [{"token": []}]
REFUSALS = {
    status: ResponseSpec(bodies.Refused, generate_examples=False, description=description)
    for status, description in {
        400: "The request cannot be read, or a value in it is not allowed",
        401: "The token is missing, or is not for this room",
        403: "The token may not do this",
        404: "There is no such room",
        409: "Illegal or stale just now",
        413: "The request is too large",
        429: "Past a limit. Wait, and try again",
        503: "The server is busy or cannot reach its database. The same request may be sent again",
    }.items()
}
VIEW = {200: ResponseSpec(RoomView, generate_examples=False, description="The token's view")} | REFUSALS


def rooms_of(request: AnyRequest) -> Rooms:
    return cast(Rooms, request.app.state.rooms)


def access_of(request: AnyRequest) -> Access:
    return cast(Access, request.app.state.access)


def bearer(request: AnyRequest) -> str:
    return token_in(request.headers.get("authorization", ""))


def token_in(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def enter(request: AnyRequest, code: str) -> tuple[LiveRoom, str]:
    return await access_of(request).enter(request.scope, code, bearer(request))


async def bases_for(request: AnyRequest, owner: str) -> list[str]:
    """Where other devices can reach this server, likeliest first."""
    settings = request.app.state.settings
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    return await ADDRESSES.run(owner, addresses.reachable_at, str(request.base_url), settings.host)


@get("/games", summary="The games, with their default options and presets")
async def list_games() -> list[GameInfo]:
    return requests.games()


@post("/rooms", summary="Open a class room or, with `home`, start a game on one device", responses=REFUSALS)
async def open_room(request: AnyRequest, data: JSONBody[NewRoom]) -> OpenedRoom:
    token = new_token()
    new_room = requests.room_maker(data, token)
    return OpenedRoom(await access_of(request).open(request, data, new_room), token)


@delete("/rooms/{code:str}", summary="Close a room and delete its data", security=BEARER, responses=REFUSALS)
async def close_room(request: AnyRequest, code: FromPath[str]) -> None:
    await rooms_of(request).close(*await enter(request, code))


@post("/rooms/{code:str}/players", summary="Join a class room", responses=REFUSALS)
async def join(request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.Join]) -> bodies.Joined:
    return bodies.Joined(*await access_of(request).join(request, code, data))


@post("/rooms/{code:str}/handovers", summary="Take over a seat with its seat code", responses=REFUSALS)
async def take_over(
    request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.TakeOver]
) -> bodies.Joined:
    return bodies.Joined(*await access_of(request).take_over(request, code, data.seat_code, data.id))


@get("/rooms/{code:str}/view", summary="The token's view of the room", security=BEARER, responses=VIEW)
async def view(
    request: AnyRequest,
    code: FromPath[str],
    after: Annotated[str | None, QueryParameter(description="Wait for a version other than this")] = None,
    wait: Annotated[int, QueryParameter(ge=0, le=LONGEST_POLL, description="Seconds to wait")] = LONGEST_POLL,
) -> Response[bytes]:
    raise AssertionError("polling.py answers this")


@post("/rooms/{code:str}/actions", summary="Act", status_code=200, security=BEARER, responses=VIEW)
async def act(request: AnyRequest, code: FromPath[str], data: JSONBody[ActionRequest]) -> Response[bytes]:
    raise AssertionError("polling.py answers this")


@get("/rooms/{code:str}/invitation", summary="Addresses and QR codes", security=BEARER, responses=REFUSALS)
async def invitation(request: AnyRequest, code: FromPath[str]) -> bodies.Invitation:
    room, device = await enter(request, code)
    # A class code shows the register, so a guest who has only the room's code is not given it.
    roster = room.snapshot.room.roster if device in room.snapshot.register.overseers else None
    bases = await bases_for(request, room.code)
    return await INVITATIONS.run(
        room.code, addresses.invitation, roster.class_code if roster else room.code, bases
    )


@get(
    "/rooms/{code:str}/coach",
    summary="A seat's most instructive decision",
    security=BEARER,
    responses=REFUSALS,
)
async def coach(request: AnyRequest, code: FromPath[str], seat: FromQuery[int]) -> Message:
    room, device = await enter(request, code)
    caller = room.current().caller(device)
    return await COACH.run(
        room.code, advice, room.current().at_table(caller.table, caller.players), device, seat
    )


@get("/sheets", summary="The languages that sheets can be printed in", responses=REFUSALS)
async def sheet_languages(request: AnyRequest) -> SheetLanguages:
    return await PRINTING.run(address_of(request), requests.sheet_languages)


@post(
    "/sheets/{sheet:str}",
    summary="A PDF to print",
    status_code=200,
    media_type="application/pdf",
    responses=REFUSALS,
)
async def print_sheet(
    request: AnyRequest,
    sheet: Annotated[str, PathParameter(schema_extra={"enum": list(SHEETS)})],
    data: JSONBody[SheetRequest],
) -> bytes:
    # A POST, because names in an address would end up in a proxy's log.
    return await PRINTING.run(address_of(request), requests.sheet, sheet, data)


router = Router(
    "/api",
    route_handlers=[
        list_games,
        open_room,
        close_room,
        join,
        take_over,
        view,
        act,
        invitation,
        coach,
        sheet_languages,
        print_sheet,
    ],
)
