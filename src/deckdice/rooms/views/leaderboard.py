"""The shape of standings, at a table and across the class."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from deckdice.wording.messages import Message


class Standing(Struct, frozen=True):
    player: int
    name: str
    table: int
    total: str
    place: int
    character: int | None = None


class League(Struct, frozen=True):
    """The pupils who have played the same number of rounds with the same options, best first."""

    own_options: dict[str, Any] | None  # null for the room's
    rounds_done: int
    rounds: int
    earlier_rounds: int  # behind the totals that were brought from earlier games
    note: Message | None
    size: int  # more than there are rows, where some are left out
    rows: tuple[Standing, ...]


class Leaderboard(Struct, frozen=True):
    final: bool
    leagues: tuple[League, ...]
    by_table: bool = False  # the rows are each table's leaders, with no totals


class TableStandings(Struct, frozen=True):
    rounds_done: int
    rounds: int
    note: Message | None
    totals: tuple[str, ...]  # by seat
    places: tuple[int, ...]  # 0 for a seat that is left out, or whose place is not told


def cut(board: Leaderboard, keep: Callable[[int, Standing], bool]) -> Leaderboard:
    """With only the rows to `keep`, which is given each one's position in its league."""
    leagues = (
        replace(league, rows=tuple(row for at, row in enumerate(league.rows) if keep(at, row)))
        for league in board.leagues
    )
    return replace(board, leagues=tuple(leagues))
