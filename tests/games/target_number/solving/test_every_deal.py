"""The solver against an independent search of the whole deck, and the 24 game's published counts."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

from deckdice.games.target_number import Rules, solutions, solve

IMPOSSIBLE_FOR_JUNIORS = """
    1 1 1 1 2 → 10
    1 9 9 10 10 → 6
    6 6 6 7 7 → 10
    8 8 8 9 9 → 5
    8 8 9 9 9 → 5
    9 9 9 9 10 → 6
    9 9 9 10 10 → 4
    9 9 9 10 10 → 6
    9 9 10 10 10 → 4
    9 9 10 10 10 → 6
"""
POSSIBLE_ONLY_FOR_JUNIORS = """
    1 1 1 10 10 → 7
    6 9 9 9 9 → 10
"""
NEEDING_FRACTIONS = """
    4 4 4 9 9 → 10
    5 5 5 9 9 → 8
    5 5 9 9 9 → 6
    6 6 10 10 10 → 7
    7 7 10 10 10 → 6
"""
DEALS = [
    (cards, target)
    for cards in combinations_with_replacement(range(1, 11), 5)
    for target in range(1, 11)
    if max(Counter((*cards, target)).values()) <= 4
]


@pytest.mark.parametrize(
    ("rules", "listed"),
    [
        (Rules("whole", junior=True), IMPOSSIBLE_FOR_JUNIORS),
        (Rules("fractions"), IMPOSSIBLE_FOR_JUNIORS + POSSIBLE_ONLY_FOR_JUNIORS),
        (Rules("integers"), IMPOSSIBLE_FOR_JUNIORS + POSSIBLE_ONLY_FOR_JUNIORS + NEEDING_FRACTIONS),
        (Rules("whole"), IMPOSSIBLE_FOR_JUNIORS + POSSIBLE_ONLY_FOR_JUNIORS + NEEDING_FRACTIONS),
    ],
    ids=["junior", "fractions", "integers", "whole"],
)
def test_exactly_the_known_deals_are_impossible(rules, listed):
    assert len(DEALS) == 19_830
    impossible = {
        f"{' '.join(map(str, cards))} → {target}"
        for cards, target in DEALS
        if not solve(cards, target, rules)
    }
    assert impossible == {line.strip() for line in listed.splitlines() if line}


@pytest.mark.parametrize(("highest", "hands", "solvable"), [(13, 1820, 1362), (10, 715, 566)])
def test_published_counts_for_the_24_game(highest, hands, solvable):
    solved = [solve(hand, 24) is not None for hand in combinations_with_replacement(range(1, highest + 1), 4)]
    assert (len(solved), sum(solved)) == (hands, solvable)


def test_the_documented_count_of_different_solutions_to_the_24_game():
    assert sum(len(solutions(hand, 24)) for hand in combinations_with_replacement(range(1, 14), 4)) == 3022
