"""What rooms need of a database: named parts of a room, each written on condition of its version."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from deckdice.storage.books import BookStorage
from deckdice.wording.messages import Refusal


class Conflict(Exception):
    """Something else changed or removed a part first. Nothing was written."""


class Unavailable(Exception):
    """The database could not do what was asked just now. A write may or may not have been made."""


class UnusableDatabase(Refusal):
    """The server cannot start on this database."""


class Row(Struct, frozen=True):
    part: str
    version: int
    data: bytes | None  # None: the caller has this version already


class Write(Struct, frozen=True):
    part: str
    expected: int | None  # None: the part must not exist yet
    version: int
    data: bytes | None  # None removes the part
    due: float | None = None  # when the part next has work to be done


class Downtime(Struct, frozen=True):
    """How to treat a gap in which no server was running. All in seconds."""

    longer_than: float  # a gap up to this is ordinary running, and no more of any gap is counted
    saves_within: float  # the rooms that were this close to expiry have it put off by the gap,
    at_most: float  # or by this, if that is less

    def counted(self, gap: float) -> float:
        return min(max(gap, 0), self.longer_than)


class Storage(ABC):
    """A write is durable once its call returns.

    Expiry is in seconds since the epoch. Work is due by the games' clock, which `advance_clock` keeps.
    """

    books: BookStorage  # on a server, once it is open

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def ping(self) -> None: ...

    @abstractmethod
    async def create(self, code: str, expires: float, writes: Sequence[Write]) -> None:
        """Add a room with its first parts, or raise `Conflict` if the code is taken."""

    @abstractmethod
    async def load(self, code: str, known: Mapping[str, int]) -> list[Row]:
        """Every part of a room, as at one instant. Empty if there is no such room."""

    @abstractmethod
    async def commit(self, code: str, writes: Sequence[Write], *, urgent: bool = False) -> None:
        """Make all of the writes or, raising `Conflict`, none. If `urgent`, others may be in line behind."""

    @abstractmethod
    async def keep_until(self, code: str, expires: float, *, shorten: bool = False) -> None:
        """Unless told to `shorten`, keep a later time that another node has set."""

    @abstractmethod
    async def delete(self, code: str) -> None: ...

    @abstractmethod
    async def advance_clock(self, downtime: Downtime) -> float:
        """Move the games' clock on by the time since any node last did, and give its reading."""

    @abstractmethod
    async def due(self, now: float) -> list[str]:
        """The rooms that have work to be done."""

    @abstractmethod
    async def delete_expired(self, now: float) -> list[str]:
        """Delete rooms whose time is up, and give their codes."""

    @abstractmethod
    async def count(self) -> int:
        """How many rooms there are."""


class SharedStorage(Storage):
    """A database that other nodes write to as well."""

    @abstractmethod
    def listen(self, hear: Callable[[str], None]) -> None:
        """Call `hear` with the code of a room that another node has changed. Any call may be missed."""

    @abstractmethod
    async def exchange(self, reports: Mapping[str, bytes], wanted: Sequence[str]) -> list[tuple[str, bytes]]:
        """Replace this node's reports on some rooms, and give the other nodes' on the rooms `wanted`."""
