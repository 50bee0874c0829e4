"""What the table holds, and what each seat holds privately."""

from typing import Literal

from msgspec import Struct, field

from deckdice.games.core.game import Seating
from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.moves import Factorial, Merge, Rung, Tap
from deckdice.games.target_number.options import TargetOptions
from deckdice.games.target_number.solving.bands import Band
from deckdice.games.target_number.tiles import Puzzle
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Message

ROUNDS = 6

Phase = Literal["thinking", "results", "over"]


class Way(Struct, frozen=True):
    """One solution, written both ways."""

    expression: str
    steps: tuple[str, ...]


class WinningAnswer(Struct, frozen=True):
    seat: int
    expression: str


class Hint(Struct, frozen=True):
    rung: Rung
    text: Message
    keep: int | None = None  # at a dead end, the `undo` that leads out of it
    step: Merge | Factorial | None = None  # the move that the hint describes


class Deal(Struct, frozen=True):
    """The cards on the table. They are solved and rated as they are dealt, so that no view has to search."""

    cards: tuple[str, ...]
    target: str
    rating: int  # hundredths of `difficulty` above a middling deal under these rules
    band: Band
    ways: tuple[Way, ...]  # easiest first
    luck: int  # seeds how the computers fare, so that a long wait and the pass that ends it agree


class TypedSteps(Struct, frozen=True):
    """Where the typed text leaves the tiles."""

    kept: int  # how many of the tapped steps it goes on from
    steps: tuple[Tap, ...]  # its sound steps, as the taps that would have made them
    lines: int  # of the text, that those account for


class TargetWork(Struct, frozen=True, omit_defaults=True):
    """One seat's working on one deal."""

    deal: str
    steps: tuple[Tap, ...] = ()
    text: str = ""
    verdict: Message | None = None
    answer: str | None = None  # once it is right
    hint: Hint | None = None
    rungs: int = 0  # climbed from where the steps now stand
    hints: int = 0  # taken on this deal
    marked: tuple[str, ...] = ()  # a skill is marked once a deal, however often an answer is retyped
    typed: TypedSteps | None = None
    way: tuple[Tap, ...] = ()  # the solution that the hints are following
    asked: Tap | None = None  # the step whose result the child has yet to give
    tries: int = 0  # at that result
    found: tuple[str, ...] = ()  # what sets each of the seat's right answers apart
    ways: tuple[str, ...] = ()  # those answers
    slipped: bool = False
    language: str = ENGLISH  # of the text, which a hint reads again

    @property
    def standing(self) -> tuple[Tap, ...]:
        """Every step so far, tapped and then typed."""
        return self.steps if self.typed is None else self.steps[: self.typed.kept] + self.typed.steps


class TargetState(Struct, frozen=True):
    options: TargetOptions
    seating: Seating
    round: int
    phase: Phase
    deal: Deal
    deck: tuple[str, ...]  # the cards left, of a deck that is used up
    wins: tuple[int, ...]  # rounds won, by seat
    challenge: int = field(name="pitch")  # how far adaptive play has gone, from 0
    winners: tuple[int, ...] = ()  # in the order in which they answered
    answers: tuple[WinningAnswer, ...] = ()  # only the first few, so that a big class stays small
    unaided: int = 0  # people who won this round without a hint
    passed: tuple[int, ...] = ()
    claimant: int | None = None
    timed_out: bool = False
    reading: tuple[int, ...] = ()
    queued: tuple[int, ...] = ()  # computers that have an answer, and are waiting out the present claim
    unclaimed: TargetWork | None = None  # hints taken on a shared screen, for whoever claims next

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(values(self.deal.cards), value(self.deal.target), self.options.rules)

    @property
    def prize(self) -> int:
        """For each of `wins`, which on a daily deal counts the ways found."""
        return 1 if self.options.daily else DECKS[self.options.deck].dealt

    @property
    def rounds(self) -> int:
        return 1 if self.options.daily else ROUNDS

    @property
    def claiming(self) -> bool:
        return self.seating.shared_screen and len(self.seating.people) > 1

    @property
    def lone_racer(self) -> bool:
        """One person is racing computers, and may claim the deal but need not."""
        return self.options.winning == "race" and len(self.seating.people) == 1 < len(self.wins)

    def may_find_more(self, seat: int) -> bool:
        """Whoever has solved it looks for other ways while the rest think, unless they share a screen."""
        return self.phase == "thinking" and seat in self.winners and not self.claiming

    def is_thinking(self, seat: int) -> bool:
        return (
            self.phase == "thinking"
            and 0 <= seat < len(self.wins)
            and seat not in self.winners
            and seat not in self.passed
        )


def work_on(state: TargetState, work: TargetWork | None) -> TargetWork:
    """The seat's work on the present deal. Any left from another deal or game counts for nothing."""
    deal = f"{state.round}.{state.deal.luck}"
    return work if work is not None and work.deal == deal else TargetWork(deal)


def work_on_show(state: TargetState, work: TargetWork | None) -> TargetWork:
    """Until a deal on a shared screen is claimed, what is on show belongs to nobody."""
    unclaimed = state.claiming and state.phase == "thinking" and state.claimant is None
    return work_on(state, state.unclaimed if unclaimed else work)
