"""What a player can do, and what the table sees them do. Positions count from 0."""

from msgspec import Struct

from deckdice.games.core.rounds import CarryOn


class LiftCurtain(Struct, frozen=True, tag="lift_curtain", forbid_unknown_fields=True):
    """On a shared screen: only I am looking."""


class Look(Struct, frozen=True, tag="look", forbid_unknown_fields=True):
    """Look at two of the four cards dealt."""

    positions: tuple[int, int]


class Ready(Struct, frozen=True, tag="ready", forbid_unknown_fields=True):
    """Hide the two cards and lay out all four. `order` lists the dealt positions from left to right."""

    order: tuple[int, int, int, int]


class Draw(Struct, frozen=True, tag="draw", forbid_unknown_fields=True):
    """Pick up the top card of the draw pile."""


class TakeDiscard(Struct, frozen=True, tag="take_discard", forbid_unknown_fields=True):
    """Pick up the top discard, which must then be swapped in."""


class Swap(Struct, frozen=True, tag="swap", forbid_unknown_fields=True):
    """Put the held card in a position, and discard the card that was there."""

    position: int


class Discard(Struct, frozen=True, tag="discard", forbid_unknown_fields=True):
    """Discard the card just drawn."""


class Call(Struct, frozen=True, tag="call", forbid_unknown_fields=True):
    """Call "Low score!"."""


class StopPlay(Struct, frozen=True, tag="stop_play", forbid_unknown_fields=True):
    """On a shared screen: somebody has called, and play waits until `call` says who, or `no_call` is sent.

    It can be sent in place of any `call` on offer. It is not listed, since it brings the end no nearer.
    """


class NoCall(Struct, frozen=True, tag="no_call", forbid_unknown_fields=True):
    """Play was stopped by mistake, and goes on."""


LowScoreMove = (
    LiftCurtain | Look | Ready | Draw | TakeDiscard | Swap | Discard | Call | StopPlay | NoCall | CarryOn
)


class TurnedUp(Struct, frozen=True, tag="turned_up"):
    card: str


class Drew(Struct, frozen=True, tag="drew"):
    seat: int


class Took(Struct, frozen=True, tag="took"):
    """The card goes unnamed: once it lies face down, remembering it is the game."""

    seat: int


class Swapped(Struct, frozen=True, tag="swapped"):
    seat: int
    position: int
    card: str  # the one that went out


class Discarded(Struct, frozen=True, tag="discarded"):
    seat: int
    card: str


class Called(Struct, frozen=True, tag="called"):
    seat: int


LowScoreEvent = TurnedUp | Drew | Took | Swapped | Discarded | Called
