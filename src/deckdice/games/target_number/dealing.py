"""Dealing from one deck, so that no deal is impossible and none is left to be.

The deck is kept in an order in which each run of six can be solved. A round may reshuffle it to find a deal
of the difficulty wanted, but only into another such order, so the last round is as safe as the first.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from deckdice.games.game import BadOptions
from deckdice.games.target_number.arithmetic import Rules
from deckdice.games.target_number.cards import DECK, value, values
from deckdice.games.target_number.options import Band, TargetDeal
from deckdice.games.target_number.routes import Place
from deckdice.games.target_number.solution import steps_of, written
from deckdice.games.target_number.solver import find
from deckdice.games.target_number.state import CARDS, PRIZE, Deal, Way
from deckdice.games.target_number.survey import band, rating, survey
from deckdice.games.target_number.variety import different

BANDS: tuple[Band, ...] = ("easy", "medium", "hard")
CANDIDATES = 12  # deals rated in search of the band wanted, before the nearest will do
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
    found = survey(chosen.cards, chosen.target, rules)
    if not found:
        raise BadOptions("target.deal.impossible")
    rest = chance.sample(DECK, len(DECK))
    six = [rest.pop(values(rest).index(number)) for number in numbers]
    return _laid_out(six, found, rules, chance), _safe_order(rest, rules, chance)


def next_deal(
    deck: Sequence[str], rules: Rules, wanted: Band | None, chance: Random
) -> tuple[Deal, tuple[str, ...]]:
    def rated(order: Sequence[str]) -> tuple[int, list[Place]]:
        found = survey(values(order[:CARDS]), value(order[CARDS]), rules)
        return abs(BANDS.index(band(rating(found), rules)) - BANDS.index(wanted)) if wanted else 0, found

    miss, found = rated(deck)
    for _ in range(CANDIDATES - 1):
        if not miss:
            break
        if order := _try_order(deck, rules, chance):
            other_miss, other_found = rated(order)
            if other_miss < miss:
                deck, miss, found = order, other_miss, other_found
    return _laid_out(deck[:PRIZE], found, rules, chance), tuple(deck[PRIZE:])


def _laid_out(six: Sequence[str], found: list[Place], rules: Rules, chance: Random) -> Deal:
    rated = rating(found)
    ways = tuple(Way(written(term), tuple(map(str, steps_of(term)))) for term in different(found, WAYS_SHOWN))
    return Deal(
        tuple(six[:CARDS]), six[CARDS], round(100 * rated), band(rated, rules), ways, chance.getrandbits(31)
    )


def _safe_order(cards: Sequence[str], rules: Rules, chance: Random) -> tuple[str, ...]:
    # With so much of the deck to choose from, nearly every try succeeds.
    while not (order := _try_order(cards, rules, chance)):
        pass
    return order


def _try_order(cards: Sequence[str], rules: Rules, chance: Random) -> tuple[str, ...] | None:
    # Powers and factorials are allowed for, but a shuffled deal never depends on them.
    rules = replace(rules, advanced=False)
    order: list[str] = []
    rest = list(cards)
    while len(rest) >= PRIZE:
        for _ in range(SHUFFLES):
            six = chance.sample(rest, PRIZE)
            if find(values(six[:CARDS]), value(six[CARDS]), rules) is not None:
                break
        else:
            return None
        order += six
        rest = [card for card in rest if card not in six]
    return (*order, *rest)
