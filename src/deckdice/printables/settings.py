"""What can be chosen for a sheet. Settings are named as the games' options are, and each sheet uses some."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from deckdice.games.low_score.options import Pack
from deckdice.games.nasty.options import Die
from deckdice.games.target_number.arithmetic import Numbers
from deckdice.messages import Refusal

Sheet = Literal["deck", "low-score", "nasty", "target-number", "fractions"]
Paper = Literal["a4", "letter"]
SHEETS: tuple[Sheet, ...] = get_args(Sheet)
PAPERS: tuple[Paper, ...] = get_args(Paper)

MOST_PLAYERS = 30
LONGEST_NAME = 40
SEEDS = 10**6  # short enough to copy from the foot of a sheet


class PrintSettings(Struct, frozen=True, forbid_unknown_fields=True):
    deck: Literal[40, 54] = 40
    cards: Pack = "halves"
    calls: Literal["any_time", "after_circuit"] = "any_time"
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None = None  # as many as are named, or four
    names: Annotated[str, Meta(max_length=1500)] = ""  # one to a line; a blank line is left to write on
    rounds: Annotated[int, Meta(ge=1, le=10)] | None = None  # the game's own default
    die: Die = "0-9"
    squares: Annotated[int, Meta(ge=2, le=6)] = 4
    decimals: Annotated[int, Meta(ge=0, le=3)] = 0
    goal: Literal["largest", "smallest", "average"] = "largest"
    pass_limit: Annotated[int, Meta(ge=1, le=6)] | None = None
    difficulty: Literal["any", "easy", "medium", "hard"] = "medium"
    junior: bool = False
    numbers: Numbers = "fractions"
    operations: Literal["+-", "+-*", "+-/", "+-*/"] = "+-*/"
    pages: Annotated[int, Meta(ge=1, le=4)] = 1
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)] | None = None  # fresh deals each time

    def roster(self, most: int = MOST_PLAYERS) -> list[str]:
        """A name, perhaps empty, for each player."""
        names = [_tidy(line) for line in self.names.splitlines()]
        while names and not names[-1]:
            names.pop()
        count = max(len(names), self.players or (2 if names else 4))
        if count > most:
            raise Refusal("print.too_many_players", most=most)
        if any(len(name) > LONGEST_NAME for name in names):
            raise Refusal("print.long_name", most=LONGEST_NAME)
        return names + [""] * (count - len(names))


def read_settings(given: Mapping[str, Any]) -> PrintSettings:
    """Check settings, which may be the strings of a query."""
    try:
        settings = msgspec.convert(given, PrintSettings, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("print.bad_settings", detail=str(error)[:200]) from None
    if settings.decimals >= settings.squares:
        raise Refusal("nasty.too_many_decimals")
    return settings


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name.replace("\ufeff", "")).split())
