"""The embedded database. One thread does all of its work, and waiting writes share one sync to disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import astuple

from deckdice.storage.interface import Conflict, Downtime, Row, Storage, Unavailable, UnusableDatabase, Write
from deckdice.storage.sqlite_books import SqliteBooks

T = TypeVar("T")

# On a busy server, batches begin this many seconds apart. A sync costs as much CPU as several moves do.
GATHER = 0.02
APPLICATION_ID = int.from_bytes(b"DkDc")
PRAGMAS = (
    "fullfsync = ON",  # a plain sync on macOS leaves the data in the drive's own cache
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
MIGRATIONS = [
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, expires REAL NOT NULL);
    CREATE TABLE parts (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        part TEXT NOT NULL,
        version INTEGER NOT NULL,
        due REAL,
        data BLOB NOT NULL,
        PRIMARY KEY (code, part)
    );
    CREATE INDEX parts_due ON parts (due) WHERE due IS NOT NULL;
    """,
    "CREATE INDEX rooms_expires ON rooms (expires)",
    """
    CREATE TABLE clock (reading REAL NOT NULL, at REAL NOT NULL);
    INSERT INTO clock VALUES (strftime('%s', 'now'), strftime('%s', 'now'))
    """,
    """
    CREATE TABLE books (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        version INTEGER NOT NULL,
        expires REAL NOT NULL,
        data BLOB NOT NULL,
        warned INTEGER NOT NULL
    );
    CREATE INDEX books_expires ON books (expires);
    CREATE TABLE pupils (
        book TEXT NOT NULL REFERENCES books ON DELETE CASCADE,
        pupil INTEGER NOT NULL,
        PRIMARY KEY (book, pupil)
    );
    CREATE TABLE entries (
        book TEXT NOT NULL,
        name TEXT NOT NULL,
        pupil INTEGER NOT NULL,
        version INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (book, name),
        FOREIGN KEY (book, pupil) REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX entries_pupil ON entries (book, pupil)
    """,
]
ROWS_AT_ONCE = 160  # an older SQLite takes 999 values
WRITE_TOGETHER = """
    INSERT INTO parts WITH given (code, part, expected, version, data, due) AS (VALUES {})
    SELECT code, part, version, due, data FROM given JOIN rooms USING (code)
    WHERE data NOT NULL
    AND expected IS (SELECT version FROM parts WHERE code = given.code AND part = given.part)
    ON CONFLICT (code, part)
    DO UPDATE SET version = excluded.version, due = excluded.due, data = excluded.data
"""


class SqliteStorage(Storage):
    _db: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._connections: list[sqlite3.Connection] = []
        self._queue: list[tuple[str, Sequence[Write], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()
        self.books = SqliteBooks(lambda work: self._run(work, self._db), self._empty_log)

    async def open(self) -> None:
        self._loop = asyncio.get_running_loop()
        try:
            await self._loop.run_in_executor(self._thread, self._open)
        except (OSError, sqlite3.Error) as error:
            await self.close()
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            code = "database.in_use" if busy else "database.unusable"
            raise UnusableDatabase(code, path=str(self.path), detail=str(error)) from error
        except UnusableDatabase:
            await self.close()
            raise

    async def close(self) -> None:
        if self._writer:
            await self._writer
        while self._connections:
            await self._run(self._connections.pop().close)
        self._thread.shutdown()

    async def ping(self) -> None:
        await self._query("SELECT 1 FROM rooms LIMIT 1")

    async def create(self, code: str, expires: float, writes: Sequence[Write]) -> None:
        def create() -> None:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                added = self._db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?)", (code, expires))
                if not (added.rowcount and self._write_all(code, writes)):
                    raise Conflict

        await self._run(create)

    async def load(self, code: str, known: Mapping[str, int]) -> list[Row]:
        rows = await self._query("SELECT part, version, CAST(data AS BLOB) FROM parts WHERE code = ?", code)
        return [
            Row(part, version, None if known.get(part) == version else data) for part, version, data in rows
        ]

    async def commit(self, code: str, writes: Sequence[Write], *, urgent: bool = False) -> None:
        done = self._loop.create_future()
        self._queue.append((code, writes, done))
        if urgent:
            self._hurry.set()
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_queue())
        await done

    async def keep_until(self, code: str, expires: float, *, shorten: bool = False) -> None:
        sql = "UPDATE rooms SET expires = ? WHERE code = ? AND (? OR expires < ?)"
        await self._query(sql, expires, code, shorten, expires)

    async def delete(self, code: str) -> None:
        await self._query("DELETE FROM rooms WHERE code = ?", code)
        await self._empty_log()

    async def delete_expired(self, now: float) -> list[str]:
        def delete() -> list[str]:
            # A few at a time, because moves wait for this thread.
            rows = self._db.execute("SELECT code FROM rooms WHERE expires <= ? LIMIT 200", (now,)).fetchall()
            if rows:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    self._db.executemany("DELETE FROM rooms WHERE code = ?", rows)
            return [code for (code,) in rows]

        if codes := await self._run(delete):
            await self._empty_log()
        return codes

    async def advance_clock(self, downtime: Downtime) -> float:
        return await self._run(self._advance_clock, downtime)

    async def due(self, now: float) -> list[str]:
        return list({code for (code,) in await self._query("SELECT code FROM parts WHERE due <= ?", now)})

    async def count(self) -> int:
        return int((await self._query("SELECT count(*) FROM rooms"))[0][0])

    async def _empty_log(self) -> None:
        """Until it is emptied, the write-ahead log still holds the pupils' names."""
        # The rooms have gone even if a full disk puts this off.
        with suppress(Unavailable):
            await self._query("PRAGMA wal_checkpoint(TRUNCATE)")

    def _advance_clock(self, downtime: Downtime) -> float:
        # An idle laptop is spared a sync. If a power cut loses this, the next start counts a longer gap.
        self._db.execute("PRAGMA synchronous = NORMAL")
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                reading, then = self._db.execute("SELECT reading, at FROM clock").fetchone()
                gap = time.time() - then
                if gap > downtime.longer_than:
                    sql = "UPDATE rooms SET expires = expires + ? WHERE expires < ?"
                    self._db.execute(sql, (min(gap, downtime.at_most), then + downtime.saves_within))
                reading += downtime.counted(gap)
                self._db.execute("UPDATE clock SET reading = ?, at = ?", (reading, then + gap))
        finally:
            self._db.execute("PRAGMA synchronous = FULL")
        return float(reading)

    def _connect(self, path: Path, timeout: float) -> sqlite3.Connection:
        self._connections.append(sqlite3.connect(path, timeout=timeout, isolation_level=None))
        return self._connections[-1]

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._db = self._connect(self.path, timeout=5)
        self._schema_version()  # before anything is written beside a file that is not ours
        # Two servers on one file would not hear of each other's moves. The lock ends with its process.
        self._connect(Path(f"{self.path.resolve()}-lock"), timeout=1).execute("BEGIN EXCLUSIVE")
        version = self._schema_version()
        for pragma in PRAGMAS:
            self._db.execute(f"PRAGMA {pragma}")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
            self._db.executescript(f"BEGIN IMMEDIATE; {migration}; {marks}; COMMIT")
        # A file that cannot be written is better found now than in the middle of a lesson.
        self._db.execute("DELETE FROM rooms WHERE code = ''")

    def _schema_version(self) -> int:
        owner, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise UnusableDatabase("database.foreign", path=str(self.path))
        if version > len(MIGRATIONS):
            raise UnusableDatabase("database.newer", path=str(self.path))
        return int(version)

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await self._loop.run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(sql, values).fetchall())

    async def _write_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            self._hurry.clear()
            next_at = self._loop.time() + GATHER
            errors: Sequence[Exception | None]
            try:
                errors = await self._run(self._write_batch, [(code, writes) for code, writes, _ in batch])
            except Unavailable as error:
                errors = [error] * len(batch)
            for (_, _, done), failure in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
            if len(batch) + len(self._queue) > 1:
                timer = self._loop.call_at(next_at, self._hurry.set)
                await self._hurry.wait()
                timer.cancel()
        self._writer = None

    def _write_batch(self, batch: list[tuple[str, Sequence[Write]]]) -> list[Conflict | None]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if self._write_together([(code, write) for code, writes in batch for write in writes]):
                return [None] * len(batch)
            self._db.execute("ROLLBACK")
            self._db.execute("BEGIN IMMEDIATE")
            return [None if self._write_all(code, writes) else Conflict() for code, writes in batch]

    def _write_together(self, writes: list[tuple[str, Write]]) -> bool:
        """The usual case, of no conflict and no removal. Every statement waits for the interpreter's lock."""
        if len({(code, write.part) for code, write in writes}) < len(writes):
            return False
        written = 0
        for first in range(0, len(writes), ROWS_AT_ONCE):
            rows = [(code, *astuple(write)) for code, write in writes[first : first + ROWS_AT_ONCE]]
            sql = WRITE_TOGETHER.format(", ".join(["(?, ?, ?, ?, ?, ?)"] * len(rows)))
            written += self._db.execute(sql, [value for row in rows for value in row]).rowcount
        return written == len(writes)

    def _write_all(self, code: str, writes: Sequence[Write]) -> bool:
        if len(writes) == 1:
            return self._write(code, writes[0])
        self._db.execute("SAVEPOINT together")
        written = all(self._write(code, write) for write in writes)
        if not written:
            self._db.execute("ROLLBACK TO together")
        self._db.execute("RELEASE together")
        return written

    def _write(self, code: str, write: Write) -> bool:
        values: tuple[object, ...]
        if write.expected is None:
            sql = "INSERT OR IGNORE INTO parts SELECT code, ?, ?, ?, ? FROM rooms WHERE code = ?"
            values = (write.part, write.version, write.due, write.data, code)
        elif write.data is None:
            sql = "DELETE FROM parts WHERE code = ? AND part = ? AND version = ?"
            values = (code, write.part, write.expected)
        else:
            sql = (
                "UPDATE parts SET version = ?, due = ?, data = ? WHERE code = ? AND part = ? AND version = ?"
            )
            values = (write.version, write.due, write.data, code, write.part, write.expected)
        return self._db.execute(sql, values).rowcount == 1
