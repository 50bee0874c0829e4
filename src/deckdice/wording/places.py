"""The names of place-value columns."""

from deckdice.wording.messages import Message


def heading(place: int) -> Message:
    return Message(f"sums.place.{place}")


def counted(count: int, place: int) -> Message:
    """`7 hundreds`, `1 tenth`."""
    return Message("sums.counted", count=count, unit=Message(f"sums.unit.{place}", count=count))
