"""The parts of views that outlast a move: most of their bytes, encoded once and not for every seat."""

from typing import TypeVar, cast

import msgspec

from deckdice.rooms.snapshot import Snapshot
from deckdice.rooms.standings import Standings
from deckdice.rooms.views import SeatView

T = TypeVar("T")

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
        self.full_board = ready(standings.full)
        self.public_board = self.full_board if standings.public is standings.full else ready(standings.public)
        self.standings = {number: ready(table) for number, table in standings.tables.items()}
        self.seats = {
            number: ready(tuple(SeatView(register.names[p.id], p.level) for p in register.seated[number]))
            for number in snapshot.tables
        }
