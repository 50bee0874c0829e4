"""Finding one solution, with the cheapest search that can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from deckdice.games.target_number.maths.arithmetic import Number, Rules
from deckdice.games.target_number.maths.terms import Term
from deckdice.games.target_number.solving.number_systems import Advanced, Integers, NumberSystem, Rationals
from deckdice.games.target_number.solving.search import Search
from deckdice.games.target_number.solving.shortcut import one_card_at_a_time

MOST_FOR_ADVANCED_FRACTIONS = 5  # cards; with more, that search would take many seconds


def searches(numbers: Sequence[Number], target: int, rules: Rules) -> Iterator[Search[Any]]:
    """Ever wider searches, from whole numbers and the four operations up to all that the rules allow."""
    if target < 0 and rules.numbers == "whole":
        return
    # Whatever can be made through negative numbers can be made without, by turning subtractions round.
    signed = target < 0 or min(numbers) < 0
    basic = replace(rules, advanced=False) if rules.advanced else rules
    integers = all(number.denominator == 1 for number in numbers)
    if integers:
        yield Search(Integers(rules.operations, signed), basic)
    if not integers or (rules.numbers == "fractions" and "/" in rules.operations):
        yield Search(Rationals(rules.operations, signed), basic)
    if rules.advanced:
        signed = rules.numbers != "whole"  # a negative exponent does what no positive one can
        system: NumberSystem[Any]
        if rules.numbers == "fractions" and len(numbers) <= MOST_FOR_ADVANCED_FRACTIONS:
            system = Advanced(Rationals(rules.operations, signed), rules)
        else:
            numbers_on_the_way = replace(rules, numbers="integers") if signed else rules
            system = Advanced(Integers(rules.operations, signed), numbers_on_the_way)
        yield Search(system, rules)


def hands(cards: Sequence[int], rules: Rules) -> list[tuple[int, ...]]:
    """The different sets of cards that an answer may use, smallest first."""
    if not rules.allows_spares:
        return [tuple(sorted(cards))]
    sizes = range(rules.fewest_cards(len(cards)), len(cards) + 1)
    return list(dict.fromkeys(hand for size in sizes for hand in combinations(sorted(cards), size)))


def find(cards: Sequence[int], target: int, rules: Rules) -> Term | None:
    usable = hands(cards, rules)
    if target >= 0:
        for hand in usable:
            if way := one_card_at_a_time(hand, target, "*" in rules.operations, "/" in rules.operations):
                return way
    for search in searches(cards, target, rules):
        for hand in usable:
            term = search.first(search.group(hand), search.system.pack(target))
            if term is not None:
                return term
    return None
