"""The shape of what a device is sent."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct, defstruct
from msgspec.structs import fields

from deckdice.games.core.game import GameView, Level
from deckdice.games.core.teaching import Odds, Way
from deckdice.learning.view import SumView
from deckdice.rooms.model.actions import Choice, MakeMove
from deckdice.rooms.model.parts import Kind, Plan, Ranks, Supports
from deckdice.rooms.model.snapshot import Status
from deckdice.rooms.model.wall import Stage
from deckdice.rooms.views.leaderboard import Leaderboard, TableStandings
from deckdice.wording.messages import Message


class SeatView(Struct, frozen=True):
    name: str
    level: Level | None  # null for a person
    player: int
    removed: bool
    character: int | None = None


class SumTurn(Struct, frozen=True):
    seat: int
    sum: SumView


class TableView(Struct, frozen=True):
    number: int
    seats: tuple[SeatView, ...]
    mine: tuple[int, ...]
    holder: int | None  # whose view `game` is
    decision: str
    over: bool
    waiting_on: tuple[int, ...]
    offline: tuple[int, ...]
    stalled: tuple[int, ...]
    stand_ins: tuple[int, ...]
    doing_sums: tuple[int, ...]  # told only to the teacher
    remedy: Literal["stand_in", "call_time"]  # the action that gets a stalled table going
    deadline: float | None  # by the server's clock
    game: GameView
    standings: TableStandings | None
    sum: SumTurn | None
    friendly: bool  # the table has finished, and this game does not count


class You(Struct, frozen=True):
    player: int
    name: str
    removed: bool
    quick: bool
    supports: Supports
    character: int | None


class Member(Struct, frozen=True):
    player: int
    name: str  # as everyone sees it
    real_name: str
    doubtful: bool
    level: Level | None
    table: int | None
    offline: bool
    removed: bool
    host: bool
    seat_code: str | None
    supports: Supports
    pupil: int | None  # in the class book
    character: int | None


class TablePlan(Struct, frozen=True):
    players: tuple[int, ...]
    own_options: dict[str, Any] | None


class Controls(Struct, frozen=True):
    """The teacher's part."""

    members: tuple[Member, ...]
    seating: tuple[TablePlan, ...]
    ranks: Ranks
    generated_names: bool
    projector_token: str
    public_board: Leaderboard | None  # what the wall shows
    keep_hours: float  # for which the room and its summary outlast the last device
    lesson: str
    book: str | None  # the class book that the room was opened from
    missing: tuple[str, ...]  # of its pupils


class FrontView(Struct, frozen=True):
    way: Way
    table: TableView
    choices: list[MakeMove]  # each to be sent as a `front_move`
    outcomes: list[str]  # the rolls or cards that the teacher may choose
    revealed: tuple[Message, ...]
    reveal: Message | None  # what to call the next thing that can be given away
    can_undo: bool


class QuestionView(Struct, frozen=True):
    number: int
    stage: Stage
    table: TableView  # its `holder` has the decision
    options: tuple[Message, ...]
    mine: int | None  # a pupil's own vote
    voted: int | None  # how many have, for the teacher and the wall
    pupils: int  # who could
    votes: tuple[int, ...] | None  # by option, once the teacher shows them
    odds: Odds | None


class MethodView(Struct, frozen=True):
    id: str
    puzzle: Message
    lines: tuple[str, ...]
    slip: bool
    count: int  # of the pupils who did it this way
    names: tuple[str, ...]  # the first to find it comes first


class WallView(Struct, frozen=True):
    front: FrontView | None
    table: int | None
    methods: tuple[MethodView, ...]


class Earned(Struct, frozen=True):
    """What one person at home has to show for all of their games in this room."""

    stars: int
    badges: tuple[str, ...]
    merit: int | None  # of a game played to its end. The greater is the better, among games with like options


class RoomFields(Struct, frozen=True):
    """The part of a view that outlasts a move."""

    status: Status
    code: str
    kind: Kind
    role: Literal["host", "pupil", "projector"]
    plan: Plan
    match: int
    paused: bool
    locked: bool
    talking_point: int | None
    own_point: str  # a talking point that the teacher wrote
    you: You | None
    lobby: tuple[str, ...]  # who is waiting
    lobby_players: tuple[int, ...]
    lobby_characters: tuple[int | None, ...]
    address: str  # which of the invitation's to show, if it is still among them
    mixed_work: bool  # tables have different options, which the wall must not show
    damaged: tuple[int, ...]  # tables that wait to be restarted: a pupil's own, or all of them
    leaderboard: Leaderboard | None
    class_code: str | None  # by which a class book's pupils come in, for the teacher and the projector
    notation: str  # the language in whose notation to write maths, or "" for the device's own


class PlayFields(Struct, frozen=True):
    """The rest."""

    choices: list[Choice]
    table: TableView | None
    question: QuestionView | None
    wall: WallView | None = None  # for the teacher and the projector, while something is up
    tables: tuple[TableView, ...] = ()  # every table as an onlooker sees it, for those two
    controls: Controls | None = None
    earned: tuple[Earned, ...] = ()  # at home, by seat


if TYPE_CHECKING:
    RoomView = Struct
else:
    # Only for the API's description, since a device is sent the two as one object.
    RoomView = defstruct(
        "RoomView", [("version", str), *((f.name, f.type) for f in fields(PlayFields) + fields(RoomFields))]
    )


class EncodedView(Struct, frozen=True):
    version: str
    json: bytes
    play: PlayFields
    room: RoomFields
