"""Choosing a deal of the difficulty wanted, and the solutions to show for it."""

from random import Random
from typing import NamedTuple

from deckdice.games.target_number import shuffling
from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.maths.terms import Term, steps_of, written
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.shuffling import Drawn, Order
from deckdice.games.target_number.solving.bands import BANDS, Band, above_middling, band
from deckdice.games.target_number.solving.difficulty import plainest_routes, rating
from deckdice.games.target_number.solving.methods import way_without_cancelling
from deckdice.games.target_number.solving.routes import Subgoal
from deckdice.games.target_number.solving.signs import way_with_signs
from deckdice.games.target_number.solving.variety import different
from deckdice.games.target_number.state import Deal, Way

CANDIDATES = 16  # deals rated in search of the band wanted, before the nearest will do
DECKS_TRIED = 6  # for a deal on its own, which need not settle for the nearest so soon
DAILY_WAYS, DAILY_TRIES = 3, 20
WAYS_SHOWN = 4
# Left alone, the easier bands fill with pairs to cancel. Only one deal in so many is left alone.
VARIETY_CYCLE = 3


class Candidate(NamedTuple):
    drawn: Drawn
    found: list[Subgoal]
    rating: float


def single_deal(rules: Rules, wanted: Band | None, chance: Random, turn: int) -> Deal:
    """A deal that is no part of a game. `turn` counts a run of them that should differ in kind."""
    for _ in range(DECKS_TRIED):
        deal, _rest = first_deal(None, rules, wanted, chance, turn)
        if wanted in (None, deal.band):
            break
    return deal


def daily_deal(day: str, rules: Rules) -> Deal:
    """The same for everyone with these rules, on any device. It has several ways to find, if any deal has."""
    chance = Random(f"{day} {rules.deck} {rules.numbers} {rules.operations} {rules.junior} {rules.advanced}")
    deals = []
    for turn in range(DAILY_TRIES):
        deals.append(single_deal(rules, "easy", chance, turn))
        if len(deals[-1].ways) >= DAILY_WAYS:
            break
    return max(deals, key=lambda deal: len(deal.ways))


def first_deal(
    chosen: TargetDeal | None, rules: Rules, wanted: Band | None, chance: Random, turn: int | None = None
) -> tuple[Deal, Order]:
    """The first deal of a new deck, and the rest of that deck."""
    if chosen is None:
        return next_deal(shuffling.new_order(rules, chance), rules, wanted, chance, turn)
    drawn, rest = shuffling.pick_out(chosen, rules, chance)
    return _laid_out(_rated(drawn, rules), rules, False, chance), shuffling.safe_order(rest, rules, chance)


def next_deal(
    order: Order, rules: Rules, wanted: Band | None, chance: Random, turn: int | None = None
) -> tuple[Deal, Order]:
    """Without a `turn`, the cards left tell it, or chance does if the deck is not used up."""
    if turn is None:
        turn = len(order) // DECKS[rules.deck].dealt if order else chance.randrange(VARIETY_CYCLE)
    varied = turn % VARIETY_CYCLE != 0

    def off_band(candidate: Candidate) -> int:
        return abs(BANDS.index(band(candidate.rating, rules)) - BANDS.index(wanted)) if wanted else 0

    def flaws(drawn: Drawn) -> tuple[bool, bool]:
        """These can be seen without rating the deal, and matter less than its band."""
        *cards, target = values(drawn)
        if rules.deck == "first":  # left alone, nearly every deal is for adding
            return False, not varied and wanted is not None and all(
                card + target not in cards for card in cards
            )
        no_use_for_signs = rules.advanced and way_with_signs(cards, target, rules) is None
        return no_use_for_signs, varied and wanted is not None and len(set(cards)) < len(cards)

    top, rest = shuffling.from_the_top(order, rules, chance)
    best = _rated(top, rules)
    miss = off_band(best), *flaws(top)
    for _ in range(CANDIDATES - 1):
        if (
            any(miss)
            and (drawn := shuffling.draw(order, rules, chance))
            and (0, *(seen := flaws(drawn))) < miss
        ):
            other = _rated(drawn, rules)
            other_miss = off_band(other), *seen
            if (
                other_miss < miss
                and (left := shuffling.order_without(order, drawn, rules, chance)) is not None
            ):
                best, rest, miss = other, left, other_miss
    return _laid_out(best, rules, varied, chance), rest


def _rated(drawn: Drawn, rules: Rules) -> Candidate:
    *cards, target = values(drawn)
    found = plainest_routes(cards, target, rules)
    return Candidate(drawn, found, rating(cards, found, rules))


def _laid_out(dealt: Candidate, rules: Rules, varied: bool, chance: Random) -> Deal:
    ways = _ways(dealt, rules, varied)
    return Deal(
        tuple(dealt.drawn[:-1]),
        dealt.drawn[-1],
        round(100 * above_middling(dealt.rating, rules)),
        band(dealt.rating, rules),
        tuple(Way(written(way), tuple(map(str, steps_of(way)))) for way in ways),
        chance.getrandbits(31),
    )


def _ways(dealt: Candidate, rules: Rules, varied: bool) -> list[Term]:
    """The easiest, but led by one that shows the advanced signs or, for variety, cancels nothing."""
    cards, target = values(dealt.drawn[:-1]), value(dealt.drawn[-1])
    ways = [
        way_with_signs(cards, target, rules) if rules.advanced else None,
        way_without_cancelling(dealt.found) if varied else None,
        *different(dealt.found, WAYS_SHOWN),
    ]
    return [way for way in dict.fromkeys(ways) if way is not None][:WAYS_SHOWN]
