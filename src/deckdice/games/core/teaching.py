"""What a game offers to a teacher who plays it on the wall, and asks the class what they would do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct

from deckdice.games.core.game import GameView, IllegalMove, Options, State
from deckdice.wording.messages import Message

Way = Literal["class", "teams", "die"]  # the class as one side; two teams; one die for mini whiteboards


class Position(Struct, frozen=True):
    state: Any
    work: Any = None  # for a game with puzzles
    revealed: int = 0  # how many of `Teaching.reveals` the teacher has asked for


class Reveal(Struct, frozen=True):
    button: Message
    text: Message


class Option(Struct, frozen=True):
    label: Message
    move: Any


class Dilemma(Struct, frozen=True):
    """A decision to put to the class. Nothing that is still a secret bears on its view or its odds."""

    position: Position
    seat: int
    options: tuple[Option, ...]


class Odds(Struct, frozen=True):
    chances: tuple[float, ...]  # by option, from 0 to 1
    exact: bool
    measure: Message  # what they are the chances of
    certain: bool = False  # no luck is involved, so each is 0 or 1


class Teaching(ABC, Generic[Options, State]):
    ways: ClassVar[tuple[Way, ...]] = ("class", "teams")
    shown_in_setup: ClassVar[int] = 0  # of the reveals, where the teacher has set up the position

    @abstractmethod
    def start(self, options: Options, way: Way, setup: Mapping[str, Any] | None, chance: Random) -> State:
        """A game for people only, from the position in `setup` if there is one."""

    @abstractmethod
    def view(self, position: Position, seat: int | None) -> GameView:
        """What the wall shows while it is this seat's go."""

    def outcomes(self, state: State) -> list[str]:
        """The rolls or cards from which the teacher may choose, in place of chance."""
        return []

    def with_outcome(self, state: State, outcome: str) -> State:
        raise IllegalMove("move.not_now")

    def reveals(self, state: State) -> list[Reveal]:
        """What the wall keeps back in this round, to be given away one at a time."""
        return []

    @abstractmethod
    def dilemma(self, position: Position, live: bool, chance: Random) -> Dilemma | None:
        """None if there is nothing to decide. A `live` position is pupils' own game, secrets and all."""

    @abstractmethod
    def odds(self, dilemma: Dilemma, chance: Random) -> Odds:
        """This may take a few seconds."""


class CanBeTaught:
    teaching: ClassVar[Teaching[Any, Any]]


def estimate(
    options: Sequence[Option], wins: Callable[[Any, Random], bool], trials: int, chance: Random
) -> tuple[float, ...]:
    """Each move meets the same runs of luck, so that luck adds little to the gaps between them."""
    seeds = [chance.getrandbits(32) for _ in range(trials)]
    return tuple(sum(wins(option.move, Random(seed)) for seed in seeds) / trials for option in options)
