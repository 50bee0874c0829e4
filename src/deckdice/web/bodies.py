"""The requests and replies that only a server has."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from deckdice.rooms.model.actions import Label, TypedName
from deckdice.rooms.views.shapes import RoomView
from deckdice.web import schemas
from deckdice.wording.encoding import as_reply
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

LARGEST_BODY = 32 * 1024

TYPE_ENCODERS: dict[Any, Any] = {Message: as_reply, Numeral: as_reply}

# The token is worked out from it, so it has to be too long to guess.
JoinId = Annotated[str, Meta(min_length=16, max_length=128)]


class Join(Struct, frozen=True):
    name: TypedName
    id: JoinId | None = None
    class_code: Label = ""  # for a guest at a class book's lesson


class TakeOver(Struct, frozen=True):
    seat_code: Label
    id: JoinId | None = None


class Joined(Struct, frozen=True):
    token: str
    name: str


class Refused(Struct, frozen=True):
    error: schemas.Problem
    view: RoomView | None = None


class Address(Struct, frozen=True):
    short: str  # to be typed
    url: str  # straight into the room
    qr: str  # a data: URL of an SVG


class Invitation(Struct, frozen=True):
    """Where other devices can reach the room, likeliest first. Empty if they cannot."""

    addresses: tuple[Address, ...]
