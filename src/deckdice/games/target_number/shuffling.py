"""Drawing cards that can be solved, and leaving the rest so that later rounds can be too.

A deck that is used up over a game is kept in an order in which each run of six can be solved. A round may
reshuffle it, but only into another such order, so the last round is as safe as the first. The other decks
are whole again for every round, and keep no order.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from deckdice.games.core.game import BadOptions
from deckdice.games.target_number.cards import drawn_target, every_card, value, values
from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.solving.remedies import remedy
from deckdice.games.target_number.solving.solver import find

SHUFFLES = 40  # tries at a deal that can be solved

Drawn = Sequence[str]  # the cards to work with, and last the target
Order = tuple[str, ...]


def new_order(rules: Rules, chance: Random) -> Order:
    return safe_order(every_card(rules.deck), rules, chance)


def from_the_top(order: Order, rules: Rules, chance: Random) -> tuple[Drawn, Order]:
    deck = DECKS[rules.deck]
    if deck.targets is None:
        return order[: deck.dealt], order[deck.dealt :]
    while not (drawn := draw(order, rules, chance)):
        pass
    return drawn, order


def draw(cards: Sequence[str], rules: Rules, chance: Random) -> Drawn | None:
    """A deal that can be solved. Powers and factorials may help, but a shuffled deal never needs them."""
    deck, rules = DECKS[rules.deck], replace(rules, advanced=False)
    source = cards if deck.targets is None else every_card(rules.deck)
    for _ in range(SHUFFLES):
        drawn = chance.sample(source, deck.dealt)
        if deck.targets is not None:
            # A five-year-old who can see the target among the cards would just point to it.
            unseen = sorted(set(deck.targets).difference(values(drawn)))
            drawn.append(drawn_target(rules.deck, chance.choice(unseen)))
        if find(values(drawn[:-1]), value(drawn[-1]), rules) is not None:
            return drawn
    return None


def order_without(order: Order, drawn: Drawn, rules: Rules, chance: Random) -> Order | None:
    """What is left after a deal from the middle of the deck, if one try puts that in a safe order."""
    return _try_order(_without(order, drawn), rules, chance)


def pick_out(chosen: TargetDeal, rules: Rules, chance: Random) -> tuple[Drawn, list[str]]:
    """The cards of a chosen deal, and the rest of the deck in no order."""
    deck = DECKS[rules.deck]
    numbers = (*chosen.cards, chosen.target)[: deck.dealt]
    for number, count in Counter(numbers).items():
        if count > deck.copies[number]:
            raise BadOptions("target.deal.not_in_deck", number=number, count=deck.copies[number])
    if find(chosen.cards, chosen.target, rules) is None:
        raise BadOptions("target.deal.impossible", remedy=remedy(chosen.cards, chosen.target, rules))
    cards = every_card(rules.deck)
    rest = chance.sample(cards, len(cards))
    drawn = [rest.pop(values(rest).index(number)) for number in numbers]
    return drawn if deck.targets is None else [*drawn, drawn_target(rules.deck, chosen.target)], rest


def safe_order(cards: Sequence[str], rules: Rules, chance: Random) -> Order:
    # With so much of the deck to choose from, nearly every try succeeds.
    while (order := _try_order(cards, rules, chance)) is None:
        pass
    return order


def _try_order(cards: Sequence[str], rules: Rules, chance: Random) -> Order | None:
    deck = DECKS[rules.deck]
    if deck.targets is not None:
        return ()
    order: list[str] = []
    while len(cards) >= deck.dealt:
        if not (drawn := draw(cards, rules, chance)):
            return None
        order += drawn
        cards = _without(cards, drawn)
    return (*order, *cards)


def _without(cards: Sequence[str], dealt: Drawn) -> list[str]:
    return [card for card in cards if card not in dealt]
