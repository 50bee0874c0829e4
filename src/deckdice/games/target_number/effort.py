"""How hard one step is for a person to think of. The weights are fitted by benchmarks/difficulty.py."""

from functools import lru_cache
from math import log2

from deckdice.games.target_number.arithmetic import Number

WEIGHTS = {
    "add": 0.5,
    "subtract": 0.8,
    "multiply": 1.0,
    "divide": 1.5,
    "size": 0.3,
    "fraction": 3.0,
}


def features(
    operation: str, left: Number, right: Number | None, made: Number, last: bool
) -> dict[str, float]:
    name = {"+": "add", "-": "subtract", "*": "multiply"}.get(operation, "divide")
    return {name: 1, "size": log2(1 + abs(made.numerator)), "fraction": made.denominator != 1}


@lru_cache(maxsize=4096)
def effort(operation: str, left: Number, right: Number | None, made: Number, last: bool) -> float:
    return sum(
        WEIGHTS[name] * amount for name, amount in features(operation, left, right, made, last).items()
    )
