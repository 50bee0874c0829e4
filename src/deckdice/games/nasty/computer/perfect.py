"""Perfect play of a last round between two players.

The digits already written matter only through the lead that they give. So a position is the two sets of
empty squares, and it is solved for every lead at once, as one row of whole numbers. `first` is the player
who began the round, whose turn it is whenever an even number of squares is left.
"""

import zlib
from fractions import Fraction
from functools import lru_cache, reduce
from threading import Lock

from deckdice.games.nasty.computer import packed_rows
from deckdice.games.nasty.computer.duel import Side, keeps, passes
from deckdice.games.nasty.computer.packed_rows import PackedRows

MOST_SQUARES = 4  # each one more takes forty times the memory and time

# Tables that reach a last round together wait for one solution instead of each making their own.
_solving = Lock()


def within_reach(*sides: Side) -> bool:
    return all(value < 10**MOST_SQUARES for side in sides for value in side.empty)


def win_chance(sides: int, roller: Side, other: Side, lead: int) -> Fraction:
    """The chance that the player about to roll, who is `lead` ahead, wins. A tie counts half."""
    if _squares_left(roller, other) % 2:
        return 1 - _first_wins(sides, other, roller, -lead)
    return _first_wins(sides, roller, other, lead)


def _first_wins(sides: int, first: Side, second: Side, lead: int) -> Fraction:
    index = lead + (sides - 1) * sum(first.empty)
    if not 0 <= index < _leads_in_doubt(sides, first, second):
        return Fraction(index >= 0)
    with _solving:
        row = _solve(sides, first, second)
    return Fraction(packed_rows.at(zlib.decompress(row), index), _certainty(sides, first, second))


def _squares_left(first: Side, second: Side) -> int:
    return len(first.empty) + len(second.empty)


def _leads_in_doubt(sides: int, first: Side, second: Side) -> int:
    return (sides - 1) * (sum(first.empty) + sum(second.empty)) + 1


def _certainty(sides: int, first: Side, second: Side) -> int:
    """Chances are counted in half-wins, over every run of rolls to come."""
    return int(2 * sides ** _squares_left(first, second))


@lru_cache(maxsize=1500)
def _solve(sides: int, first: Side, second: Side) -> bytes:
    """The first player's chances, from the worst lead at which a tie can be had to the best. Compressed."""
    row = PackedRows(_leads_in_doubt(sides, first, second))
    if not _squares_left(first, second):
        return zlib.compress(row.pack(1))
    if _squares_left(first, second) % 2 == 0:
        on_first, on_second = keeps(first), passes(first, second)
        roller_prefers = row.larger
    else:
        on_first, on_second = passes(second, first), keeps(second)
        roller_prefers = row.smaller
    by_first = [(value, _padded(sides, after, second, value)) for value, after in on_first]
    by_second = [(value, _padded(sides, first, after, value)) for value, after in on_second]
    chances = 0
    for roll in range(sides):
        # The roller picks the board, and its owner picks the square.
        boards = []
        if by_first:
            shortfall = sides - 1 - roll
            boards.append(reduce(row.larger, [row.shifted(to, shortfall * value) for value, to in by_first]))
        if by_second:
            boards.append(reduce(row.smaller, [row.shifted(to, roll * value) for value, to in by_second]))
        chances += reduce(roller_prefers, boards)
    return zlib.compress(row.pack(chances), 1)


def _padded(sides: int, first: Side, second: Side, filled: int) -> int:
    """A position's row, with sure wins added to make it as long as the row before `filled` was filled."""
    row = int.from_bytes(zlib.decompress(_solve(sides, first, second)), "little")
    wins = packed_rows.repeat(_certainty(sides, first, second), (sides - 1) * filled)
    return row | wins << _leads_in_doubt(sides, first, second) * packed_rows.BITS
