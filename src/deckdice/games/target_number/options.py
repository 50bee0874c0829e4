"""What players choose at set-up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.target_number.maths.arithmetic import Numbers, Rules

Operations = Literal["+-", "+-*", "+-/", "+-*/"]
CardValue = Annotated[int, Meta(ge=1, le=10)]


class TargetDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """A deal without its suits: all that a link needs to carry."""

    cards: tuple[CardValue, CardValue, CardValue, CardValue, CardValue]
    target: CardValue


class TargetOptions(Struct, frozen=True, forbid_unknown_fields=True):
    junior: bool = False
    numbers: Numbers = "fractions"
    operations: Operations = "+-*/"
    advanced: bool = False
    winning: Literal["race", "together"] = "race"
    minutes: Annotated[int, Meta(ge=1, le=15)] | None = None
    difficulty: Literal["any", "easy", "medium", "hard", "adaptive"] = "any"
    hints: bool = True
    deal: TargetDeal | None = None  # for the first round
    results: Literal["shown", "asked"] = "shown"  # of tapped steps

    @property
    def rules(self) -> Rules:
        return Rules(self.numbers, self.junior, self.advanced, self.operations)
