import msgspec

from deckdice.rooms.backdrop import Backdrop
from deckdice.rooms.viewer import Viewer
from deckdice.rooms.views import RoomView


def view_of(snapshot, caller, context):
    """What a device would be sent, read back against the view's declared type."""
    return msgspec.json.decode(Viewer(snapshot, Backdrop(snapshot), context).view(caller).json, type=RoomView)
