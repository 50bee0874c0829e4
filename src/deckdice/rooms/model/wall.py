"""What the teacher has put up for the whole class to look at."""

from typing import Literal

from msgspec import Struct

from deckdice.games.core.extras import Method
from deckdice.games.core.teaching import Dilemma, Odds, Position, Way

Stage = Literal["voting", "votes", "truth"]


class Front(Struct, frozen=True):
    """A game played from the front. It stands apart from the tables, and counts for nothing."""

    way: Way
    positions: tuple[Position, ...]  # the last is now, and the others are for undoing
    number: int  # changes with an undo, so that no decision is named twice


class Question(Struct, frozen=True):
    """What would you do?"""

    number: int
    dilemma: Dilemma
    stage: Stage = "voting"
    odds: Odds | None = None


class ShownMethod(Struct, frozen=True):
    id: str
    method: Method
    count: int
    players: tuple[int, ...]  # empty unless they are to be named


class Wall(Struct, frozen=True, omit_defaults=True):
    front: Front | None = None
    table: int | None = None  # the one that is enlarged
    question: Question | None = None  # over either of those
    methods: tuple[ShownMethod, ...] = ()
    paused_play: bool = False  # and so play goes on when it is taken down
    receipts: bytes = b""

    @property
    def needs_attention(self) -> bool:
        return bool(self.front or self.question or self.methods)
