"""The parts of views that outlast a move: most of their bytes, encoded once and not for every seat."""

from typing import TypeVar, cast

import msgspec

from deckdice.rooms.snapshot import Snapshot
from deckdice.rooms.standings import Leaderboard, Standings, cut
from deckdice.rooms.views import SeatView

T = TypeVar("T")

LEADERS = 5

encode = msgspec.json.Encoder().encode


def ready(value: T) -> T:
    """A stand-in for the value, which is copied into a view's JSON as it is. It cannot be read."""
    return cast(T, msgspec.Raw(encode(value)))


class Backdrop:
    """Good until the room or a table's scores change."""

    def __init__(self, snapshot: Snapshot) -> None:
        room, register, standings = snapshot.room, snapshot.register, Standings(snapshot)
        self.scores, self.final = standings.scores, standings.full.final
        self.plan = ready(room.plan)
        waiting = () if room.started else room.players
        self.lobby = ready(tuple(register.names[p.id] for p in waiting if p.device and not p.removed))
        self.full_board, self._public = ready(standings.full), standings.public
        self._public_boards: dict[int | None, Leaderboard | None] = {}
        self.standings = {number: ready(table) for number, table in standings.tables.items()}
        self.seats = {
            number: ready(tuple(SeatView(register.names[p.id], p.level) for p in register.seated[number]))
            for number in snapshot.tables
        }

    def public_board(self, playing_at: int | None) -> Leaderboard | None:
        """A table in play is sent it with every move, so there it is cut to the leaders and that table."""
        if playing_at not in self._public_boards:
            board = self._public
            if board and playing_at is not None:
                board = cut(board, lambda at, row: at < LEADERS or row.table == playing_at)
            self._public_boards[playing_at] = ready(board)
        return self._public_boards[playing_at]
