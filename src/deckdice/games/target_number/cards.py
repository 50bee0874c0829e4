"""A card is its rank followed by its look: a suit (`AS`, `10H`), P for dots to count, or T for a tile."""

from collections.abc import Iterable
from itertools import cycle

from deckdice.games.target_number.maths.decks import DECKS, DeckName

SUITS, DOTS, TILE = "SHDC", "P", "T"
_LOOKS: dict[DeckName, str] = {"first": DOTS, "big_numbers": TILE}
_WITH_ACES = ("primary", "make_24")  # these are ordinary playing cards


def every_card(deck: DeckName) -> tuple[str, ...]:
    copies = DECKS[deck].copies
    numbers = [number for number in copies for _ in range(copies[number])]
    return tuple(
        f"{'A' if number == 1 and deck in _WITH_ACES else number}{_LOOKS.get(deck, suit)}"
        for number, suit in zip(numbers, cycle(SUITS))
    )


def drawn_target(deck: DeckName, number: int) -> str:
    """A target that is not a card of the deck."""
    return f"{number}{_LOOKS.get(deck, TILE)}"


def value(card: str) -> int:
    return 1 if card[0] == "A" else int(card[:-1])


def values(cards: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(value, cards))
