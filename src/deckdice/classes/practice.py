"""Practice that a teacher has set. It is an entry from the start, and fills as the child answers."""

import secrets
import time

from msgspec.structs import replace

from deckdice.classes.book import Book
from deckdice.classes.books import Books, today
from deckdice.classes.entries import Entry, Filed, with_marks
from deckdice.learning.moves import SumMove
from deckdice.learning.practice.aims import Aim
from deckdice.learning.practice.session import Practice, PracticeView, after, view_of
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.runtime.queues import PRACTICE
from deckdice.wording.messages import Refusal

MOST_WAITING = 5  # for one child
MOST_ENTRIES = 10_000


async def set_practice(books: Books, book: Book, aims: dict[int, Aim]) -> None:
    """For all of these pupils or none. Whoever has it waiting already is not given it twice."""
    new = []
    for number, aim in aims.items():
        pupil, entries = book.details.pupil(number), await books.entries(book, number)
        waiting = [replace(filed.entry.practice.aim, level=0) for filed in entries if filed.entry.practice]
        if replace(aim, level=0) in waiting:
            continue
        if len(waiting) >= MOST_WAITING:
            raise Refusal("book.too_much_practice", name=pupil.name, most=MOST_WAITING)
        if len(entries) >= MOST_ENTRIES:
            raise Refusal("book.too_many_entries", name=pupil.name, most=MOST_ENTRIES)
        entry = Entry(
            "practice", today(), round(time.time(), 3), practice=Practice(aim, secrets.randbits(31))
        )
        new.append(Filed(secrets.token_hex(8), number, 1, entry))
    for filed in new:
        await books.rows.put_entry(book.id, filed.row())


async def take_back(books: Books, book: Book, pupil: int, name: str) -> None:
    """What the child has answered stays."""
    while True:
        filed, _ = await _find(books, book, pupil, name)
        if await _rewrite(books, book, filed, replace(filed.entry, practice=None)):
            return


async def practise(books: Books, book: Book, pupil: int, name: str, move: SumMove | None) -> PracticeView:
    while True:
        filed, practice = await _find(books, book, pupil, name)
        if move is None:
            return await PRACTICE.run(book.id, view_of, practice)
        practice, mark = await PRACTICE.run(book.id, after, practice, move)
        results = with_marks(filed.entry.results, [mark] if mark else [])
        entry = Entry(
            "practice", today(), round(time.time(), 3), results, None if practice.finished else practice
        )
        if await _rewrite(books, book, filed, entry):
            return await PRACTICE.run(book.id, view_of, practice)


async def _find(books: Books, book: Book, pupil: int, name: str) -> tuple[Filed, Practice]:
    for filed in await books.entries(book, pupil):
        if filed.name == name and filed.entry.practice:
            return filed, filed.entry.practice
    raise NoSuchRoom("book.no_such_practice")


async def _rewrite(books: Books, book: Book, filed: Filed, entry: Entry) -> bool:
    return await books.rows.put_entry(book.id, filed._replace(version=filed.version + 1, entry=entry).row())
