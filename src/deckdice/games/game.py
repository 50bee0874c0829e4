"""The one interface behind which every game is played."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from deckdice.messages import Message, Refusal

if TYPE_CHECKING:
    from deckdice.games.sums import Sum

Level = Literal["easy", "medium", "hard", "expert"]

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Work = TypeVar("Work")
Recall = TypeVar("Recall")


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


class Mind(Struct, frozen=True):
    """Who is choosing a move: a computer player, or a stand-in that plays in an absent person's interest."""

    level: Level
    stand_in: bool = False


class Mark(Struct, frozen=True):
    """One finished piece of a child's own maths, for the teacher's summary."""

    skill: str
    first_try: bool
    hints: int = 0
    misconceptions: tuple[str, ...] = ()


class Applied(Struct, Generic[State, Work], frozen=True):
    """What a move led to. Whichever of state and work it left alone is handed back as the same object."""

    state: State
    work: Work | None = None
    marks: tuple[Mark, ...] = ()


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


class Game(ABC, Generic[Options, State, Move, View, Work, Recall]):
    """Rules as pure functions of immutable states, with chance handed in.

    `State` belongs to the table. `Work` is one seat's private working, which is stored apart so that it
    disturbs nobody else. `View` is what a seat sees now, and `Recall` all that it has seen this round.
    """

    name: ClassVar[str]
    most_seats: ClassVar[int]
    options_type: type[Options]
    state_type: type[State]
    work_type: type[Work] | None = None
    presets: ClassVar[tuple[Preset, ...]]
    classroom_options: ClassVar[dict[str, Any]]  # laid over a preset in a class room
    has_secrets: ClassVar[bool] = True  # if not, every seat sees what an onlooker does
    out_of_turn: ClassVar[tuple[type, ...]] = ()  # the moves that `decision` names differently
    carries_totals: ClassVar[bool] = False
    whole_class: ClassVar[bool] = False  # a whole class can sit at one table, and `add_seat` works
    slow: ClassVar[bool] = False  # `start` and `apply` may search, so they are kept off the event loop

    def read_options(self, given: Mapping[str, Any]) -> Options:
        try:
            return msgspec.convert(given, self.options_type)
        except msgspec.ValidationError as error:
            raise BadOptions("options.invalid", detail=str(error)[:200]) from None

    def again(self, options: Options) -> Options:
        """The options with which to play again."""
        return options

    def fewest_rivals(self, options: Options) -> int:
        """The fewest seats that can be ranked against each other."""
        return 2

    @abstractmethod
    def start(self, options: Options, seating: Seating, chance: Random) -> State: ...

    @abstractmethod
    def waiting_on(self, state: State) -> tuple[int, ...]:
        """The seats that have something to decide. Empty only when the game is over."""

    @abstractmethod
    def decision(self, state: State, move: Move | None = None) -> str:
        """A name, never used twice in a game, for what is being decided: this turn, this deal.

        A move that belongs to something longer, as a call belongs to the round, gets that name instead.
        """

    @abstractmethod
    def choices(self, state: State, seat: int, work: Work | None = None) -> list[Move]:
        """The moves that can be listed. Each is legal, and any run of them ends the game."""

    @abstractmethod
    def apply(
        self, state: State, seat: int, move: Move, chance: Random, work: Work | None = None
    ) -> Applied[State, Work]:
        """Make a move, or raise `IllegalMove`, as for a move of another game."""

    @abstractmethod
    def view(self, state: State, seat: int | None, work: Work | None = None, veiled: bool = False) -> View:
        """What a seat sees, or with None an onlooker. Veiled, it leaves out the sums yet to be answered."""

    @abstractmethod
    def scores(self, state: State, veiled: bool = False) -> Scores: ...

    @abstractmethod
    def rank(self, options: Options, totals: Sequence[int]) -> Ranking:
        """Places for totals that were played for alike, perhaps at different tables."""

    @abstractmethod
    def show(self, options: Options, total: int) -> str:
        """A total as players write it: `7 1/2`, `12.34`."""

    @abstractmethod
    def recall(self, state: State, seat: int) -> Recall: ...

    @abstractmethod
    def choose(self, recall: Recall, mind: Mind, chance: Random) -> Move:
        """A computer's move, for a seat that is being waited on."""

    @abstractmethod
    def pause(self, state: State, seat: int, mind: Mind, quick: bool, chance: Random) -> float:
        """Seconds for which a computer waits before its move. This must be cheap to work out."""

    def holder(self, state: State) -> int | None:
        """The seat whose view a shared screen shows."""
        return next(iter(self.waiting_on(state)), None)

    def asks_sums(self, state: State) -> bool:
        """Whether this is a results screen on which people have sums to do."""
        return False

    def sums(self, state: State, seat: int) -> "tuple[Sum, ...]":
        """On a results screen, what a person is asked to work out before the scores are shown."""
        return ()

    def coach(self, state: State, seat: int) -> Message | None:
        """On a results screen, the seat's most instructive decision of the round."""
        return None

    def thinking(self, state: State) -> bool:
        """Whether people are working on a puzzle, in which nobody may stand in for them."""
        return False

    def time_limit(self, state: State) -> float | None:
        """Seconds allowed for the current decision."""
        return None

    def stop_thinking(self, state: State) -> State:
        """End the puzzle: the clock ran out, or the teacher or the table called time."""
        raise IllegalMove("move.not_now")

    def add_seat(self, state: State) -> State:
        """Seat one more person, after the others."""
        raise IllegalMove("move.not_now")
