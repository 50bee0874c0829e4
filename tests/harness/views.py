from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.room import Viewer


def view_of(snapshot, caller, context):
    return Viewer(snapshot, Overview(snapshot), context).describe(caller)
