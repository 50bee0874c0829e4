"""What every game must do. What a game may offer besides is in `extras`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from deckdice.printables.sheets import Sheet
from deckdice.wording.messages import Message, Refusal

Level = Literal["easy", "medium", "hard", "expert"]

QUICK = 0.35  # of a computer's usual pause, when everyone at the table wants less waiting

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
T = TypeVar("T")


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow now."""


class BadOptions(Refusal):
    """Options with which the game cannot be played."""


class Seat(Struct, frozen=True, omit_defaults=True):
    level: Level | None = None  # None for a person
    carried: int = 0  # the total brought from the last game, where a game carries totals


class Seating(Struct, frozen=True):
    seats: tuple[Seat, ...]
    shared_screen: bool = False  # several people play on one device

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.level is None)


class Computer(Struct, frozen=True):
    """Who is choosing a move: a computer player, or a stand-in that plays in an absent person's interest."""

    level: Level
    stand_in: bool = False


class GameView(Struct, frozen=True, tag_field="game"):
    """The fields that the shared screens rely on. A game's view adds its own, and is tagged with its name."""

    options: Any
    round: int  # from 1
    rounds: int
    phase: str  # "results" between rounds, and "over" at the end
    totals: tuple[str, ...]  # by seat


class Scores(Struct, frozen=True):
    """Totals by seat, as whole numbers of the game's smallest unit, so that they compare exactly."""

    totals: tuple[int, ...]
    rounds_done: int
    rounds: int


class Ranking(Struct, frozen=True):
    places: tuple[int, ...]
    note: Message | None = None


class Preset(Struct, frozen=True):
    """Options that suit an age, as changes to the defaults."""

    youngest: int
    oldest: int | None
    options: dict[str, Any]


def places(keys: Sequence[int]) -> tuple[int, ...]:
    """Places from 1, smallest key first. Equal keys share a place."""
    first: dict[int, int] = {}
    for place, key in enumerate(sorted(keys), 1):
        first.setdefault(key, place)
    return tuple(first[key] for key in keys)


def read_as(given: Mapping[str, Any], kind: type[T]) -> T:
    """Options, or a position that a teacher has set up."""
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise BadOptions("options.invalid", detail=str(error)[:200]) from None


class Game(ABC, Generic[Options, State, Move]):
    """Rules as pure functions of immutable states, with chance handed in."""

    name: ClassVar[str]
    most_seats: ClassVar[int]
    options_type: type[Options]
    state_type: type[State]
    move_type: ClassVar[Any]  # a tagged struct or a union of them; other games may use the same tags
    view_type: ClassVar[type[GameView]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    classroom_options: ClassVar[dict[str, Any]] = {}  # laid over a preset in a class room
    sheets: ClassVar[tuple[Sheet[Any], ...]] = ()
    carries_totals: ClassVar[bool] = False  # into the next game, through `Seat.carried`

    @abstractmethod
    def start(self, options: Options, seating: Seating, chance: Random) -> State: ...

    @abstractmethod
    def waiting_on(self, state: State) -> tuple[int, ...]:
        """The seats that have something to decide. Empty only when the game is over."""

    @abstractmethod
    def decision(self, state: State) -> str:
        """A name, never used twice in a game, for what is being decided: this turn, this deal."""

    @abstractmethod
    def choices(self, state: State, seat: int) -> list[Move]:
        """The moves that can be listed. Each is legal, and any run of them ends the game."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, chance: Random) -> State:
        """Make a move, or raise `IllegalMove`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> GameView:
        """What a seat sees, or with None an onlooker."""

    @abstractmethod
    def scores(self, state: State) -> Scores: ...

    @abstractmethod
    def choose(self, recall: Any, computer: Computer, chance: Random) -> Move:
        """A computer's move, for a seat that is being waited on, from what `recall` gave."""

    def has_secrets(self, options: Options) -> bool:
        """If not, every seat sees what an onlooker does."""
        return True

    def recall(self, state: State, seat: int) -> Any:
        """All that a seat has seen this round. A computer is given this and nothing else."""
        return self.view(state, seat)

    def pause(self, state: State, seat: int, computer: Computer, quick: bool, chance: Random) -> float:
        """Seconds for which a computer waits before its move. This must be cheap to work out."""
        return QUICK if quick else 1.0

    def rank(self, options: Options, totals: Sequence[int]) -> Ranking:
        """Places for totals that were played for alike, perhaps at different tables. The largest wins."""
        return Ranking(places([-total for total in totals]))

    def show(self, options: Options, total: int) -> str:
        """A total as players write it: `7 1/2`, `12.34`."""
        return str(total)

    def fewest_rivals(self, options: Options) -> int:
        """The fewest seats that can be ranked against each other."""
        return 2

    def holder(self, state: State) -> int | None:
        """The seat whose view a shared screen shows."""
        return next(iter(self.waiting_on(state)), None)

    def read_options(self, given: Mapping[str, Any]) -> Options:
        return read_as(given, self.options_type)


AnyGame = Game[Any, Any, Any]
