"""How hard one step is for a person to think of. No feature knows what the target is."""

from functools import lru_cache
from math import log2

from deckdice.games.target_number.maths.arithmetic import Number

# Fitted to players' times by benchmarks/difficulty.py.
WEIGHTS = {
    "real_sum": 0.78,  # not one of those with 0, 1 or a number and itself, which need no working out
    "subtraction": 0.1,
    "multiplication": 0.2,
    "division": 1.31,
    "size": 0.38,  # for each doubling of a result that has to be held in mind
    "fraction": 1.4,
    "depth": 0.98,  # builds on a result, with the end still not in sight
}
VARIETY = 0.97  # for each different number among the cards, as each adds things to try

# Set by judgement: hands of four cards and four operations cannot tell us these.
ANY_STEP = 2.0
ADVANCED_STEP = 3.0
NEGATIVE = 2.0

_NAMES = {"-": "subtraction", "*": "multiplication", "/": "division"}


def features(
    operation: str, left: Number, right: Number | None, made: Number, last: bool, deep: bool
) -> dict[str, float]:
    """`deep` says that one of the numbers is itself a result."""
    trivial = (
        right in (0, 1) or (left in (0, 1) and operation in "+*") or (left == right and operation in "-/")
    )
    found: dict[str, float] = {"real_sum": not trivial, "fraction": made.denominator != 1}
    if not trivial and operation in _NAMES:
        found[_NAMES[operation]] = 1
    if not last:
        found |= {"size": log2(max(abs(made.numerator), made.denominator) + 1), "depth": deep}
    return found


@lru_cache(maxsize=4096)
def effort(operation: str, left: Number, right: Number | None, made: Number, last: bool, deep: bool) -> float:
    amounts = features(operation, left, right, made, last, deep)
    fitted = sum(WEIGHTS[name] * amount for name, amount in amounts.items())
    return fitted + ANY_STEP + ADVANCED_STEP * (operation in "^!") + NEGATIVE * (made < 0)
