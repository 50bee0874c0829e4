"""The parts of views that outlast a move, so that they are not worked out again for every seat."""

from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.views.leaderboard import Leaderboard, cut
from deckdice.rooms.views.shapes import SeatView
from deckdice.rooms.views.standings import Standings

LEADERS = 5


class Overview:
    """Who is where, and how they stand. Good until the room or a table's scores change."""

    def __init__(self, snapshot: Snapshot) -> None:
        room, register = snapshot.room, snapshot.register
        waiting = () if room.started else room.players
        self.lobby_players = tuple(player.id for player in waiting if player.device and not player.removed)
        self.lobby = tuple(register.names[player] for player in self.lobby_players)
        self.lobby_characters = tuple(register.players[player].character for player in self.lobby_players)
        self.mixed_work = room.mixed_work
        self.standings = Standings(snapshot)
        self.seats = {
            number: tuple(
                SeatView(register.names[p.id], p.level, p.id, p.removed, p.character)
                for p in register.seated[number]
            )
            for number in snapshot.tables
        }
        self._boards: dict[int, Leaderboard] = {}

    def public_board(self, playing_at: int | None) -> Leaderboard | None:
        """A table in play is sent it with every move, so there it is cut to the leaders and that table."""
        board = self.standings.public
        if board is None or playing_at is None:
            return board
        if playing_at not in self._boards:
            self._boards[playing_at] = cut(board, lambda at, row: at < LEADERS or row.table == playing_at)
        return self._boards[playing_at]
