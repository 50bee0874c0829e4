"""Easy, medium and hard: the thirds of all the deals that a set of rules can give."""

from typing import Literal, get_args

from deckdice.games.target_number.maths.arithmetic import Rules

Band = Literal["easy", "medium", "hard"]
BANDS: tuple[Band, ...] = get_args(Band)

WIDEST_MIDDLE = 1.6  # as with the primary deck, for which the computers' paces were set

# By deck, junior play and operations, the ratings that part the thirds. From benchmarks/difficulty.py.
THIRDS = {
    ("primary", False, "+-"): (13.07, 14.22),
    ("primary", False, "+-*"): (12.52, 14.05),
    ("primary", False, "+-/"): (12.89, 13.99),
    ("primary", False, "+-*/"): (11.8, 13.16),
    ("primary", True, "+-"): (12.75, 14.15),
    ("primary", True, "+-*"): (7.83, 8.56),
    ("primary", True, "+-/"): (7.42, 8.29),
    ("primary", True, "+-*/"): (7.2, 8.05),
    ("first", False, "+-"): (7.84, 10.61),
    ("make_24", False, "+-"): (12.58, 13.09),
    ("make_24", False, "+-*"): (12.76, 13.74),
    ("make_24", False, "+-/"): (16.7, 18.04),
    ("make_24", False, "+-*/"): (12.6, 13.73),
    ("full", False, "+-"): (15.19, 16.03),
    ("full", False, "+-*"): (15.49, 17.27),
    ("full", False, "+-/"): (15.54, 17.09),
    ("full", False, "+-*/"): (15.06, 16.51),
    ("full", True, "+-"): (15.37, 17.44),
    ("full", True, "+-*"): (9.39, 10.32),
    ("full", True, "+-/"): (9.27, 10.25),
    ("full", True, "+-*/"): (9.07, 10.06),
    ("big_numbers", False, "+-*/"): (19.76, 23.83),
}


def band(rated: float, rules: Rules) -> Band:
    low, high = _thirds(rules)
    return "easy" if rated < low else "medium" if rated < high else "hard"


def above_middling(rated: float, rules: Rules) -> float:
    """Scaled down where ratings spread widely, or a computer would be either instant or stuck."""
    low, high = _thirds(rules)
    return (rated - (low + high) / 2) / max(1, (high - low) / WIDEST_MIDDLE)


def _thirds(rules: Rules) -> tuple[float, float]:
    return THIRDS[rules.deck, rules.junior, rules.operations]
