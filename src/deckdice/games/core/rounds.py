"""What rounds have in common in every game: running totals, and the results screen at the end."""

from collections.abc import Sequence

from msgspec import Struct

from deckdice.games.core.game import IllegalMove, Seating

RECENT_EVENTS = 6  # enough to show what just happened, and no aid to memory


class CarryOn(Struct, frozen=True, tag="carry_on", forbid_unknown_fields=True):
    """I have seen the results."""


def readers(seating: Seating) -> tuple[int, ...]:
    """The seats that a results screen waits for. At a table of computers, one of them moves it on."""
    return seating.people or (0,)


def still_reading(reading: tuple[int, ...], seat: int, seating: Seating) -> tuple[int, ...]:
    """Who is left once `seat` carries on. People on one screen carry on together."""
    if seat not in reading:
        raise IllegalMove("move.not_now")
    return () if seating.shared_screen else tuple(other for other in reading if other != seat)


def running_totals(rounds: Sequence[Sequence[int]], seats: int) -> tuple[int, ...]:
    return tuple(map(sum, zip(*rounds, strict=True))) if rounds else (0,) * seats
