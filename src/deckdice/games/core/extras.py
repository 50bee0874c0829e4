"""What a game may offer beyond the core. It inherits from those that it wants, and ignores the rest."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from deckdice.games.core.game import GameView, Move, Options, State
from deckdice.learning.evidence import Mark
from deckdice.learning.questions import Sum
from deckdice.wording.messages import Message

Work = TypeVar("Work")


class HasSums(ABC, Generic[State]):
    """Children work out each round's scores before they are shown."""

    @abstractmethod
    def asks_sums(self, state: State) -> bool:
        """Whether this is a results screen on which people have sums to do."""

    @abstractmethod
    def sums(self, state: State, seat: int) -> tuple[Sum, ...]: ...

    @abstractmethod
    def unscored(self, state: State) -> State:
        """That results screen without this round's scores, to show to whoever is still working them out."""


class HasCoach(ABC, Generic[State]):
    @abstractmethod
    def coach(self, state: State, seat: int) -> Message | None:
        """On a results screen, the seat's most instructive decision of the round."""


class HasMovesOutOfTurn(ABC, Generic[State]):
    """Some moves belong to the round and not to a turn, so other players' moves never make them stale."""

    out_of_turn: ClassVar[tuple[type, ...]]

    @abstractmethod
    def round_name(self, state: State) -> str:
        """What those moves answer, in place of `Game.decision`."""


class SeatsWholeClass(ABC, Generic[State]):
    whole_class_options: ClassVar[dict[str, Any]] = {}  # without these, it is played only at tables

    @abstractmethod
    def add_seat(self, state: State) -> State:
        """Seat one more person, after the others, in the middle of a game."""


class Method(Struct, frozen=True, omit_defaults=True):
    """A child's way of solving a puzzle, or a slip in one, which the teacher may show to the class."""

    puzzle: Message
    kind: str  # the same for those that are essentially the same
    lines: tuple[str, ...]  # of maths
    slip: bool = False
    at: float = 0  # when it was found, which the room fills in


class Applied(Struct, Generic[State, Work], frozen=True):
    """What a move led to. Whichever of state and work it left alone is handed back as the same object."""

    state: State
    work: Work | None = None
    marks: tuple[Mark, ...] = ()
    methods: tuple[Method, ...] = ()
    feats: tuple[str, ...] = ()  # a star, or the names of badges


class HasPuzzles(ABC, Generic[Options, State, Move, Work]):
    """Everyone thinks at once, each with private `Work` that is stored apart from the table.

    Dealing may search, so a server does it in a worker process.
    """

    work_type: type[Work]

    @abstractmethod
    def apply_with_work(
        self, state: State, seat: int, move: Move, chance: Random, work: Work | None
    ) -> Applied[State, Work]: ...

    def searches(self, state: State, seat: int, move: Move) -> bool:
        """Whether a move may take more than a millisecond, and so needs a worker too."""
        return True

    @abstractmethod
    def view_with_work(self, state: State, seat: int | None, work: Work | None) -> GameView: ...

    @abstractmethod
    def thinking(self, state: State) -> bool:
        """Whether people are working on a puzzle, in which nobody may stand in for them."""

    @abstractmethod
    def puzzle(self, state: State) -> Message:
        """The one in hand, as its methods name it."""

    @abstractmethod
    def time_limit(self, state: State) -> float | None:
        """Seconds allowed for the current decision."""

    @abstractmethod
    def stop_thinking(self, state: State) -> State:
        """End the puzzle: the clock ran out, or the teacher or the table called time."""

    @abstractmethod
    def again(self, options: Options) -> Options:
        """The options with which to play again: without any puzzle that was chosen for the first game."""
