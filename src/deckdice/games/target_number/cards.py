"""The deck. A card is its rank followed by its suit: `AS`, `10H`."""

from collections.abc import Iterable

_VALUES = {f"{'A' if number == 1 else number}{suit}": number for number in range(1, 11) for suit in "SHDC"}
DECK = tuple(_VALUES)


def value(card: str) -> int:
    return _VALUES[card]


def values(cards: Iterable[str]) -> tuple[int, ...]:
    return tuple([_VALUES[card] for card in cards])
