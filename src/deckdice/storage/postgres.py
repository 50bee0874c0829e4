"""The database that several nodes share.

Every call is one statement, which the database commits without waiting to hear from the node again. So a
node that freezes or dies is never holding a row that the others need.
"""

import asyncio
import secrets
import ssl
from collections.abc import Callable, Mapping, Sequence

import asyncpg
from msgspec.structs import astuple

from deckdice.storage import postgres_schema
from deckdice.storage.interface import (
    Conflict,
    Downtime,
    Row,
    SharedStorage,
    Unavailable,
    UnusableDatabase,
    Write,
)
from deckdice.storage.postgres_books import PostgresBooks
from deckdice.storage.postgres_link import FAILURES, Notifications, Pool, check_sessions, connect, describe

WRITES = """
    SELECT * FROM unnest($2::text[], $3::bigint[], $4::bigint[], $5::float8[], $6::bytea[])
    AS writes (part, expected, version, due, data)
"""
CREATE = f"""
    WITH room AS (INSERT INTO deckdice_rooms VALUES ($1, $7) RETURNING code)
    INSERT INTO deckdice_parts SELECT code, part, version, due, data FROM room, ({WRITES}) AS writes
"""
REWRITE_ONE = """
    UPDATE deckdice_parts SET version = $4, due = $5, data = $6
    WHERE code = $1 AND part = $2 AND version = $3 RETURNING true
"""
# The room and then its parts are locked in one order. A new part that exists already is a unique violation.
COMMIT = f"""
    WITH writes AS ({WRITES}),
    room AS (SELECT code FROM deckdice_rooms WHERE code = $1 FOR KEY SHARE),
    held AS (
        SELECT FROM deckdice_parts p JOIN writes w ON p.part = w.part AND p.version = w.expected
        WHERE p.code = (SELECT code FROM room) ORDER BY p.part FOR UPDATE OF p
    ),
    agreed AS (
        SELECT code FROM room WHERE (SELECT count(*) FROM held) = (SELECT count(expected) FROM writes)
    ),
    rewritten AS (
        UPDATE deckdice_parts p SET version = w.version, due = w.due, data = w.data FROM writes w
        WHERE p.code = (SELECT code FROM agreed) AND p.part = w.part
        AND w.expected IS NOT NULL AND w.data IS NOT NULL
    ),
    removed AS (
        DELETE FROM deckdice_parts p USING writes w
        WHERE p.code = (SELECT code FROM agreed) AND p.part = w.part AND w.data IS NULL
    ),
    added AS (
        INSERT INTO deckdice_parts SELECT code, part, version, due, data FROM agreed, writes
        WHERE expected IS NULL ORDER BY part
    )
    SELECT code FROM agreed
"""
LOAD = """
    SELECT p.part, p.version, CASE WHEN p.version = known.version THEN NULL ELSE p.data END
    FROM deckdice_parts p LEFT JOIN unnest($2::text[], $3::bigint[]) AS known (part, version) USING (part)
    WHERE code = $1
"""
KEEP = "UPDATE deckdice_rooms SET expires = $2 WHERE code = $1 AND ($3 OR expires < $2)"
DELETE_EXPIRED = """
    DELETE FROM deckdice_rooms WHERE code IN (
        SELECT code FROM deckdice_rooms WHERE expires <= $1 LIMIT 1000 FOR UPDATE SKIP LOCKED
    ) RETURNING code
"""
# By the database's time, so that the nodes' own clocks need not agree.
ADVANCE_CLOCK = """
    WITH was AS (
        SELECT at, extract(epoch FROM clock_timestamp())::float8 - at AS gap FROM deckdice_clock FOR UPDATE
    ),
    saved AS (
        UPDATE deckdice_rooms SET expires = expires + least(gap, $3) FROM was
        WHERE gap > $1 AND expires < was.at + $2
    )
    UPDATE deckdice_clock SET reading = reading + least(greatest(gap, 0), $1), at = was.at + gap FROM was
    RETURNING reading
"""
EXCHANGE = """
    WITH told AS (
        INSERT INTO deckdice_reports
        SELECT code, $1, data FROM unnest($2::text[], $3::bytea[]) AS mine (code, data)
        JOIN deckdice_rooms USING (code) FOR KEY SHARE OF deckdice_rooms SKIP LOCKED
        ON CONFLICT (code, node) DO UPDATE SET data = excluded.data
    )
    SELECT code, data FROM deckdice_reports WHERE code = ANY($4) AND node <> $1
"""


class PostgresStorage(SharedStorage):
    _pool: Pool
    _notifying: asyncio.Task[None]

    def __init__(self, url: str) -> None:
        self._url, self._node = url, secrets.token_hex(8)
        self._notifications = Notifications(url, self._node)

    async def open(self) -> None:
        try:
            await check_sessions(self._url)
            connection = await connect(self._url)
            try:
                await postgres_schema.migrate(connection)
            finally:
                connection.terminate()
        except ssl.SSLError as error:  # some of which are ValueErrors too
            raise UnusableDatabase("postgres.unusable", detail=describe(error)) from None
        except (ValueError, IndexError, OverflowError, asyncpg.ClientConfigurationError):
            raise UnusableDatabase("postgres.bad_address") from None
        except FAILURES as error:
            raise UnusableDatabase("postgres.unusable", detail=describe(error)) from None
        self._pool = Pool(self._url)
        await self._pool.open()
        self.books = PostgresBooks(self._pool)
        self._notifying = asyncio.create_task(self._notifications.run())

    async def close(self) -> None:
        self._notifying.cancel()
        await asyncio.wait([self._notifying])
        self._pool.close()

    async def ping(self) -> None:
        ((version,),) = await self._pool.fetch(postgres_schema.VERSION)
        if version > len(postgres_schema.MIGRATIONS):
            raise Unavailable("a newer release has changed its tables")

    async def create(self, code: str, expires: float, writes: Sequence[Write]) -> None:
        await self._pool.fetch(CREATE, code, *_columns(writes), expires)

    async def load(self, code: str, known: Mapping[str, int]) -> list[Row]:
        return [Row(*row) for row in await self._pool.fetch(LOAD, code, list(known), list(known.values()))]

    async def commit(self, code: str, writes: Sequence[Write], *, urgent: bool = False) -> None:
        if len(writes) == 1 and writes[0].expected is not None and writes[0].data is not None:
            written = await self._pool.fetch(REWRITE_ONE, code, *_values(writes[0]))
        else:
            written = await self._pool.fetch(COMMIT, code, *_columns(writes))
        if not written:
            raise Conflict
        self._notifications.tell(code)

    async def keep_until(self, code: str, expires: float, *, shorten: bool = False) -> None:
        await self._pool.fetch(KEEP, code, expires, shorten)

    async def delete(self, code: str) -> None:
        await self._pool.fetch("DELETE FROM deckdice_rooms WHERE code = $1", code)
        self._notifications.tell(code)

    async def delete_expired(self, now: float) -> list[str]:
        return [code for (code,) in await self._pool.fetch(DELETE_EXPIRED, now)]

    async def advance_clock(self, downtime: Downtime) -> float:
        ((reading,),) = await self._pool.fetch(ADVANCE_CLOCK, *astuple(downtime))
        return float(reading)

    async def due(self, now: float) -> list[str]:
        rows = await self._pool.fetch("SELECT DISTINCT code FROM deckdice_parts WHERE due <= $1", now)
        return [code for (code,) in rows]

    async def count(self) -> int:
        ((count,),) = await self._pool.fetch("SELECT count(*) FROM deckdice_rooms")
        return int(count)

    def listen(self, hear: Callable[[str], None]) -> None:
        self._notifications.hear = hear

    async def exchange(self, reports: Mapping[str, bytes], wanted: Sequence[str]) -> list[tuple[str, bytes]]:
        rows = await self._pool.fetch(EXCHANGE, self._node, list(reports), list(reports.values()), wanted)
        return [(code, data) for code, data in rows]


def _values(write: Write) -> tuple[object, ...]:
    return write.part, write.expected, write.version, write.due, write.data


def _columns(writes: Sequence[Write]) -> list[tuple[object, ...]]:
    return list(zip(*map(_values, writes), strict=True))
