"""What a player can do. The cards dealt are the first tiles, from 0, and each step makes the next tile."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.core.rounds import CarryOn
from deckdice.wording.languages import ENGLISH, LanguageCode

MOST_STEPS = 12  # up to five join the cards, and the rest leave room for factorials

Operation = Literal["+", "-", "*", "/", "^"]
Rung = Literal["check", "tip", "step", "solution"]
TileId = Annotated[int, Meta(ge=0, lt=6 + MOST_STEPS)]
# The bound is above the checker's, so that a long answer still gets a kind message.
Typed = Annotated[str, Meta(max_length=1000)]


class Merge(Struct, frozen=True, tag="merge", forbid_unknown_fields=True):
    """Join two tiles into one. A step that finishes a right answer hands it in."""

    left: TileId
    operation: Operation
    right: TileId


class Factorial(Struct, frozen=True, tag="factorial", forbid_unknown_fields=True):
    """In advanced play, turn a tile into its factorial."""

    tile: TileId


class GiveResult(Struct, frozen=True, tag="result", forbid_unknown_fields=True):
    """Where results are asked for: what the step just tapped makes."""

    text: Annotated[str, Meta(max_length=200)]
    language: LanguageCode = ENGLISH  # whose words are understood too


class Undo(Struct, frozen=True, tag="undo", forbid_unknown_fields=True):
    """Keep only the first so many steps. Naming the count makes a double tap harmless."""

    keep: Annotated[int, Meta(ge=0, le=MOST_STEPS)]


class Answer(Struct, frozen=True, tag="answer", forbid_unknown_fields=True):
    """Typed working, which may go on from tapped steps.

    A `draft` wins if it is right, and is never marked wrong.
    """

    text: Typed
    draft: bool = False
    language: LanguageCode = ENGLISH  # whose words are understood too


class AskHint(Struct, frozen=True, tag="hint", forbid_unknown_fields=True):
    """Ask for the next rung of help, or for an earlier one again. Asking for the solution is a pass.

    With `text`, that is read as a draft first, and the rung is lowered if the working has moved on.
    """

    rung: Rung
    text: Typed | None = None
    language: LanguageCode = ENGLISH  # whose words are understood too


class Pass(Struct, frozen=True, tag="pass", forbid_unknown_fields=True):
    """Give up on this deal. People on one screen may do so all together."""

    everybody: bool = False


class Claim(Struct, frozen=True, tag="claim", forbid_unknown_fields=True):
    """On one screen: the next answer is mine. In a race, it holds the computers off for a minute."""


class Release(Struct, frozen=True, tag="release", forbid_unknown_fields=True):
    """On a shared screen: let somebody else try."""


Tap = Merge | Factorial
TargetMove = Merge | Factorial | GiveResult | Undo | Answer | AskHint | Pass | Claim | Release | CarryOn
