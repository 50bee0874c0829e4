"""What a class book's pupils can do. Codes travel in bodies, because addresses end up in proxies' logs."""

from contextlib import suppress

from litestar import Router, get, post
from litestar.params import FromPath, JSONBody

from deckdice.classes import practice, signing_in
from deckdice.classes.book import CLASS_CODE_BLOCKS, Book
from deckdice.classes.progress import still_to_do
from deckdice.learning.practice.session import PracticeView
from deckdice.protocol.bodies import OpenedRoom
from deckdice.rooms.model.errors import NoSuchRoom, NotAllowed
from deckdice.web import book_bodies as bodies
from deckdice.web.api import REFUSALS, AnyRequest, access_of, bearer
from deckdice.web.books import KEYED, books_of, lessons_of


async def _class_with(request: AnyRequest, code: str) -> Book:
    with access_of(request).guessing(request, code):
        return (await books_of(request).find(code, CLASS_CODE_BLOCKS)).book


@post(
    "/register",
    summary="A class's names and portraits, by its class code",
    status_code=200,
    responses=REFUSALS,
)
async def register(request: AnyRequest, data: JSONBody[bodies.RegisterRequest]) -> bodies.ClassRegister:
    book = await _class_with(request, data.code)
    room = await lessons_of(request).room_of(book)
    pupils = tuple(bodies.OnRegister(each.id, each.name, each.portrait) for each in book.details.pupils)
    return bodies.ClassRegister(book.details.name, pupils, room.code if room else None)


@post("/sign-in", summary="A pupil's token, which lasts eight hours", responses=REFUSALS)
async def sign_in(request: AnyRequest, data: JSONBody[bodies.SignIn]) -> bodies.SignedIn:
    if data.card:
        # A card cannot be guessed, so it works even while wrong codes from this address are being refused.
        with suppress(NoSuchRoom):
            stored = await books_of(request).find(data.code, CLASS_CODE_BLOCKS)
            return bodies.SignedIn(signing_in.by_card(stored.book, data.card))
    elif data.pupil and data.password:
        book = await _class_with(request, data.code)
        return bodies.SignedIn(
            await signing_in.by_password(books_of(request), book, data.pupil, data.password)
        )
    raise NotAllowed("book.old_card")


@get("", summary="The pupil's own page", **KEYED)
async def own_page(request: AnyRequest) -> bodies.OwnPage:
    books = books_of(request)
    book, pupil = await signing_in.signed_in(books, bearer(request))
    room, waiting = await lessons_of(request).room_of(book), still_to_do(await books.entries(book, pupil.id))
    status = room.snapshot.status if room else None
    return bodies.OwnPage(pupil.name, pupil.portrait, book.details.name, pupil.supports, status, waiting)


@post("/seat", summary="Take their seat in the open lesson, from any other device", **KEYED)
async def take_seat(request: AnyRequest, data: JSONBody[bodies.SeatRequest]) -> OpenedRoom:
    book, pupil = await signing_in.signed_in(books_of(request), bearer(request))
    return OpenedRoom(*await lessons_of(request).seat(book, pupil.id, data.id))


@get("/practice/{entry:str}", summary="The question in hand", **KEYED)
async def practice_in_hand(request: AnyRequest, entry: FromPath[str]) -> PracticeView:
    book, pupil = await signing_in.signed_in(books_of(request), bearer(request))
    return await practice.practise(books_of(request), book, pupil.id, entry, None)


@post("/practice/{entry:str}", summary="Work on it", status_code=200, **KEYED)
async def work_on(
    request: AnyRequest, entry: FromPath[str], data: JSONBody[bodies.PracticeMove]
) -> PracticeView:
    book, pupil = await signing_in.signed_in(books_of(request), bearer(request))
    return await practice.practise(books_of(request), book, pupil.id, entry, data.move)


router = Router(
    "/api/pupil", route_handlers=[register, sign_in, own_page, take_seat, practice_in_hand, work_on]
)
