"""A room at one instant, as each device sees it. A view is built up from what that device may see."""

import logging

from xxhash import xxh3_64_hexdigest

from deckdice.rooms.model.context import Context
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.views.earned import earned
from deckdice.rooms.views.overview import Overview, in_class
from deckdice.rooms.views.shapes import (
    EncodedView,
    PlayFields,
    QuestionView,
    WallView,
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
        if view := self._views.get(caller.device):
            return view
        play = self._play(caller)
        room, room_json = self._overview.room_fields(caller, bool(play.table and not play.table.over))
        fields = b"%b,%b" % (encode_reply(play)[1:-1], room_json[1:-1])
        version = xxh3_64_hexdigest(fields)
        json = b'{"version":"%b",%b}' % (version.encode(), fields)
        view = self._views[caller.device] = EncodedView(version, json, play, room)
        return view

    def _table(self, number: int) -> TableViewer:
        if number not in self._tables:
            self._tables[number] = TableViewer(self.snapshot, number, self._overview, self.context)
        return self._tables[number]

    def _play(self, caller: Caller) -> PlayFields:
        snapshot = self.snapshot
        table, choices = (
            self._table(caller.table).from_seats(caller) if caller.table in snapshot.tables else (None, [])
        )
        if snapshot.room.kind == "home":
            return PlayFields(choices, table, None, earned=earned(snapshot))
        if not (caller.host or caller.projector):
            asked = snapshot.wall.question and in_class(snapshot, caller)
            return PlayFields(choices, table, self._wall(caller, False)[1] if asked else None)
        wall, question = self._wall(caller, True)
        tables = tuple([self._table(number).from_outside(caller) for number in sorted(snapshot.tables)])
        controls = self._overview.controls(self.context) if caller.host else None
        return PlayFields(choices, table, question, wall, tables, controls)

    def _wall(self, caller: Caller, overseeing: bool) -> tuple[WallView | None, QuestionView | None]:
        """A fault in it must not cost anybody the rest of their screen, from which it can be replaced."""
        try:
            wall = wall_view(self.snapshot) if overseeing else None
            return wall, question_view(self.snapshot, self._overview, caller)
        except Exception:
            log.exception("What is on the wall cannot be shown")
            return None, None
