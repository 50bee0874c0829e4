"""What class books need of a database: the book, and dated entries that go when their pupil does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct


class BookRow(Struct, frozen=True):
    id: str
    code: str  # by which pupils find it
    version: int
    expires: float
    data: bytes


class EntryRow(Struct, frozen=True):
    name: str  # distinct within the book
    pupil: int
    version: int
    data: bytes


class BookStorage(ABC):
    """A write is durable once its call returns. Times are in seconds since the epoch."""

    @abstractmethod
    async def create(self, book: BookRow, pupils: Sequence[int], entries: Sequence[EntryRow]) -> None:
        """All of it or, raising `Conflict` if the id or the code is taken, none."""

    @abstractmethod
    async def load(self, id_or_code: str) -> BookRow | None: ...

    @abstractmethod
    async def save(self, book: BookRow, pupils: Sequence[int]) -> None:
        """Replace the version before this one, or raise `Conflict`. Other pupils' entries are deleted."""

    @abstractmethod
    async def erase_traces(self) -> None:
        """Overwrite what has been deleted or replaced, where the database lets us."""

    @abstractmethod
    async def keep_until(self, book: str, expires: float) -> None: ...

    @abstractmethod
    async def delete(self, book: str) -> None: ...

    @abstractmethod
    async def delete_expired(self, now: float, notice: float) -> None:
        """A book goes no sooner than `notice` seconds after a call has first found its end that near."""

    @abstractmethod
    async def count(self) -> int: ...

    @abstractmethod
    async def put_entry(self, book: str, entry: EntryRow) -> bool:
        """Add it, or replace an earlier version, whose pupil stays. False if it is old or has no pupil."""

    @abstractmethod
    async def entries(self, book: str, pupil: int | None = None) -> list[EntryRow]: ...

    @abstractmethod
    async def move_entries(self, book: str, names: Sequence[str], pupil: int | None) -> None:
        """Give them to a pupil or, with None, delete them."""
