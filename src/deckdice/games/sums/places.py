"""The names of place-value columns."""

from deckdice.messages import Message, say


def heading(place: int) -> Message:
    return say(f"sums.place.{place}")


def counted(count: int, place: int) -> str:
    """`7 hundreds`, `1 tenth`."""
    return f"{count} {say(f'sums.place.{place}', count=count)}"
