"""What players choose at set-up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.core.game import BadOptions
from deckdice.learning.marking.reader import read_decimal
from deckdice.wording.numerals import decimal

Die = Literal["0-9", "1-6"]
Goal = Literal["largest", "smallest", "average", "target"]
Style = Literal["nasty", "nice", "same_roll"]
Squares = Annotated[int, Meta(ge=2, le=6)]
Decimals = Annotated[int, Meta(ge=0, le=3)]
PassLimit = Annotated[int, Meta(ge=1, le=6)]
Target = int | float | Annotated[str, Meta(max_length=20)]  # as it is written: 500, 12.5 or "12.5"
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
    target: Target | None = None  # for that goal; without it, each round draws its own

    def __post_init__(self) -> None:
        if self.decimals >= self.squares:
            raise BadOptions("nasty.too_many_decimals")
        self.fixed_target()

    @property
    def faces(self) -> range:
        return FACES[self.die]

    @property
    def most_passed(self) -> int | None:
        """The digits that one player can be passed in a round, if there is a limit."""
        return self.pass_limit if self.style == "nasty" else 0

    def fixed_target(self) -> int | None:
        """In units of the last square. It is read from its digits, so it is exact."""
        if self.goal != "target" or self.target is None:
            return None
        readings = read_decimal(str(self.target))
        # Typed, 1,500 and 1.500 are whichever the board can hold. A JSON number has no thousands.
        for reading in readings if isinstance(self.target, str) else readings[-1:]:
            units = reading.value * 10**self.decimals
            if units.denominator == 1 and units < 10**self.squares:
                return int(units)
        raise BadOptions("nasty.bad_target", most=decimal(10**self.squares - 1, self.decimals))
