"""A deal seen whole: its routes to the target, and how hard it is to find one."""

from collections.abc import Sequence
from math import log
from typing import Any

from deckdice.games.target_number.arithmetic import Rules
from deckdice.games.target_number.effort import VARIETY
from deckdice.games.target_number.options import Band
from deckdice.games.target_number.routes import Place, Routes
from deckdice.games.target_number.search import Search
from deckdice.games.target_number.solver import hands, searches

# By junior play and operations, the ratings that part the deals into thirds. From benchmarks/difficulty.py.
THIRDS = {
    (False, "+-"): (13.07, 14.22),
    (False, "+-*"): (12.52, 14.05),
    (False, "+-/"): (12.89, 13.99),
    (False, "+-*/"): (11.8, 13.16),
    (True, "+-"): (8.13, 8.86),
    (True, "+-*"): (7.83, 8.56),
    (True, "+-/"): (7.42, 8.29),
    (True, "+-*/"): (7.2, 8.05),
}


def places(search: Search[Any], cards: Sequence[int], target: int) -> list[Place]:
    """The target as made from each set of cards that may be used and can make it."""
    routes, goal = Routes(search), search.domain.pack(target)
    groups = map(search.group, hands(cards, search.rules))
    return [routes.to(group, goal) for group in groups if search.can_make(group, goal)]


def survey(cards: Sequence[int], target: int, rules: Rules) -> list[Place]:
    """Routes of the plainest kind there is: nobody looks for fractions while whole numbers will do."""
    for search in searches(cards, target, rules):
        if found := places(search, cards, target):
            return found
    return []


def rating(cards: Sequence[int], found: Sequence[Place]) -> float:
    """The surprise of stumbling on a solution, for someone who tries easy steps more often than hard ones."""
    return VARIETY * len(set(cards)) - log(sum(place.weight for place in found))


def band(rated: float, rules: Rules) -> Band:
    low, high = THIRDS[rules.junior, rules.operations]
    return "easy" if rated < low else "medium" if rated < high else "hard"


def above_middling(rated: float, rules: Rules) -> float:
    return rated - sum(THIRDS[rules.junior, rules.operations]) / 2
