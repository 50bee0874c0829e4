"""How hard a deal is, judged from all of its routes to the target."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import log
from typing import Any

from deckdice.games.target_number.maths.arithmetic import Number, Rules
from deckdice.games.target_number.maths.terms import value_of
from deckdice.games.target_number.solving.effort import VARIETY
from deckdice.games.target_number.solving.routes import Routes, Subgoal
from deckdice.games.target_number.solving.search import Search
from deckdice.games.target_number.solving.solver import hands, searches

LUCK = 2.0  # what blind tries count for with + and −, if cards may be left over. Set by judgement
LEAST_CHANCE = 0.001  # stands in for none, as when a deal needs a power
_USUAL = Rules()


def routes_to_target(search: Search[Any], cards: Sequence[int], target: int) -> list[Subgoal]:
    """The target as made from each set of cards that may be used and can make it."""
    routes, goal = Routes(search), search.system.pack(target)
    groups = map(search.group, hands(cards, search.rules))
    return [routes.to(group, goal) for group in groups if search.can_make(group, goal)]


def every_route(cards: Sequence[int], target: int, rules: Rules) -> list[Subgoal]:
    return [
        each for search in searches(cards, target, rules) for each in routes_to_target(search, cards, target)
    ]


def plainest_routes(cards: Sequence[int], target: int, rules: Rules) -> list[Subgoal]:
    """Routes of the plainest kind there is: nobody looks for fractions while whole numbers will do."""
    for search in searches(cards, target, rules):
        if found := routes_to_target(search, cards, target):
            return found
    return []


def rating(cards: Sequence[int], found: Sequence[Subgoal], rules: Rules = _USUAL) -> float:
    """The surprise of stumbling on a solution, for someone who tries easy steps more often than hard ones."""
    rated = VARIETY * len(set(cards)) - log(sum(subgoal.weight for subgoal in found))
    if rules.allows_spares and rules.operations == "+-":
        # These steps are all much alike, and the youngest mostly try things until one works.
        chance = blind_chance(cards, value_of(found[0].easiest), rules.fewest_cards(len(cards)))
        rated -= LUCK * log(max(chance, LEAST_CHANCE))
    return rated


def blind_chance(cards: Sequence[int], target: Number, fewest: int) -> float:
    """The chance that adding and taking away at random, never below zero, comes upon the target."""

    @cache
    def chance(tiles: tuple[tuple[int, int], ...]) -> float:
        """Each tile is a number, and how many cards went into it."""
        tries = []
        for i, j in combinations(range(len(tiles)), 2):
            (low, some), (high, more) = tiles[i], tiles[j]
            rest, used = (*tiles[:i], *tiles[i + 1 : j], *tiles[j + 1 :]), some + more
            added, taken = (
                1.0 if made == target and used >= fewest else chance(tuple(sorted((*rest, (made, used)))))
                for made in (high + low, high - low)
            )
            tries += [added, added, taken]  # two numbers can be added either way round
        return sum(tries) / len(tries) if tries else 0.0

    return chance(tuple(sorted((card, 1) for card in cards)))
