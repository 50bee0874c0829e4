"""Where rooms are kept."""

from pathlib import Path

from deckdice.storage.interface import Storage, UnusableDatabase


def storage_at(database: str) -> Storage:
    """The storage for a path or a URL, not yet opened."""
    # Each is imported when wanted: a laptop has no use for PostgreSQL's driver, nor a browser for either.
    if database.startswith(("postgresql://", "postgres://")):
        from deckdice.storage.postgres import PostgresStorage

        return PostgresStorage(database)
    if "://" in database:
        raise UnusableDatabase("database.unknown_kind", kind=database.partition("://")[0])
    from deckdice.storage.sqlite import SqliteStorage

    return SqliteStorage(Path(database).expanduser())
