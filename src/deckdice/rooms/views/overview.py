"""The parts of views that outlast a move, so that they are not worked out again for every seat."""

from typing import Any

from deckdice.games.core.game import GameView
from deckdice.rooms.model.context import CROWD, Context
from deckdice.rooms.model.parts import Player
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.views.controls import controls
from deckdice.rooms.views.leaderboard import Leaderboard, cut
from deckdice.rooms.views.shapes import Controls, RoomFields, SeatView, You
from deckdice.rooms.views.standings import Standings
from deckdice.wording.encoding import encode_reply

LEADERS = 5


def in_class(snapshot: Snapshot, caller: Caller) -> bool:
    """A pupil who has been removed is shown nothing of it."""
    removed = caller.players and snapshot.register.players[caller.players[0]].removed
    return snapshot.room.kind == "class" and (caller.host or not removed)


class Overview:
    """Who is where, and how they stand. Good until the room or a table's scores change."""

    def __init__(self, snapshot: Snapshot) -> None:
        room, register = snapshot.room, snapshot.register
        self._waiting = () if room.started else [p for p in room.players if p.device and not p.removed]
        self.standings = Standings(snapshot)
        self.seats = {
            number: tuple(
                SeatView(register.names[p.id], p.level, p.id, p.removed, p.character)
                for p in register.seated[number]
            )
            for number in snapshot.tables
        }
        self._snapshot = snapshot
        self._boards: dict[int, Leaderboard] = {}
        self._games: dict[int, tuple[Any, GameView]] = {}
        self._controls: tuple[list[str], Controls] | None = None
        self._fields: dict[tuple[str, bool], tuple[RoomFields, bytes]] = {}

    def onlookers_view(self, number: int, state: Any) -> GameView:
        """Kept until the table moves on, for the teacher's screen and for pupils' private work."""
        known = self._games.get(number)
        if not known or known[0] is not state:
            known = self._games[number] = state, self._snapshot.game.view(state, None)
        return known[1]

    def controls(self, context: Context) -> Controls:
        offline = context.offline_among(self._snapshot.register.callers)
        if not self._controls or self._controls[0] != offline:
            self._controls = offline, controls(self._snapshot, self.standings.public, offline, context.timing)
        return self._controls[1]

    def room_fields(self, caller: Caller, playing: bool) -> tuple[RoomFields, bytes]:
        """With their JSON."""
        if not (known := self._fields.get((caller.device, playing))):
            fields = self._describe(caller, caller.table if playing else None)
            known = self._fields[caller.device, playing] = fields, encode_reply(fields)
        return known

    def _describe(self, caller: Caller, playing_at: int | None) -> RoomFields:
        room, register, member = (
            self._snapshot.room,
            self._snapshot.register,
            in_class(self._snapshot, caller),
        )
        player = register.players[caller.players[0]] if caller.players else None
        overseeing = member and (caller.host or caller.projector)
        waiting = self._waiting if member else ()
        board = self.standings.full if caller.host else self._public_board(playing_at, caller.players)
        return RoomFields(
            status="lobby" if not room.started else "finished" if self.standings.full.final else "playing",
            code=room.code,
            kind=room.kind,
            role="host" if caller.host else "projector" if caller.projector else "pupil",
            plan=room.plan,
            match=room.match,
            paused=room.paused,
            locked=room.locked,
            talking_point=room.talking_point,
            own_point=room.own_point,
            you=self._you(player) if player else None,
            lobby=tuple([register.names[each.id] for each in waiting]),
            lobby_players=tuple([each.id for each in waiting]),
            lobby_characters=tuple([each.character for each in waiting]),
            address=room.address,
            mixed_work=overseeing and room.mixed_work,
            damaged=tuple(
                number for number in self._snapshot.damaged if overseeing or number == caller.table
            ),
            leaderboard=board if member and room.started else None,
            class_code=room.roster.class_code if room.roster and overseeing else None,
            notation=room.notation,
        )

    def _you(self, player: Player) -> You:
        name = self._snapshot.register.names[player.id]
        return You(player.id, name, player.removed, player.quick, player.supports, player.character)

    def _public_board(self, playing_at: int | None, own: tuple[int, ...]) -> Leaderboard | None:
        """In play it is sent with every move, so it is cut to the leaders and one's table or own row."""
        board = self.standings.public
        if board is None or playing_at is None:
            return board
        if len(self.seats[playing_at]) >= CROWD:
            return cut(board, lambda at, row: at < LEADERS or row.player in own)
        if playing_at not in self._boards:
            self._boards[playing_at] = cut(board, lambda at, row: at < LEADERS or row.table == playing_at)
        return self._boards[playing_at]
