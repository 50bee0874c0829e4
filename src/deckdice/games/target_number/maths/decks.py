"""What each deck holds, and which rules come with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

DeckName = Literal["primary", "first", "make_24", "full", "big_numbers"]


@dataclass(frozen=True, slots=True)
class Deck:
    copies: Mapping[int, int]  # of each number
    hand: int  # the cards dealt to work with
    # Without these the target is a card too, and the deck is used up over a game. With them it is drawn
    # apart, and the cards go back after each round.
    targets: range | None = None
    fewest: int | None = None  # cards in an answer, if the deck lets any be left over
    fixed: Mapping[str, Any] = field(default_factory=dict)  # the rules that players cannot choose

    @property
    def dealt(self) -> int:
        """The cards on the table in a round, which are its prize."""
        return self.hand + (self.targets is None)


def _each(copies: int, lowest: int, highest: int) -> dict[int, int]:
    return dict.fromkeys(range(lowest, highest + 1), copies)


_PLAIN = {"numbers": "whole", "junior": False, "advanced": False}

DECKS: dict[DeckName, Deck] = {
    "primary": Deck(_each(4, 1, 10), 5),
    "first": Deck(_each(4, 1, 5), 4, range(1, 11), 2, {**_PLAIN, "operations": "+-"}),
    "make_24": Deck(_each(4, 1, 10), 4, range(24, 25), None, {"junior": False}),
    "full": Deck(_each(3, 1, 6) | _each(4, 7, 10) | _each(2, 11, 17) | _each(1, 18, 25), 5),
    # Any of the tiles will do, but no one tile is ever the target.
    "big_numbers": Deck(
        _each(2, 1, 10) | dict.fromkeys((25, 50, 75, 100), 1),
        6,
        range(101, 1000),
        2,
        {**_PLAIN, "operations": "+-*/"},
    ),
}
