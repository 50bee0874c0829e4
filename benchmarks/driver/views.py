"""The few fields of our server's messages that the driver reads. Skipping the rest is what keeps it light."""

from msgspec import Raw, Struct, json

from driver.table import Move


class Event(Struct, gc=False):
    type: str
    seat: int
    square: int | None = None
    to: int | None = None


class Game(Struct, gc=False):
    round: int
    phase: str
    event_count: int
    events: list[Event]


class TableView(Struct, gc=False):
    number: int
    mine: list[int]
    over: bool
    waiting_on: list[int]
    game: Game


class View(Struct, gc=False):
    version: str
    match: int
    choices: list[Raw]
    table: TableView | None = None


class Incoming(Struct, gc=False):
    id: str | None = None
    view: View | None = None
    error: dict[str, object] | None = None


class Choice(Struct, gc=False):
    move: Move


read_view = json.Decoder(View).decode
read_incoming = json.Decoder(Incoming).decode
read_choice = json.Decoder(Choice).decode
