"""A teacher's class book. Its key is the bearer token."""

import asyncio
import time
from collections.abc import AsyncIterator
from datetime import date
from functools import partial
from typing import Annotated, Any, cast
from urllib.parse import unquote

from litestar import Router, delete, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, JSONBody, PathParameter, QueryParameter
from litestar.response import Stream
from msgspec.structs import replace

from deckdice.classes import changes, practice, transfer
from deckdice.classes.book import Book, LessonSettings, OpenLesson, new_key
from deckdice.classes.books import DAY, Books, today
from deckdice.classes.grouping import SuggestedGroup, suggested_groups
from deckdice.classes.lessons import Lessons
from deckdice.classes.progress import ClassProgress, class_progress
from deckdice.classes.reports import PupilReport, encoded_reports
from deckdice.classes.signing_in import locked_out
from deckdice.classes.workbook import progress_xlsx
from deckdice.protocol import requests
from deckdice.rooms.model.codes import device_of, read_code
from deckdice.rooms.model.errors import Busy
from deckdice.rooms.rules.planning import read_plan
from deckdice.rooms.runtime.queues import BOOKS, CLASS_LISTS
from deckdice.web import addresses
from deckdice.web import book_bodies as bodies
from deckdice.web.access import address_of
from deckdice.web.api import BEARER, REFUSALS, AnyRequest, access_of, bases_for, bearer
from deckdice.web.class_lists import LARGEST_BODY
from deckdice.web.nesting import ShallowRequest
from deckdice.web.summaries import XLSX, InLanguage
from deckdice.wording.languages import ENGLISH

BookId = Annotated[str, PathParameter(name="id")]
EXPORT = {
    200: ResponseSpec(dict[str, object], generate_examples=False, description="As in docs/class-book.md")
}
REPORTS = {200: ResponseSpec(list[PupilReport], generate_examples=False, description="By pupil")}
PIECE = 256 * 1024
KEYED: dict[str, Any] = {"security": BEARER, "responses": REFUSALS}
# Each is held in memory whole.
IMPORTS = asyncio.Semaphore(2)


def books_of(request: AnyRequest) -> Books:
    return cast(Books, request.app.state.books)


def lessons_of(request: AnyRequest) -> Lessons:
    return cast(Lessons, request.app.state.lessons)


async def _opened(request: AnyRequest, name: str) -> Book:
    books = books_of(request)
    return await books.used(await books.unlock(name, bearer(request)))


async def _view(request: AnyRequest, book: Book) -> bodies.BookView:
    details = book.details
    pupils = (
        bodies.PupilView(p.id, p.name, p.portrait, p.password, p.supports, locked_out(p))
        for p in details.pupils
    )
    lesson = book.lesson if await lessons_of(request).room_of(book) else None
    return bodies.BookView(
        book.id,
        details.name,
        details.code,
        tuple(pupils),
        details.groups,
        details.lessons,
        details.last_settings,
        lesson,
    )


def _in_pieces(json: bytes) -> Stream:
    """Written at once, a long reply would look like one that its client is refusing to read."""

    async def pieces() -> AsyncIterator[bytes]:
        for at in range(0, len(json), PIECE):
            yield json[at : at + PIECE]

    return Stream(pieces(), media_type="application/json")


@post("", summary="Make a class book", responses=REFUSALS, request_max_body_size=LARGEST_BODY)
async def make_book(request: AnyRequest, data: JSONBody[bodies.NewClass]) -> bodies.ClassKey:
    access_of(request).allow_new_book(request, data.passphrase)
    details = await CLASS_LISTS.run(address_of(request), changes.new_class, data.name, data.names)
    return bodies.ClassKey(*await books_of(request).create(details))


@post(
    "/import",
    summary="Make a class book from an export",
    description="The body is the exported file. If the server has a passphrase, that is the bearer token.",
    responses=REFUSALS,
    request_max_body_size=transfer.LARGEST_FILE,
)
async def import_book(request: AnyRequest) -> bodies.ClassKey:
    access_of(request).allow_import(request, unquote(bearer(request)))
    if IMPORTS.locked():
        raise Busy("limit.busy")
    async with IMPORTS:
        file = await cast(ShallowRequest, request).unchecked_body()
        details, entries = await BOOKS.run(address_of(request), transfer.imported, file)
        return bodies.ClassKey(*await books_of(request).create(details, entries))


@get("/{id:str}", summary="The register, the groups and the last lesson's settings", **KEYED)
async def read_book(request: AnyRequest, name: BookId) -> bodies.BookView:
    return await _view(request, await _opened(request, name))


@delete("/{id:str}", summary="Delete the book, all work in it and its open lesson", **KEYED)
async def delete_book(request: AnyRequest, name: BookId) -> None:
    book = await _opened(request, name)
    await lessons_of(request).close(book)
    await books_of(request).rows.delete(book.id)


@get("/{id:str}/expiry", summary="When it will be deleted. Asking does not count as using it", **KEYED)
async def expiry(request: AnyRequest, name: BookId) -> bodies.BookExpiry:
    book, _, expires = await books_of(request).unlock(name, bearer(request))
    return bodies.BookExpiry(
        book.details.name, date.fromtimestamp(expires), int((expires - time.time()) // DAY)
    )


@post(
    "/{id:str}/changes",
    summary="Change the register or the groups",
    status_code=200,
    request_max_body_size=LARGEST_BODY,
    **KEYED,
)
async def change_book(
    request: AnyRequest, name: BookId, data: JSONBody[bodies.ChangeRequest]
) -> bodies.BookView:
    return await _view(request, await lessons_of(request).change(await _opened(request, name), data.change))


@post("/{id:str}/keys", summary="A new key. The old one works until this is first used", **KEYED)
async def replace_key(request: AnyRequest, name: BookId) -> bodies.ClassKey:
    book = await _opened(request, name)
    key = new_key(book.id)
    await books_of(request).edit(book.id, lambda latest: replace(latest, next_key=device_of(key)))
    return bodies.ClassKey(book.id, key)


@post("/{id:str}/lessons", summary="Open a room for the class, closing its last", **KEYED)
async def open_lesson(request: AnyRequest, name: BookId, data: JSONBody[bodies.NewLesson]) -> OpenLesson:
    book = await _opened(request, name)
    plan = read_plan(data.game, data.options, data.table_size, data.whole_class)
    settings = LessonSettings(plan, data.ranks, data.generated_names, data.notation)
    return await lessons_of(request).open(book, settings, address_of(request))


@get("/{id:str}/cards", summary="The links and QR codes for the key and for each pupil's card", **KEYED)
async def cards(
    request: AnyRequest,
    name: BookId,
    address: Annotated[int, QueryParameter(ge=0, le=100, description="Which of the `addresses` to use")] = 0,
) -> bodies.PrintedCards:
    book, bases = await _opened(request, name), await bases_for(request, name)
    base = bases[address % len(bases)] if bases else str(request.base_url).rstrip("/")
    routes = [f"card/{book.details.code}/{pupil.card}" for pupil in book.details.pupils]
    key, *links = await BOOKS.run(
        book.id, addresses.links, base, [f"key/{read_code(bearer(request))}", *routes]
    )
    each = (
        bodies.PrintedCard(pupil.id, link) for pupil, link in zip(book.details.pupils, links, strict=True)
    )
    return bodies.PrintedCards(tuple(bases), key, tuple(each))


@get("/{id:str}/progress", summary="The class by skill", **KEYED)
async def progress(request: AnyRequest, name: BookId) -> ClassProgress:
    return await books_of(request).work_out(await _opened(request, name), class_progress)


@get("/{id:str}/progress.xlsx", summary="The same, as an Excel workbook", media_type=XLSX, **KEYED)
async def progress_workbook(request: AnyRequest, name: BookId, language: InLanguage = ENGLISH) -> bytes:
    book = await _opened(request, name)
    return await books_of(request).work_out(
        book, partial(progress_xlsx, language=requests.language(language))
    )


@get("/{id:str}/reports", summary="Each child's page", security=BEARER, responses=REFUSALS | REPORTS)
async def pupils_reports(request: AnyRequest, name: BookId) -> Stream:
    book = await _opened(request, name)
    return _in_pieces(await books_of(request).work_out(book, encoded_reports))


@get("/{id:str}/suggested-groups", summary="Groups by one skill, or by all", **KEYED)
async def suggest_groups(
    request: AnyRequest, name: BookId, skill: Annotated[str | None, QueryParameter()] = None
) -> list[SuggestedGroup]:
    judged = await books_of(request).work_out(await _opened(request, name), class_progress)
    return suggested_groups(judged.pupils, skill or None)


@post("/{id:str}/practice", summary="Set practice", status_code=204, **KEYED)
async def set_practice(request: AnyRequest, name: BookId, data: JSONBody[bodies.NewPractice]) -> None:
    aims = {each.pupil: each.aim for each in data.pupils}
    await practice.set_practice(books_of(request), await _opened(request, name), aims)


@delete("/{id:str}/pupils/{pupil:int}/practice/{entry:str}", summary="Take practice back", **KEYED)
async def take_back(request: AnyRequest, name: BookId, pupil: FromPath[int], entry: FromPath[str]) -> None:
    book = await _opened(request, name)
    await practice.take_back(books_of(request), book, book.details.pupil(pupil).id, entry)


@post("/{id:str}/guests", summary="Give a guest's work to a pupil, or delete it", status_code=204, **KEYED)
async def give_work(request: AnyRequest, name: BookId, data: JSONBody[bodies.GuestsWork]) -> None:
    await lessons_of(request).give_work(await _opened(request, name), data.guest, data.pupil)


@get(
    "/{id:str}/export",
    summary="All that is held about the class",
    security=BEARER,
    responses=REFUSALS | EXPORT,
)
async def export(request: AnyRequest, name: BookId) -> Stream:
    file = await books_of(request).work_out(
        await _opened(request, name), partial(transfer.exported, today=today())
    )
    return _in_pieces(file)


router = Router(
    "/api/classes",
    route_handlers=[
        make_book,
        import_book,
        read_book,
        delete_book,
        expiry,
        change_book,
        replace_key,
        open_lesson,
        cards,
        progress,
        progress_workbook,
        pupils_reports,
        suggest_groups,
        set_practice,
        take_back,
        give_work,
        export,
    ],
)
