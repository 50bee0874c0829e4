from msgspec.structs import asdict

from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.room import Viewer
from deckdice.rooms.views.shapes import RoomView


def view_of(snapshot, caller, context):
    view = Viewer(snapshot, Overview(snapshot), context).view(caller)
    return RoomView("", **asdict(view.play), **asdict(view.room))
