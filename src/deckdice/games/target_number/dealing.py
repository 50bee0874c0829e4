"""Dealing from one deck, so that no deal is impossible and none is left to be.

The deck is kept in an order in which each run of six can be solved. A round may reshuffle it to find a deal
of the difficulty wanted, but only into another such order, so the last round is as safe as the first.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from deckdice.games.core.game import BadOptions
from deckdice.games.target_number.cards import DECK, value, values
from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.terms import steps_of, written
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.solving.difficulty import (
    Band,
    above_middling,
    band,
    plainest_routes,
    rating,
)
from deckdice.games.target_number.solving.routes import Subgoal
from deckdice.games.target_number.solving.solver import find
from deckdice.games.target_number.solving.variety import different
from deckdice.games.target_number.state import CARDS, PRIZE, Deal, Way

BANDS: tuple[Band, ...] = ("easy", "medium", "hard")
CANDIDATES = 16  # deals rated in search of the band wanted, before the nearest will do
SHUFFLES = 40  # tries at a deal that can be solved
WAYS_SHOWN = 4


def first_deal(
    chosen: TargetDeal | None, rules: Rules, wanted: Band | None, chance: Random
) -> tuple[Deal, tuple[str, ...]]:
    """The first deal of a new deck, and the rest of that deck."""
    if chosen is None:
        return next_deal(_safe_order(DECK, rules, chance), rules, wanted, chance)
    numbers = (*chosen.cards, chosen.target)
    if max(Counter(numbers).values()) > len(DECK) // 10:
        raise BadOptions("target.deal.not_in_deck")
    found = plainest_routes(chosen.cards, chosen.target, rules)
    if not found:
        raise BadOptions("target.deal.impossible")
    rest = chance.sample(DECK, len(DECK))
    six = [rest.pop(values(rest).index(number)) for number in numbers]
    return _laid_out(six, found, rules, chance), _safe_order(rest, rules, chance)


def next_deal(
    deck: Sequence[str], rules: Rules, wanted: Band | None, chance: Random
) -> tuple[Deal, tuple[str, ...]]:
    def rated(six: Sequence[str]) -> tuple[int, list[Subgoal]]:
        cards = values(six[:CARDS])
        found = plainest_routes(cards, value(six[CARDS]), rules)
        actual = band(rating(cards, found), rules)
        return abs(BANDS.index(actual) - BANDS.index(wanted or actual)), found

    six, rest = deck[:PRIZE], tuple(deck[PRIZE:])
    miss, found = rated(six)
    for _ in range(CANDIDATES - 1):
        if miss and (other := _draw(deck, rules, chance)):
            other_miss, other_found = rated(other)
            if other_miss < miss and (order := _try_order(_without(deck, other), rules, chance)):
                six, rest, miss, found = other, order, other_miss, other_found
    return _laid_out(six, found, rules, chance), rest


def _laid_out(six: Sequence[str], found: list[Subgoal], rules: Rules, chance: Random) -> Deal:
    rated = rating(values(six[:CARDS]), found)
    ways = tuple(Way(written(term), tuple(map(str, steps_of(term)))) for term in different(found, WAYS_SHOWN))
    return Deal(
        tuple(six[:CARDS]),
        six[CARDS],
        round(100 * above_middling(rated, rules)),
        band(rated, rules),
        ways,
        chance.getrandbits(31),
    )


def _safe_order(cards: Sequence[str], rules: Rules, chance: Random) -> tuple[str, ...]:
    # With so much of the deck to choose from, nearly every try succeeds.
    while not (order := _try_order(cards, rules, chance)):
        pass
    return order


def _try_order(cards: Sequence[str], rules: Rules, chance: Random) -> tuple[str, ...] | None:
    order: list[str] = []
    while len(cards) >= PRIZE:
        if not (six := _draw(cards, rules, chance)):
            return None
        order += six
        cards = _without(cards, six)
    return (*order, *cards)


def _draw(cards: Sequence[str], rules: Rules, chance: Random) -> list[str] | None:
    """Six cards that can be solved. Powers and factorials may help, but a shuffled deal never needs them."""
    rules = replace(rules, advanced=False)
    for _ in range(SHUFFLES):
        six = chance.sample(cards, PRIZE)
        if find(values(six[:CARDS]), value(six[CARDS]), rules) is not None:
            return six
    return None


def _without(cards: Sequence[str], dealt: Sequence[str]) -> list[str]:
    return [card for card in cards if card not in dealt]
