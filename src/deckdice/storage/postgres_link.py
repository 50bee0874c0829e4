"""Connections to PostgreSQL that never keep a caller waiting for long, and notifications between nodes."""

import asyncio
import logging
import os
import ssl
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

import asyncpg

from deckdice.storage.interface import Conflict, Unavailable, UnusableDatabase
from deckdice.storage.postgres_address import read_address

log = logging.getLogger(__name__)

POOL_SIZE = 8
PATIENCE = 5.0
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
RACES = (asyncpg.UniqueViolationError, asyncpg.DeadlockDetectedError)
# Set once connected, because PgBouncer refuses a connection that asks for settings as it starts.
# By the second, the database hangs up on a node that has stopped reading, whose notifications would pile up.
SESSION = "SET default_transaction_isolation = 'read committed'; SET tcp_user_timeout = '30s'"
POOLED_SESSION = f"{SESSION}; SET statement_timeout = '{PATIENCE:.0f}s'"
CHANNEL = "deckdice"
MOST_CODES = 500  # a notification holds 8,000 bytes


def describe(error: BaseException) -> str:
    """Without the driver's details, which can quote a row or the address."""
    if isinstance(error, asyncpg.PostgresError) and error.args:
        return str(error.args[0])
    if isinstance(error, ssl.SSLError):
        return f"TLS: {error.reason}"
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno) if error.errno > 0 else str(error.strerror)
    return type(error).__name__


async def connect(url: str, session: str = SESSION) -> asyncpg.Connection:
    connection = await _dial(url)
    try:
        await connection.execute(session, timeout=PATIENCE)
    except BaseException:
        connection.terminate()
        raise
    return connection


async def check_sessions(url: str) -> None:
    """Refuse a pool that shares sessions, behind which a node would start and then fail in mid-lesson.

    Such a pool gives an idle client's session to the next. A busy one may pass unnoticed.
    """
    sessions = set()
    with ExitStack() as both:
        for _ in range(2):
            connection = await _dial(url, statement_cache_size=0)
            both.callback(connection.terminate)
            sessions.add(await connection.fetchval("SELECT pg_backend_pid()", timeout=2 * PATIENCE))
    if len(sessions) == 1:
        raise UnusableDatabase("postgres.shared_sessions")


async def _dial(url: str, **options: Any) -> asyncpg.Connection:
    address = read_address(url)
    connection: asyncpg.Connection = await asyncpg.connect(
        address.url, timeout=address.connect_timeout or 2 * PATIENCE, **options
    )
    return connection


class Pool:
    def __init__(self, url: str) -> None:
        self._pool = asyncpg.create_pool(
            connect=lambda *_, **__: connect(url, POOLED_SESSION),
            min_size=0,
            max_size=POOL_SIZE,
            reset=self._leave_as_it_is,
        )
        self._turns = asyncio.Semaphore(POOL_SIZE)
        self._silences = 0

    async def open(self) -> None:
        await self._pool

    def close(self) -> None:
        self._pool.terminate()

    async def fetch(self, statement: str, *values: object) -> list[Any]:
        """A queue behind a busy database only makes play slow. Behind a silent one, it is refused."""
        silences = self._silences
        async with self._turns:
            if self._silences != silences:
                raise Unavailable("it is not answering")
            return await self._fetch(statement, values)

    async def _fetch(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        try:
            async with asyncio.timeout(PATIENCE), self._pool.acquire() as connection:
                try:
                    return list(await connection.fetch(statement, *values))
                except asyncio.CancelledError:
                    # Otherwise the pool would wait for a silent database to confirm the cancellation.
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    raise
        except RACES:
            raise Conflict from None
        except FAILURES as error:
            self._silences += isinstance(error, TimeoutError)
            raise Unavailable(describe(error)) from None

    @staticmethod
    async def _leave_as_it_is(_: object) -> None:
        """No statement changes its session, so the usual round trip to reset one is saved."""


class Notifications:
    """Tells the other nodes which rooms have changed.

    They go after the commit and in batches. Inside it, NOTIFY's global lock would make every commit in
    the database wait for the disk in turn.
    """

    def __init__(self, url: str, node: str) -> None:
        self._url, self._node = url, node
        self.hear: Callable[[str], None] | None = None
        self._changed: set[str] = set()
        self._pending = asyncio.Event()

    def tell(self, code: str) -> None:
        self._changed.add(code)
        self._pending.set()

    async def run(self) -> None:
        while True:
            try:
                await self._converse(await connect(self._url))
            except FAILURES as error:
                log.warning("Out of touch with the other nodes: %s", describe(error))
            await asyncio.sleep(1)

    async def _converse(self, connection: asyncpg.Connection) -> None:
        try:
            connection.add_termination_listener(lambda _: self._pending.set())
            async with asyncio.timeout(PATIENCE):
                await connection.add_listener(CHANNEL, self._heard)
            while True:
                # An empty one now and then finds out whether the connection still works.
                with suppress(TimeoutError):
                    async with asyncio.timeout(PATIENCE):
                        await self._pending.wait()
                codes = [self._changed.pop() for _ in range(min(len(self._changed), MOST_CODES))]
                if not self._changed:
                    self._pending.clear()
                payload = " ".join([self._node, *codes])
                await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, payload, timeout=PATIENCE)
        finally:
            connection.terminate()

    def _heard(self, _connection: object, _process: int, _channel: str, payload: object) -> None:
        node, *codes = str(payload).split(" ")
        if self.hear and node != self._node:
            for code in codes:
                self.hear(code)
