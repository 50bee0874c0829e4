"""Everything about a game, secrets included."""

from typing import Literal

from msgspec import Struct

from deckdice.games.core.game import Seating
from deckdice.games.low_score.moves import LowScoreEvent, Swapped
from deckdice.games.low_score.options import LowScoreOptions

Phase = Literal["look", "play", "results", "over"]
Source = Literal["draw", "discard"]


class Hand(Struct, frozen=True):
    cards: tuple[str, ...]
    looking: tuple[int, ...] = ()  # the positions face up to their owner just now
    ready: bool = False
    first_look: tuple[str | None, ...] = ()  # what the owner saw at the start, as then laid out
    drawn: tuple[str, ...] = ()  # every card that the owner has drawn, in order


class Held(Struct, frozen=True):
    card: str
    source: Source


class PastCall(Struct, frozen=True):
    seat: int
    turns: int  # that the table had had


class LowScoreState(Struct, frozen=True):
    options: LowScoreOptions
    seating: Seating
    round: int  # from 1
    phase: Phase
    hands: tuple[Hand, ...]
    draw_pile: tuple[str, ...]  # both piles have their top card last
    player: int
    discards: tuple[str, ...] = ()
    held: Held | None = None
    turns: int = 0  # finished this round
    turns_without_draw: int = 0
    callers: tuple[int, ...] = ()  # the first stands; refusing the others would give it away
    curtain_lifted: int | None = None
    history: tuple[tuple[int, ...], ...] = ()  # each finished round's scores in `SCORE_UNIT`s, by seat
    reading: tuple[int, ...] = ()
    log: tuple[LowScoreEvent, ...] = ()  # this round's
    stopped_by: int | None = None  # while a shared screen is asked who called
    past_calls: tuple[PastCall, ...] = ()  # in earlier rounds
    tops_up_sums: bool = False  # with fractions to add; not in a round that an earlier release dealt

    def behind_curtain(self, seat: int) -> bool:
        """Whether this seat's private cards must stay covered, because others share the screen."""
        shares = self.seating.shared_screen and self.seating.seats[seat].level is None
        return shares and self.curtain_lifted != seat

    def seen(self, seat: int) -> set[int]:
        """The positions whose cards this seat has looked at, or put there."""
        swaps = {event.position for event in self.log if isinstance(event, Swapped) and event.seat == seat}
        return swaps | {at for at, card in enumerate(self.hands[seat].first_look) if card}
