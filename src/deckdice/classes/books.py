"""Class books in storage: making, finding, changing and deleting them."""

import asyncio
import hmac
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from deckdice.classes.book import CLASS_CODE_BLOCKS, FORMAT, ID_BLOCKS, Book, ClassDetails, new_key
from deckdice.classes.entries import GUESTS, EntriesOf, Filed, by_pupil, read_entries
from deckdice.rooms.model.codes import device_of, is_code, new_code, read_code
from deckdice.rooms.model.errors import NoSuchRoom, TooMany, UnknownToken
from deckdice.rooms.runtime.queues import BOOKS, READING
from deckdice.storage.books import BookRow, BookStorage, EntryRow
from deckdice.storage.interface import Conflict, Storage, Unavailable

T = TypeVar("T")

DAY = 24 * 3600
KEPT = 397 * DAY  # thirteen months, so that a class outlasts a summer and a year's leave
NOTICE = 30 * DAY
MOST_BOOKS = 20_000


class Stored(NamedTuple):
    book: Book
    version: int
    expires: float


def today() -> date:
    return date.fromtimestamp(time.time())


class Books:
    def __init__(self, storage: Storage, most: int = MOST_BOOKS) -> None:
        self._storage, self._most = storage, most
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def rows(self) -> BookStorage:
        return self._storage.books

    async def create(self, details: ClassDetails, entries: Sequence[EntryRow] = ()) -> tuple[str, str]:
        """Its id and its key. An imported class keeps its code, and so its cards, unless that is taken."""
        if await self.rows.count() >= self._most:
            raise TooMany("limit.books")
        while True:
            key = new_key(name := new_code(ID_BLOCKS))
            book = Book(name, details, device_of(key))
            try:
                await self.rows.create(_row(book, 1, time.time() + KEPT), _owners(book), entries)
            except Conflict:
                details = replace(details, code=new_code(CLASS_CODE_BLOCKS))
            else:
                return name, key

    async def find(self, typed: str, blocks: int = ID_BLOCKS) -> Stored:
        """By its id or, with `CLASS_CODE_BLOCKS`, by its class code."""
        code = read_code(typed)
        row = await self.rows.load(code) if is_code(code, blocks) else None
        if row is None:
            raise NoSuchRoom("book.not_found")
        book = None
        with suppress(msgspec.MsgspecError):
            book = msgspec.json.decode(row.data, type=Book)
        if book is None or book.format > FORMAT:
            raise Unavailable("a class book cannot be read by this release")
        return Stored(book, row.version, row.expires)

    async def unlock(self, name: str, key: str) -> Stored:
        """For the teacher."""
        stored, given = await self.find(name), device_of(read_code(key))
        if hmac.compare_digest(given, stored.book.next_key or ""):
            book = await self.edit(stored.book.id, lambda book: replace(book, key=given, next_key=None))
            return stored._replace(book=book)
        if not hmac.compare_digest(given, stored.book.key):
            raise UnknownToken("book.wrong_key")
        return stored

    async def used(self, stored: Stored) -> Book:
        """Start its thirteen months again, with a write on only the first use of a day."""
        if stored.expires < time.time() + KEPT:
            await self.rows.keep_until(stored.book.id, time.time() + KEPT + DAY)
        return stored.book

    async def edit(self, name: str, change: Callable[[Book], Book]) -> Book:
        """One at a time on each node, so that guesses sent together are still counted in turn."""
        async with self._locks.setdefault(name, asyncio.Lock()):
            while True:
                before, version, expires = await self.find(name)
                book = change(before)
                with suppress(Conflict):
                    if book != before:
                        await self.rows.save(_row(book, version + 1, expires), _owners(book))
                    return book

    async def edit_details(self, name: str, change: Callable[[ClassDetails], ClassDetails]) -> Book:
        return await self.edit(name, lambda book: replace(book, details=change(book.details)))

    async def entries(self, book: Book, pupil: int) -> list[Filed]:
        return await READING.run(book.id, read_entries, await self.rows.entries(book.id, pupil))

    async def work_out(self, book: Book, work: Callable[[ClassDetails, EntriesOf], T]) -> T:
        """Something from all of a book's entries, away from the event loop."""
        rows = await self.rows.entries(book.id)
        return await BOOKS.run(book.id, _from_rows, work, book.details, rows)

    async def delete_expired(self) -> None:
        await self.rows.delete_expired(time.time(), NOTICE)


def _from_rows(
    work: Callable[[ClassDetails, EntriesOf], T], details: ClassDetails, rows: list[EntryRow]
) -> T:
    return work(details, by_pupil(rows))


def _row(book: Book, version: int, expires: float) -> BookRow:
    return BookRow(book.id, book.details.code, version, expires, msgspec.json.encode(book))


def _owners(book: Book) -> list[int]:
    return [GUESTS, *(pupil.id for pupil in book.details.pupils)]
