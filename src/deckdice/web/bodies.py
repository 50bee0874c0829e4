"""The requests and replies of the API, other than views."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from deckdice.games.core.game import Level, Preset
from deckdice.printables.sheets import Paper
from deckdice.rooms.model.actions import Action, Label, Strict, TableSize, TypedName
from deckdice.rooms.model.parts import LARGEST_TABLE, Ranks
from deckdice.rooms.views.shapes import RoomView
from deckdice.web import schemas
from deckdice.wording.encoding import as_reply
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

LARGEST_BODY = 32 * 1024

TYPE_ENCODERS: dict[Any, Any] = {Message: as_reply, Numeral: as_reply}

ActionId = Annotated[str, Meta(min_length=1, max_length=128)]
# The token is worked out from it, so it has to be too long to guess.
JoinId = Annotated[str, Meta(min_length=16, max_length=128)]


class HomePlayers(Strict, frozen=True):
    """Everyone at a game on one device."""

    names: Annotated[str, Meta(max_length=8000)] = ""  # one to a line
    people: Annotated[int, Meta(ge=1, le=1000)] = 1
    computers: Annotated[list[Level], Meta(max_length=29)] = []


class NewRoom(Struct, frozen=True):
    game: Label
    options: dict[str, Any] = {}
    table_size: TableSize = LARGEST_TABLE
    whole_class: bool = False
    ranks: Ranks = "all"
    home: HomePlayers | None = None
    passphrase: Annotated[str, Meta(max_length=200)] | None = None  # where the server has one


class OpenedRoom(Struct, frozen=True):
    code: str
    token: str


class Join(Struct, frozen=True):
    name: TypedName
    id: JoinId | None = None


class TakeOver(Struct, frozen=True):
    seat_code: Label
    id: JoinId | None = None


class Joined(Struct, frozen=True):
    token: str
    name: str


class ActionRequest(Struct, frozen=True):
    id: ActionId | int
    action: Action


class Refused(Struct, frozen=True):
    error: schemas.Problem
    view: RoomView | None = None


class GameInfo(Struct, frozen=True):
    name: str
    most_seats: int
    whole_class: bool
    carries_totals: bool
    defaults: dict[str, Any]
    presets: tuple[Preset, ...]
    classroom_options: dict[str, Any]


class SheetRequest(Strict, frozen=True):
    paper: Paper = "a4"
    settings: dict[str, Any] = {}  # as in docs/printables.md


class Address(Struct, frozen=True):
    short: str  # to be typed
    url: str  # straight into the room
    qr: str  # a data: URL of an SVG


class Invitation(Struct, frozen=True):
    """Where other devices can reach the room, likeliest first. Empty if they cannot."""

    addresses: tuple[Address, ...]
