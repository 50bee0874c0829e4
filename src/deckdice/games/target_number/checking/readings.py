"""Trying each way in which an answer can be read.

The code that reads an answer is written as if there were one reading, and asks `choose` wherever there are
several. It is then run again for each combination of choices.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


class Reading:
    def __init__(self, planned: Sequence[int] = ()) -> None:
        self._planned = planned
        self.made: list[tuple[int, int]] = []  # each choice, and how many there were

    def choose(self, among: Sequence[T]) -> T:
        if len(among) == 1:
            return among[0]
        turn = len(self.made)
        pick = self._planned[turn] if turn < len(self._planned) else 0
        self.made.append((pick, len(among)))
        return among[pick]


def readings() -> Iterator[Reading]:
    """Each reading in turn. One must be used before the next is asked for."""
    reading = Reading()
    while True:
        yield reading
        made = reading.made
        while made and made[-1][0] + 1 == made[-1][1]:
            made.pop()
        if not made:
            return
        reading = Reading([pick for pick, _ in made[:-1]] + [made[-1][0] + 1])
