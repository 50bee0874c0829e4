"""What rooms need of a database: named parts of a room, each written on condition of its version."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from deckdice.messages import Refusal


class Conflict(Exception):
    """Something else changed or removed a part first. Nothing was written."""


class Unavailable(Exception):
    """The database could not do what was asked just now."""


class UnusableDatabase(Refusal):
    """The server cannot start on this database."""


class Row(Struct, frozen=True):
    part: str
    version: int
    data: bytes


class Write(Struct, frozen=True):
    part: str
    expected: int | None  # None: the part must not exist yet
    version: int
    data: bytes | None  # None removes the part
    due: float | None = None  # when the part next has work to be done


class Storage(ABC):
    """Times are seconds since the epoch. A write is durable once its call returns."""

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
    async def load(self, code: str) -> list[Row]:
        """Every part of a room, as at one instant. Empty if there is no such room."""

    @abstractmethod
    async def commit(self, code: str, writes: Sequence[Write]) -> None:
        """Make all of the writes or, raising `Conflict`, none."""

    @abstractmethod
    async def keep_until(self, code: str, expires: float) -> None: ...

    @abstractmethod
    async def delete(self, code: str) -> None: ...

    @abstractmethod
    async def due(self, now: float) -> list[str]:
        """The rooms that have work to be done."""

    @abstractmethod
    async def expired(self, now: float) -> list[str]: ...
