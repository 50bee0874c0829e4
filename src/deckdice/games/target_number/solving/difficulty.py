"""How hard a deal is, judged from all of its routes to the target."""

from collections.abc import Sequence
from math import log
from typing import Any, Literal

from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.solving.effort import VARIETY
from deckdice.games.target_number.solving.routes import Routes, Subgoal
from deckdice.games.target_number.solving.search import Search
from deckdice.games.target_number.solving.solver import hands, searches

Band = Literal["easy", "medium", "hard"]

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


def routes_to_target(search: Search[Any], cards: Sequence[int], target: int) -> list[Subgoal]:
    """The target as made from each set of cards that may be used and can make it."""
    routes, goal = Routes(search), search.system.pack(target)
    groups = map(search.group, hands(cards, search.rules))
    return [routes.to(group, goal) for group in groups if search.can_make(group, goal)]


def plainest_routes(cards: Sequence[int], target: int, rules: Rules) -> list[Subgoal]:
    """Routes of the plainest kind there is: nobody looks for fractions while whole numbers will do."""
    for search in searches(cards, target, rules):
        if found := routes_to_target(search, cards, target):
            return found
    return []


def rating(cards: Sequence[int], found: Sequence[Subgoal]) -> float:
    """The surprise of stumbling on a solution, for someone who tries easy steps more often than hard ones."""
    return VARIETY * len(set(cards)) - log(sum(subgoal.weight for subgoal in found))


def band(rated: float, rules: Rules) -> Band:
    low, high = THIRDS[rules.junior, rules.operations]
    return "easy" if rated < low else "medium" if rated < high else "hard"


def above_middling(rated: float, rules: Rules) -> float:
    return rated - sum(THIRDS[rules.junior, rules.operations]) / 2
