"""What is fetched on request, and so is never part of a view that might be on the projector."""

from deckdice.learning.evidence import Evidence, with_marks
from deckdice.learning.summary import Summary, summarise
from deckdice.rooms.model.errors import NotAllowed
from deckdice.rooms.model.parts import Desk
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.methods import gathered
from deckdice.rooms.views.shapes import MethodView
from deckdice.rooms.views.wall import method_view


def summary(snapshot: Snapshot, device: str) -> Summary:
    if not snapshot.caller(device).host:
        raise NotAllowed("room.teacher_only")
    room = snapshot.room
    pupils = [p for p in room.players if p.device and (room.kind == "home" or p.device != room.host)]
    present = [pupil for pupil in pupils if not pupil.removed or pupil.id in snapshot.desks]
    return summarise([(pupil.id, pupil.name, _so_far(snapshot.desk(pupil.id))) for pupil in present])


def methods(snapshot: Snapshot, device: str) -> list[MethodView]:
    """The latest puzzle's come first, and of those the commonest."""
    if not snapshot.caller(device).host:
        raise NotAllowed("room.teacher_only")
    found = list(gathered(snapshot).values())
    latest = {each.method.puzzle: each.method.at for each in found}
    found.sort(key=lambda each: (-latest[each.method.puzzle], each.method.slip, -each.count))
    return [method_view(snapshot, each) for each in found]


def _so_far(desk: Desk) -> Evidence:
    return with_marks(desk.evidence, filter(None, [desk.unfinished]))
