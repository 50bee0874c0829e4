"""Setting up, migrating and refusing a database."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from deckdice.storage import postgres_schema, storage_at
from deckdice.storage.interface import Unavailable, UnusableDatabase
from deckdice.wording.catalogue import in_english
from tests.harness.ports import spare_port
from tests.harness.postgres import PASSWORD, sql


def open_together(database, count=1):
    async def open_and_close():
        storage = storage_at(database)
        await storage.open()
        await storage.close()

    async def together():
        await asyncio.gather(*(open_and_close() for _ in range(count)))

    asyncio.run(together())


def refusal(database):
    with pytest.raises(UnusableDatabase) as refused:
        open_together(database)
    return refused.value.reason


def test_nodes_that_start_together_run_each_migration_once(postgres, monkeypatch):
    url, latest = postgres.new_database(), len(postgres_schema.MIGRATIONS)
    open_together(url, 6)
    later = "CREATE TABLE later (runs int); PERFORM pg_sleep(0.2); INSERT INTO later VALUES (1);"
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", [*postgres_schema.MIGRATIONS, later])
    open_together(url, 6)
    assert sql(url, "SELECT * FROM later") == [(1,)]
    assert sql(url, postgres_schema.VERSION) == [(latest + 1,)]


def test_a_migration_that_fails_leaves_nothing_behind(postgres, monkeypatch):
    url = postgres.new_database()
    open_together(url)
    broken = "CREATE TABLE later (runs int); PERFORM 1 / 0;"
    with monkeypatch.context() as patch:
        patch.setattr(postgres_schema, "MIGRATIONS", [*postgres_schema.MIGRATIONS, broken])
        assert refusal(url).code == "postgres.unusable"
    assert sql(url, "SELECT to_regclass('later')") == [(None,)]
    open_together(url)


def test_a_newer_postgres_is_refused_untouched_and_fails_a_running_nodes_health_check(postgres):
    url = postgres.new_database()

    async def overtaken():
        storage = storage_at(url)
        await storage.open()
        await asyncio.to_thread(sql, url, "INSERT INTO deckdice_schema VALUES (999)")
        with pytest.raises(Unavailable):
            await storage.ping()
        await storage.close()

    asyncio.run(overtaken())
    sql(url, "INSERT INTO deckdice_rooms VALUES ('LONG EXPIRED', 0)")
    assert refusal(url).code == "postgres.newer"
    assert sql(url, "SELECT code, max(version) FROM deckdice_rooms, deckdice_schema GROUP BY code") == [
        ("LONG EXPIRED", 999)
    ]


def test_a_newer_sqlite_file_is_refused_untouched(tmp_path):
    path = tmp_path / "games.sqlite3"
    open_together(str(path))
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    assert refusal(str(path)).code == "database.newer"
    assert path.read_bytes() == before


def test_sqlite_asks_the_drive_itself_to_keep_each_commit(tmp_path):
    async def settings():
        storage = storage_at(str(tmp_path / "games.sqlite3"))
        await storage.open()
        try:
            return [await storage._query(f"PRAGMA {name}") for name in ("fullfsync", "synchronous")]
        finally:
            await storage.close()

    assert asyncio.run(settings()) == [[(1,)], [(2,)]]


def test_no_refusal_shows_the_password(postgres):
    good, nowhere = postgres.url(), f"127.0.0.1:{spare_port()}"
    for url, words in {
        good.replace(PASSWORD, f"{PASSWORD}x"): "password authentication failed",
        postgres.url("absent"): "does not exist",
        f"postgres://deckdice:{PASSWORD}@{nowhere}/games": "refused",
        f"postgresql://{nowhere}/games?password={PASSWORD}": "refused",
        f"postgresql://deckdice:{PASSWORD}/x@{nowhere}/games": "cannot be read",
        f"postgresql://deckdice:{PASSWORD}#x@{nowhere}/games": "cannot be read",
        f"{good}?sslmode={PASSWORD}": "cannot be read",
        f"postgresql+other://deckdice:{PASSWORD}@{nowhere}/games": "cannot use",
    }.items():
        message = in_english(refusal(url))
        assert (words in message, PASSWORD in message) == (True, False), message
    command = [sys.executable, "-m", "deckdice", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    done = subprocess.run([*command, "--database", postgres.url("absent")], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (
        1,
        "",
        f"{in_english(refusal(postgres.url('absent')))}\n",
    )
