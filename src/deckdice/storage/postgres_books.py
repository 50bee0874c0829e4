"""Class books in PostgreSQL. As for rooms, every write is one statement."""

from collections.abc import Sequence

from msgspec.structs import astuple

from deckdice.storage.books import BookRow, BookStorage, EntryRow
from deckdice.storage.interface import Conflict
from deckdice.storage.postgres_link import Pool

CREATE = """
    WITH book AS (INSERT INTO deckdice_books VALUES ($1, $2, $3, $4, $5, false)),
    pupils AS (INSERT INTO deckdice_pupils SELECT $1, unnest($6::integer[]))
    INSERT INTO deckdice_entries
    SELECT $1, * FROM unnest($7::text[], $8::integer[], $9::bigint[], $10::bytea[])
"""
SAVE = """
    WITH book AS (
        UPDATE deckdice_books SET code = $2, version = $3, data = $4
        WHERE id = $1 AND version = $3::bigint - 1 RETURNING id
    ),
    gone AS (DELETE FROM deckdice_pupils WHERE book = (SELECT id FROM book) AND pupil <> ALL($5::integer[])),
    added AS (INSERT INTO deckdice_pupils SELECT id, unnest($5::integer[]) FROM book ON CONFLICT DO NOTHING)
    SELECT id FROM book
"""
PUPIL = "SELECT book, pupil FROM deckdice_pupils WHERE book = $1 AND pupil = $3 FOR KEY SHARE"
PUT_ENTRY = f"""
    INSERT INTO deckdice_entries AS old SELECT book, $2, pupil, $4, $5 FROM ({PUPIL}) AS owner
    ON CONFLICT (book, name) DO UPDATE SET version = $4, data = $5 WHERE old.version < $4 RETURNING true
"""
MOVE_ENTRIES = f"""
    UPDATE deckdice_entries AS moved SET pupil = owner.pupil FROM ({PUPIL}) AS owner
    WHERE moved.book = $1 AND name = ANY($2)
"""
ENTRIES = "SELECT name, pupil, version, data FROM deckdice_entries WHERE book = $1"


class PostgresBooks(BookStorage):
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def create(self, book: BookRow, pupils: Sequence[int], entries: Sequence[EntryRow]) -> None:
        columns = list(zip(*map(astuple, entries), strict=True)) or [()] * 4
        await self._pool.fetch(CREATE, *astuple(book), pupils, *columns)

    async def load(self, id_or_code: str) -> BookRow | None:
        sql = "SELECT id, code, version, expires, data FROM deckdice_books WHERE id = $1 OR code = $1"
        return next((BookRow(*row) for row in await self._pool.fetch(sql, id_or_code)), None)

    async def save(self, book: BookRow, pupils: Sequence[int]) -> None:
        if not await self._pool.fetch(SAVE, book.id, book.code, book.version, book.data, pupils):
            raise Conflict

    async def erase_traces(self) -> None:
        """PostgreSQL reuses the space in its own time."""

    async def keep_until(self, book: str, expires: float) -> None:
        sql = "UPDATE deckdice_books SET expires = greatest(expires, $2), warned = false WHERE id = $1"
        await self._pool.fetch(sql, book, expires)

    async def delete(self, book: str) -> None:
        await self._pool.fetch("DELETE FROM deckdice_books WHERE id = $1", book)

    async def delete_expired(self, now: float, notice: float) -> None:
        warn = "UPDATE deckdice_books SET expires = $1, warned = true WHERE expires <= $1 AND NOT warned"
        await self._pool.fetch(warn, now + notice)
        await self._pool.fetch("DELETE FROM deckdice_books WHERE expires <= $1 AND warned", now)

    async def count(self) -> int:
        ((count,),) = await self._pool.fetch("SELECT count(*) FROM deckdice_books")
        return int(count)

    async def put_entry(self, book: str, entry: EntryRow) -> bool:
        return bool(await self._pool.fetch(PUT_ENTRY, book, *astuple(entry)))

    async def entries(self, book: str, pupil: int | None = None) -> list[EntryRow]:
        asked = (ENTRIES, book) if pupil is None else (f"{ENTRIES} AND pupil = $2", book, pupil)
        return [EntryRow(*row) for row in await self._pool.fetch(*asked)]

    async def move_entries(self, book: str, names: Sequence[str], pupil: int | None) -> None:
        if pupil is None:
            await self._pool.fetch(
                "DELETE FROM deckdice_entries WHERE book = $1 AND name = ANY($2)", book, names
            )
        else:
            await self._pool.fetch(MOVE_ENTRIES, book, names, pupil)
