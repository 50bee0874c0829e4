"""PostgreSQL's tables, and how they are brought up to date."""

import asyncpg

from deckdice.storage.interface import UnusableDatabase

LOCK = int.from_bytes(b"DkDc")
VERSION = "SELECT coalesce(max(version), 0) FROM deckdice_schema"
MIGRATIONS = [
    """
    CREATE TABLE deckdice_rooms (code text PRIMARY KEY, expires float8 NOT NULL);
    CREATE INDEX ON deckdice_rooms (expires);
    CREATE TABLE deckdice_parts (
        code text NOT NULL REFERENCES deckdice_rooms ON DELETE CASCADE,
        part text NOT NULL,
        version bigint NOT NULL,
        due float8,
        data bytea NOT NULL,
        PRIMARY KEY (code, part)
    );
    CREATE INDEX ON deckdice_parts (due) WHERE due IS NOT NULL;
    -- Rewritten every second, and worthless after a crash.
    CREATE UNLOGGED TABLE deckdice_reports (
        code text NOT NULL REFERENCES deckdice_rooms ON DELETE CASCADE,
        node text NOT NULL,
        data bytea NOT NULL,
        PRIMARY KEY (code, node)
    );
    """,
    """
    CREATE TABLE deckdice_clock (reading float8 NOT NULL, at float8 NOT NULL);
    INSERT INTO deckdice_clock VALUES (extract(epoch FROM now()), extract(epoch FROM now()));
    """,
    """
    CREATE TABLE deckdice_books (
        id text PRIMARY KEY,
        code text NOT NULL UNIQUE,
        version bigint NOT NULL,
        expires float8 NOT NULL,
        data bytea NOT NULL,
        warned boolean NOT NULL
    );
    CREATE INDEX ON deckdice_books (expires);
    CREATE TABLE deckdice_pupils (
        book text NOT NULL REFERENCES deckdice_books ON DELETE CASCADE,
        pupil integer NOT NULL,
        PRIMARY KEY (book, pupil)
    );
    CREATE TABLE deckdice_entries (
        book text NOT NULL,
        name text NOT NULL,
        pupil integer NOT NULL,
        version bigint NOT NULL,
        data bytea NOT NULL,
        PRIMARY KEY (book, name),
        FOREIGN KEY (book, pupil) REFERENCES deckdice_pupils ON DELETE CASCADE
    );
    CREATE INDEX ON deckdice_entries (book, pupil);
    """,
]


async def migrate(connection: asyncpg.Connection) -> None:
    known = await connection.fetchval("SELECT to_regclass('deckdice_schema') IS NOT NULL")
    version = await connection.fetchval(VERSION) if known else 0
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        # One message is one transaction, which the database finishes even if this node freezes.
        await connection.execute(f"""
            SELECT pg_advisory_xact_lock({LOCK});
            SET LOCAL lock_timeout = '3s';
            CREATE TABLE IF NOT EXISTS deckdice_schema (version integer PRIMARY KEY);
            DO $migration$ BEGIN
                IF ({VERSION}) < {number} THEN
                    {migration}
                    INSERT INTO deckdice_schema VALUES ({number});
                END IF;
            END $migration$
        """)
    if await connection.fetchval(VERSION) > len(MIGRATIONS):
        raise UnusableDatabase("postgres.newer")
