"""A deal seen whole: its essentially different solutions, and how hard it is."""

from collections.abc import Sequence
from math import log
from typing import Any

from deckdice.games.target_number.arithmetic import Rules
from deckdice.games.target_number.options import Band
from deckdice.games.target_number.routes import Place, Routes
from deckdice.games.target_number.search import Search
from deckdice.games.target_number.solver import hands, searches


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


def rating(found: Sequence[Place]) -> float:
    return -log(sum(place.weight for place in found))


def band(rated: float, rules: Rules) -> Band:
    return "easy" if rated < 3 else "medium" if rated < 4.5 else "hard"
