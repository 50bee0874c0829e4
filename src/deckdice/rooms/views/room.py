"""A room at one instant, as each device sees it. A view is built up from what that device may see."""

import logging

from xxhash import xxh3_64_hexdigest

from deckdice.rooms.model.context import HOUR, Context
from deckdice.rooms.model.parts import Player
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules.roster import missing
from deckdice.rooms.views.earned import earned
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.shapes import (
    Controls,
    EncodedView,
    Member,
    QuestionView,
    RoomView,
    TablePlan,
    WallView,
    You,
)
from deckdice.rooms.views.table import TableViewer
from deckdice.rooms.views.wall import question_view, wall_view
from deckdice.wording.encoding import encode_reply

log = logging.getLogger(__name__)


class Viewer:
    """The seats at a table are told of a move together, and share the work of describing it."""

    def __init__(self, snapshot: Snapshot, overview: Overview, context: Context) -> None:
        self.snapshot, self._overview, self.context = snapshot, overview, context
        self._tables: dict[int, TableViewer] = {}
        self._views: dict[str, EncodedView] = {}

    def view(self, caller: Caller) -> EncodedView:
        """A view's version is its hash: it changes when the view does, and never betrays a secret change."""
        if caller.device not in self._views:
            json = encode_reply(self.describe(caller))
            version = xxh3_64_hexdigest(json)
            versioned = json.replace(b'"version":""', b'"version":"%b"' % version.encode(), 1)
            self._views[caller.device] = EncodedView(version, versioned)
        return self._views[caller.device]

    def _table(self, number: int) -> TableViewer:
        if number not in self._tables:
            self._tables[number] = TableViewer(self.snapshot, number, self._overview, self.context)
        return self._tables[number]

    def describe(self, caller: Caller) -> RoomView:
        room, register, overview = self.snapshot.room, self.snapshot.register, self._overview
        player = register.players[caller.players[0]] if caller.players else None
        in_class = room.kind == "class" and not (player and player.removed and not caller.host)
        overseeing = in_class and (caller.host or caller.projector)
        table, choices = (
            self._table(caller.table).from_seats(caller)
            if caller.table in self.snapshot.tables
            else (None, [])
        )
        playing_at = table.number if table and not table.over else None
        board = overview.standings.full if caller.host else overview.public_board(playing_at)
        wall, question = self._wall(caller, overseeing) if in_class else (None, None)
        return RoomView(
            version="",
            status="lobby"
            if not room.started
            else "finished"
            if overview.standings.full.final
            else "playing",
            choices=choices,
            code=room.code,
            kind=room.kind,
            role="host" if caller.host else "projector" if caller.projector else "pupil",
            plan=room.plan,
            match=room.match,
            paused=room.paused,
            locked=room.locked,
            talking_point=room.talking_point,
            own_point=room.own_point,
            you=You(
                player.id,
                register.names[player.id],
                player.removed,
                player.quick,
                player.supports,
                player.character,
            )
            if player
            else None,
            lobby=overview.lobby if in_class else (),
            lobby_players=overview.lobby_players if in_class else (),
            lobby_characters=overview.lobby_characters if in_class else (),
            address=room.address,
            mixed_work=overseeing and overview.mixed_work,
            damaged=tuple(n for n in self.snapshot.damaged if overseeing or n == caller.table),
            table=table,
            tables=tuple([self._table(n).from_outside(caller) for n in sorted(self.snapshot.tables)])
            if overseeing
            else (),
            leaderboard=board if in_class and room.started else None,
            controls=self._controls() if in_class and caller.host else None,
            wall=wall,
            question=question,
            earned=earned(self.snapshot) if room.kind == "home" else (),
            class_code=room.roster.class_code if room.roster and overseeing else None,
        )

    def _wall(self, caller: Caller, overseeing: bool) -> tuple[WallView | None, QuestionView | None]:
        """A fault in it must not cost anybody the rest of their screen, from which it can be replaced."""
        try:
            wall = wall_view(self.snapshot) if overseeing else None
            return wall, question_view(self.snapshot, self._overview, caller)
        except Exception:
            log.exception("What is on the wall cannot be shown")
            return None, None

    def _controls(self) -> Controls:
        room = self.snapshot.room
        return Controls(
            members=tuple(map(self._member, room.players)),
            seating=tuple(TablePlan(group.players, group.options) for group in room.groups),
            ranks=room.ranks,
            generated_names=room.generated_names,
            projector_token=room.projector_token,
            public_board=self._overview.standings.public if room.started else None,
            keep_hours=self.context.timing.keep_class / HOUR,
            lesson=room.lesson,
            book=room.roster.book if room.roster else None,
            missing=tuple(missing(room)),
        )

    def _member(self, player: Player) -> Member:
        place = self.snapshot.register.places.get(player.id)
        return Member(
            player=player.id,
            name=self.snapshot.register.names[player.id],
            real_name=player.name,
            doubtful=player.doubtful,
            level=player.level,
            table=place[0] if place else None,
            offline=self.context.absent_for(player.device) >= self.context.timing.shown_offline,
            removed=player.removed,
            host=player.device == self.snapshot.room.host,
            seat_code=player.seat_code,
            supports=player.supports,
            pupil=player.pupil,
            character=player.character,
        )
