"""What players choose at set-up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.core.game import BadOptions

Die = Literal["0-9", "1-6"]
Goal = Literal["largest", "smallest", "average"]
Style = Literal["nasty", "same_roll"]
Squares = Annotated[int, Meta(ge=2, le=6)]
Decimals = Annotated[int, Meta(ge=0, le=3)]
PassLimit = Annotated[int, Meta(ge=1, le=6)]
FACES: dict[Die, range] = {"0-9": range(10), "1-6": range(1, 7)}


class NastyOptions(Struct, frozen=True, forbid_unknown_fields=True):
    die: Die = "0-9"
    squares: Squares = 4
    decimals: Decimals = 0
    goal: Goal = "largest"
    rounds: Annotated[int, Meta(ge=1, le=10)] = 4
    pass_limit: PassLimit | None = None
    nastiness: Literal["level", "kind", "mild", "nasty"] = "level"
    sums: bool = False
    style: Style = "nasty"

    def __post_init__(self) -> None:
        if self.decimals >= self.squares:
            raise BadOptions("nasty.too_many_decimals")

    @property
    def faces(self) -> range:
        return FACES[self.die]
