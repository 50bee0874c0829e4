"""What a player can do, and what the table sees them do."""

from msgspec import Struct

from deckdice.games.core.rounds import CarryOn


class Roll(Struct, frozen=True, tag="roll", forbid_unknown_fields=True):
    """Roll the die."""


class Place(Struct, frozen=True, tag="place", forbid_unknown_fields=True):
    """Write the digit in hand, rolled or passed, in a square of your own. Square 0 is the leftmost."""

    square: int


class Give(Struct, frozen=True, tag="give", forbid_unknown_fields=True):
    """Pass the digit that you rolled to another seat."""

    to: int


NastyMove = Roll | Place | Give | CarryOn


class Rolled(Struct, frozen=True, tag="rolled"):
    seat: int
    digit: int


class Gave(Struct, frozen=True, tag="gave"):
    seat: int
    digit: int
    to: int


class Placed(Struct, frozen=True, tag="placed"):
    seat: int
    digit: int
    square: int


class AllPlaced(Struct, frozen=True, tag="all_placed"):
    """On the same roll, everyone's choice is shown at once."""

    digit: int
    squares: tuple[int, ...]  # by seat


NastyEvent = Rolled | Gave | Placed | AllPlaced
