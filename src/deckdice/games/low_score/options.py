"""What players choose at set-up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pack = Literal["halves", "whole", "mixed", "quarters", "eighths", "decimals", "equivalents"]
Calls = Literal["any_time", "after_circuit"]


class LowScoreOptions(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Pack = "halves"
    rounds: Annotated[int, Meta(ge=1, le=10)] = 5
    calls: Calls = "any_time"
    sums: Literal["off", "own", "all"] = "off"  # whose hands each player adds up
