"""What is stored of a room: the room itself, each table, each player's private desk, and the wall."""

from typing import Any, Literal

from msgspec import Struct, field

from deckdice.games.core.extras import Method
from deckdice.games.core.game import Level, Scores
from deckdice.learning.evidence import Evidence, Mark
from deckdice.learning.workbook import Workbook
from deckdice.rooms.model.wall import Wall
from deckdice.wording.languages import LanguageCode

Kind = Literal["home", "class"]
Ranks = Literal["all", "top", "hidden"]

CHARACTERS = 12
MOST_PUPILS = 200
MOST_ON_ONE_SCREEN = 30
LARGEST_TABLE = 4
LARGEST_CLASS = 250  # seats in a whole-class game, leavers included


class Plan(Struct, frozen=True):
    """What is to be played."""

    game: str
    options: dict[str, Any]
    table_size: int = LARGEST_TABLE
    whole_class: bool = False


class Supports(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Help that the teacher gives one pupil. Only those two are told."""

    pictures: bool = False
    read_aloud: bool = False
    fewer_sums: bool = False
    language: LanguageCode = ""  # in place of their device's


class Enrolled(Struct, frozen=True, omit_defaults=True):
    """A pupil in the class book."""

    id: int
    name: str
    supports: Supports = Supports()
    group: int | None = None
    age: int | None = None  # at which their group works, if not as the class does
    character: int | None = None


class Roster(Struct, frozen=True):
    """Who is expected at a lesson that was opened from a class book."""

    book: str
    lesson: int  # counted from 1
    class_code: str
    pupils: tuple[Enrolled, ...]


class Player(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    device: str | None = None  # None for a computer
    level: Level | None = None
    alias: str | None = None  # shown in place of the name while the room uses generated names
    doubtful: bool = False  # the alias is shown until the teacher allows the name
    partner: bool = False  # a computer that only makes up the numbers, for one game
    removed: bool = False
    quick: bool = False  # wants computers to pause less
    seat_code: str | None = None  # lets another device take over, once
    supports: Supports = Supports()
    pupil: int | None = None  # in the class book
    character: int | None = None


class Group(Struct, frozen=True):
    """Who sits at one table, in seat order."""

    players: tuple[int, ...]
    options: dict[str, Any] | None = None  # in place of the plan's
    short: bool = False  # somebody has been removed from it, and it may be filled up


class Room(Struct, frozen=True):
    code: str
    kind: Kind
    host: str  # a device
    secret: str
    projector_token: str
    plan: Plan
    players: tuple[Player, ...] = ()
    next_player: int = 1
    groups: tuple[Group, ...] = ()  # by table number, from 0
    match: int = 0  # counts the games started here
    started: bool = False
    paused: bool = False
    locked: bool = False
    generated_names: bool = False
    ranks: Ranks = "all"
    talking_point: int | None = None  # which of the game's is on the projector
    own_point: str = ""  # or the teacher's own
    latecomers_due: float | None = None
    carried_rounds: dict[int, int] = {}  # by player, the rounds behind a total brought from earlier games
    address: str = ""  # the one that the teacher has picked for the invitation
    lesson: str = ""  # the ready lesson that is being taught
    roster: Roster | None = None
    receipts: bytes = b""
    notation: str = ""  # the language in whose notation every device writes maths, if not its own

    @property
    def mixed_work(self) -> bool:
        """Whether some tables have easier or harder options than others."""
        return any(self.options_of(group) != self.options_of(self.groups[0]) for group in self.groups)

    def enrolled(self, pupil: int | None) -> Enrolled | None:
        return next((each for each in self.roster.pupils if each.id == pupil), None) if self.roster else None

    def options_of(self, group: Group) -> dict[str, Any]:
        return self.plan.options if group.options is None else group.options


class Table(Struct, frozen=True):
    game: str
    state: Any
    since: float  # when play last moved on
    deadline: float | None = None
    due: dict[int, float] = {}  # when each seat that a computer plays will move
    stand_ins: dict[int, str | None] = {}  # the decision that each is for; None until the pupil is back
    paused_at: float | None = None
    stopped: bool = False  # finished early
    result: Scores | None = None  # what counts for the class, once `state` is a friendly
    friendlies: int = 0
    receipts: bytes = b""

    @property
    def next_due(self) -> float | None:
        if self.stopped or self.paused_at is not None:
            return None
        first = min(self.due.values(), default=None)
        return first if self.deadline is None else min(first or self.deadline, self.deadline)


class MarkLog(Struct, frozen=True):
    """A player's marks in their latest game, for the class book."""

    match: int
    revision: int
    marks: tuple[Mark, ...]


class Desk(Struct, frozen=True):
    """One player's own work, stored apart from the table so that it holds up nobody else."""

    game: str = ""
    match: int = 0
    work: Any = None
    workbook: Workbook = Workbook()
    workbook_for: str = ""  # the results screen that the workbook belongs to
    unfinished: Mark | None = None  # counts in the summary, though the bell may have cut the sum short
    active: float = 0  # when the player last worked on a sum
    evidence: Evidence = field(default=Evidence(), name="record")
    methods: tuple[Method, ...] = ()
    vote: tuple[int, int] | None = None  # a question's number, and the option
    log: MarkLog | None = None
    feats: dict[str, int] = {}  # at home, how often each has been done, for the child's stars and badges
    receipts: bytes = b""


class Change(Struct, frozen=True):
    """The parts that an action rewrites. A table or desk of None is removed."""

    room: Room | None = None
    tables: dict[int, Table | None] = {}
    desks: dict[int, Desk | None] = {}
    wall: Wall | None = None
