"""Dealing from one deck, so that no deal is impossible and none is left to be.

The deck is kept in an order in which each run of six can be solved. A round may reshuffle it to find a deal
of the difficulty wanted, but only into another such order, so the last round is as safe as the first.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from deckdice.games.core.game import BadOptions
from deckdice.games.target_number.cards import DECK, value, values
from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.terms import Term, steps_of, written
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.solving.difficulty import (
    Band,
    above_middling,
    band,
    plainest_routes,
    rating,
)
from deckdice.games.target_number.solving.methods import way_without_cancelling
from deckdice.games.target_number.solving.remedies import remedy
from deckdice.games.target_number.solving.routes import Subgoal
from deckdice.games.target_number.solving.signs import way_with_signs
from deckdice.games.target_number.solving.solver import find
from deckdice.games.target_number.solving.variety import different
from deckdice.games.target_number.state import CARDS, PRIZE, Deal, Way

BANDS: tuple[Band, ...] = ("easy", "medium", "hard")
CANDIDATES = 16  # deals rated in search of the band wanted, before the nearest will do
SHUFFLES = 40  # tries at a deal that can be solved
WAYS_SHOWN = 4
# Left alone, the easier bands fill with pairs to cancel. Only one deal in so many is left alone.
VARIETY_CYCLE = 3


class Candidate(NamedTuple):
    six: Sequence[str]
    found: list[Subgoal]
    rating: float


def first_deal(
    chosen: TargetDeal | None, rules: Rules, wanted: Band | None, chance: Random, turn: int | None = None
) -> tuple[Deal, tuple[str, ...]]:
    """The first deal of a new deck, and the rest of that deck."""
    if chosen is None:
        return next_deal(_safe_order(DECK, rules, chance), rules, wanted, chance, turn)
    numbers = (*chosen.cards, chosen.target)
    if max(Counter(numbers).values()) > len(DECK) // 10:
        raise BadOptions("target.deal.not_in_deck")
    if find(chosen.cards, chosen.target, rules) is None:
        raise BadOptions("target.deal.impossible", remedy=remedy(chosen.cards, chosen.target, rules))
    rest = chance.sample(DECK, len(DECK))
    six = [rest.pop(values(rest).index(number)) for number in numbers]
    return _laid_out(_rated(six, rules), rules, False, chance), _safe_order(rest, rules, chance)


def next_deal(
    deck: Sequence[str], rules: Rules, wanted: Band | None, chance: Random, turn: int | None = None
) -> tuple[Deal, tuple[str, ...]]:
    """`turn` counts a run of deals that should differ in kind. In a game, the cards left tell it."""
    varied = (len(deck) // PRIZE if turn is None else turn) % VARIETY_CYCLE != 0

    def off_band(candidate: Candidate) -> int:
        return abs(BANDS.index(band(candidate.rating, rules)) - BANDS.index(wanted)) if wanted else 0

    def flaws(six: Sequence[str]) -> tuple[bool, bool]:
        """These can be seen without rating the deal, and matter less than its band."""
        cards = values(six[:CARDS])
        no_use_for_signs = rules.advanced and way_with_signs(cards, value(six[CARDS]), rules) is None
        return no_use_for_signs, varied and wanted is not None and len(set(cards)) < CARDS

    best, rest = _rated(deck[:PRIZE], rules), tuple(deck[PRIZE:])
    miss = off_band(best), *flaws(best.six)
    for _ in range(CANDIDATES - 1):
        if any(miss) and (six := _draw(deck, rules, chance)) and (0, *(seen := flaws(six))) < miss:
            other = _rated(six, rules)
            other_miss = off_band(other), *seen
            if other_miss < miss and (order := _try_order(_without(deck, six), rules, chance)):
                best, rest, miss = other, order, other_miss
    return _laid_out(best, rules, varied, chance), rest


def _rated(six: Sequence[str], rules: Rules) -> Candidate:
    cards = values(six[:CARDS])
    found = plainest_routes(cards, value(six[CARDS]), rules)
    return Candidate(six, found, rating(cards, found, rules))


def _laid_out(dealt: Candidate, rules: Rules, varied: bool, chance: Random) -> Deal:
    ways = _ways(dealt, rules, varied)
    return Deal(
        tuple(dealt.six[:CARDS]),
        dealt.six[CARDS],
        round(100 * above_middling(dealt.rating, rules)),
        band(dealt.rating, rules),
        tuple(Way(written(way), tuple(map(str, steps_of(way)))) for way in ways),
        chance.getrandbits(31),
    )


def _ways(dealt: Candidate, rules: Rules, varied: bool) -> list[Term]:
    """The easiest, but led by one that shows the advanced signs or, for variety, cancels nothing."""
    cards, target = values(dealt.six[:CARDS]), value(dealt.six[CARDS])
    ways = [
        way_with_signs(cards, target, rules) if rules.advanced else None,
        way_without_cancelling(dealt.found) if varied else None,
        *different(dealt.found, WAYS_SHOWN),
    ]
    return [way for way in dict.fromkeys(ways) if way is not None][:WAYS_SHOWN]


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
