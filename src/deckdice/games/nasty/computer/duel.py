"""A round between two players, cut down to what bears on the rest of it, and played for points."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer.prospects import Prospect, Squares, blend, empty_squares, without
from deckdice.games.nasty.options import NastyOptions


class Side(NamedTuple):
    empty: Squares
    exposed: int  # how many more digits it can be passed by a player who has a choice

    @classmethod
    def of(cls, options: NastyOptions, board: Board) -> "Side":
        empty = empty_squares(options, board)
        if options.most_passed is None:
            return cls(empty, len(empty))
        return cls(empty, min(len(empty), max(0, options.most_passed - len(board.passed))))

    def fill(self, value: int, *, passed: bool) -> "Side":
        empty = without(self.empty, value)
        return Side(empty, min(len(empty), max(0, self.exposed - passed)))


def keeps(roller: Side) -> Iterator[tuple[int, Side]]:
    """Each square in which the roller can keep a digit, and the roller's side afterwards."""
    return ((value, roller.fill(value, passed=False)) for value in roller.empty)


def passes(roller: Side, other: Side) -> Iterator[tuple[int, Side]]:
    """Each square in which the other player can put a passed digit, if passing is allowed."""
    allowed = other.exposed or not roller.empty
    return ((value, other.fill(value, passed=True)) for value in other.empty if allowed)


@lru_cache(maxsize=20_000)  # room for the largest round, of six squares with a pass limit
def margin(sides: int, roller: Side, other: Side) -> Prospect:
    """What the roller gains on the other player from here, when both play for the greatest expected gain."""
    if not roller.empty and not other.empty:
        return Prospect(0, 0)
    kept = [(value, margin(sides, other, after)) for value, after in keeps(roller)]
    passed = [(value, margin(sides, after, roller)) for value, after in passes(roller, other)]
    outcomes = []
    for roll in range(sides):
        options = [(roll * value - mean, variance) for value, (mean, variance) in kept]
        if passed:
            options.append(min([(-roll * value - mean, variance) for value, (mean, variance) in passed]))
        outcomes.append(Prospect(*max(options)))
    return blend(outcomes)
