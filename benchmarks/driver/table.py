"""Making one move at a table, and checking that everyone saw it. The same for both servers."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec import Struct

from driver.failure import Failure


class Move(Struct, frozen=True):
    type: str
    square: int | None = None
    to: int | None = None


class Seat(ABC):
    """One player's device."""

    def __init__(self) -> None:
        self.position: tuple[int, ...] = ()  # rises with every move at the table, and with nothing else
        self.seen_at = 0.0
        self.unacknowledged = False
        self.failure: Exception | None = None
        self.bytes_received = 0
        self.notify: Callable[[], None] = lambda: None

    @property
    @abstractmethod
    def number(self) -> int: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def may_move(self) -> bool: ...

    @abstractmethod
    def move(self) -> Move:
        """Send any one of the moves on offer."""

    @abstractmethod
    def shows(self, mover: int, move: Move) -> bool:
        """Whether that is the last thing that this seat saw happen."""

    def reach(self, position: tuple[int, ...]) -> None:
        if position < self.position:
            raise Failure(f"A seat went back from {self.position} to {position}")
        if position > self.position:
            self.position, self.seen_at = position, time.perf_counter()
            self.notify()

    def fail(self, error: Exception) -> None:
        self.failure = self.failure or error
        self.notify()


class Group(Protocol):
    """Tables that start their games together."""

    tables: list["Table"]

    @property
    def devices(self) -> Sequence[Seat]: ...

    async def open(self) -> None: ...

    async def start(self) -> None: ...

    async def close(self) -> None:
        """Leave in good order."""

    def hang_up(self) -> None: ...


async def until(seats: Sequence[Seat], condition: Callable[[], bool]) -> None:
    done = asyncio.get_running_loop().create_future()

    def check() -> None:
        if done.done():
            return
        for seat in seats:
            if seat.failure:
                done.set_exception(seat.failure)
                return
        if condition():
            done.set_result(None)

    for seat in seats:
        seat.notify = check
    check()
    await done


class Table:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = seats

    @property
    def over(self) -> bool:
        return self.seats[0].over

    async def move(self) -> None:
        """Returns once the move has been acknowledged, and every seat shows it."""
        seats = self.seats
        movers = [seat for seat in seats if seat.may_move]
        if not movers:
            raise Failure("Nobody at a table was offered a move")
        mover = random.choice(movers)
        before, mover.unacknowledged = mover.position, True
        move = mover.move()
        await until(seats, lambda: not mover.unacknowledged and all(seat.position > before for seat in seats))
        if not all(seat.position == mover.position and seat.shows(mover.number, move) for seat in seats):
            raise Failure(f"After {move}, a seat showed something else")
