"""Class books in the embedded database."""

import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec.structs import astuple

from deckdice.storage.books import BookRow, BookStorage, EntryRow
from deckdice.storage.interface import Conflict

PUT_ENTRY = """
    INSERT INTO entries SELECT book, ?2, pupil, ?4, ?5 FROM pupils WHERE book = ?1 AND pupil = ?3
    ON CONFLICT (book, name) DO UPDATE SET version = ?4, data = ?5 WHERE version < ?4
"""
MOVE_ENTRY = """
    UPDATE entries SET pupil = ?3
    WHERE book = ?1 AND name = ?2 AND EXISTS (SELECT 1 FROM pupils WHERE book = ?1 AND pupil = ?3)
"""

Work = Callable[[sqlite3.Connection], Any]


class SqliteBooks(BookStorage):
    def __init__(
        self, run: Callable[[Work], Awaitable[Any]], empty_log: Callable[[], Awaitable[None]]
    ) -> None:
        self._run, self._empty_log = run, empty_log

    async def create(self, book: BookRow, pupils: Sequence[int], entries: Sequence[EntryRow]) -> None:
        def create(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO books VALUES (?, ?, ?, ?, ?, 0)", astuple(book))
            db.executemany("INSERT INTO pupils VALUES (?, ?)", [(book.id, pupil) for pupil in pupils])
            db.executemany(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?)", ((book.id, *astuple(e)) for e in entries)
            )

        await self._write(create)

    async def load(self, id_or_code: str) -> BookRow | None:
        sql = "SELECT id, code, version, expires, CAST(data AS BLOB) FROM books WHERE id = ?1 OR code = ?1"
        row = await self._run(lambda db: db.execute(sql, (id_or_code,)).fetchone())
        return BookRow(*row) if row else None

    async def save(self, book: BookRow, pupils: Sequence[int]) -> None:
        def save(db: sqlite3.Connection) -> None:
            sql = "UPDATE books SET code = ?2, version = ?3, data = ?4 WHERE id = ?1 AND version = ?3 - 1"
            if not db.execute(sql, (book.id, book.code, book.version, book.data)).rowcount:
                raise Conflict
            known = {pupil for (pupil,) in db.execute("SELECT pupil FROM pupils WHERE book = ?", (book.id,))}
            gone, new = (
                [(book.id, pupil) for pupil in some] for some in (known - {*pupils}, {*pupils} - known)
            )
            db.executemany("DELETE FROM pupils WHERE book = ? AND pupil = ?", gone)
            db.executemany("INSERT INTO pupils VALUES (?, ?)", new)

        await self._write(save)

    async def erase_traces(self) -> None:
        await self._empty_log()

    async def keep_until(self, book: str, expires: float) -> None:
        sql = "UPDATE books SET expires = max(expires, ?), warned = 0 WHERE id = ?"
        await self._write(lambda db: db.execute(sql, (expires, book)).rowcount)

    async def delete(self, book: str) -> None:
        await self._write(lambda db: db.execute("DELETE FROM books WHERE id = ?", (book,)).rowcount)
        await self._empty_log()

    async def delete_expired(self, now: float, notice: float) -> None:
        def delete(db: sqlite3.Connection) -> int:
            db.execute(
                "UPDATE books SET expires = ?1, warned = 1 WHERE expires <= ?1 AND NOT warned",
                (now + notice,),
            )
            return db.execute("DELETE FROM books WHERE expires <= ?", (now,)).rowcount

        if await self._write(delete):
            await self._empty_log()

    async def count(self) -> int:
        return int(await self._run(lambda db: db.execute("SELECT count(*) FROM books").fetchone()[0]))

    async def put_entry(self, book: str, entry: EntryRow) -> bool:
        return bool(await self._write(lambda db: db.execute(PUT_ENTRY, (book, *astuple(entry))).rowcount))

    async def entries(self, book: str, pupil: int | None = None) -> list[EntryRow]:
        sql = "SELECT name, pupil, version, CAST(data AS BLOB) FROM entries WHERE book = ?"
        asked = (sql, (book,)) if pupil is None else (f"{sql} AND pupil = ?", (book, pupil))
        return list(await self._run(lambda db: [EntryRow(*row) for row in db.execute(*asked)]))

    async def move_entries(self, book: str, names: Sequence[str], pupil: int | None) -> None:
        if pupil is not None:
            await self._write(
                lambda db: db.executemany(MOVE_ENTRY, [(book, n, pupil) for n in names]).rowcount
            )
            return
        sql = "DELETE FROM entries WHERE book = ? AND name = ?"
        await self._write(lambda db: db.executemany(sql, [(book, name) for name in names]).rowcount)
        await self._empty_log()

    async def _write(self, work: Work) -> Any:
        def in_a_transaction(db: sqlite3.Connection) -> Any:
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    return work(db)
            except sqlite3.IntegrityError:
                raise Conflict from None

        return await self._run(in_a_transaction)
