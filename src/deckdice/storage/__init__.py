"""Where rooms are kept."""

from pathlib import Path

from deckdice.storage.interface import Storage, UnusableDatabase
from deckdice.storage.sqlite import SqliteStorage


def storage_at(database: str) -> Storage:
    """The storage for a path or a URL, not yet opened."""
    if database.startswith(("postgresql://", "postgres://")):
        # Imported here so that a laptop does not spend its start loading the driver.
        from deckdice.storage.postgres import PostgresStorage

        return PostgresStorage(database)
    if "://" in database:
        raise UnusableDatabase("database.unknown_kind", kind=database.partition("://")[0])
    return SqliteStorage(Path(database).expanduser())
