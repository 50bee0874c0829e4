import doctest
import math
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path
from random import Random

import pytest

from deckdice.games import target_number
from deckdice.games.target_number import Rules, check, difficulty, solutions, solve
from deckdice.games.target_number.checking.checker import judge
from deckdice.games.target_number.maths.arithmetic import Fault, calculate
from deckdice.games.target_number.solving.number_systems import EXPONENTS, FACTORIALS, LARGEST_POWER
from deckdice.games.target_number.solving.solver import searches
from deckdice.games.target_number.solving.variety import essence

NUMBERS = ("whole", "integers", "fractions")
RULE_SETS = [
    Rules(*each) for each in product(NUMBERS, (False, True), (False, True), ("+-", "+-*", "+-/", "+-*/"))
]


def reachable(numbers, rules):
    """Every value, by trying every step that the checker's arithmetic allows, within the search's bounds."""

    def bounded(number):
        return max(abs(number.numerator), number.denominator) <= LARGEST_POWER

    @cache
    def made(group):
        found = set(group) if len(group) == 1 else set()
        for order, cut in product(set(permutations(group)), range(1, len(group))):
            left, right = order[:cut], order[cut:]
            if list(left) == sorted(left) and list(right) == sorted(right):
                for a, b, operation in product(made(left), made(right), rules.joins):
                    with suppress(Fault):
                        value = calculate(operation, a, b, rules)
                        if operation != "^" or (b in EXPONENTS and bounded(a) and bounded(value)):
                            found.add(value)
        for number, factorial in FACTORIALS.items():
            if rules.advanced and number in found:
                found.add(factorial)
        return found

    sizes = range(rules.fewest_cards(len(numbers)), len(numbers) + 1)
    return set().union(*(made(hand) for size in sizes for hand in combinations(sorted(numbers), size)))


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_solver_finds_what_brute_force_does_and_the_checker_accepts_it(rules):
    chance = Random(str(rules))
    for size in (2, 3, 3) if rules.advanced else (2, 3, 4, 4):
        cards = [chance.randint(0, 9) for _ in range(size)]
        possible = reachable(cards, rules)
        for target in range(-6, 30):
            solution = solve(cards, target, rules)
            # A 0 or a 1 can wipe out a power that is beyond the bounds.
            if not (solution and rules.advanced):
                assert (solution is not None) == (target in possible), (cards, target)
            every = solutions(cards, target, rules)
            assert bool(every) == bool(solution), (cards, target)
            for way in [solution, *every[:3], *every[-2:]] if solution else []:
                assert check(str(way), cards, target, rules).correct, (cards, target, way)
                assert check("\n".join(way.steps), cards, target, rules).correct, (cards, target, way.steps)


@pytest.mark.parametrize("operations", ["+-", "+-*", "+-/", "+-*/"])
def test_the_search_is_complete_from_negative_and_fractional_tiles(operations):
    chance, rules = Random(operations), Rules(operations=operations)
    for _ in range(8):
        tiles = [chance.choice([-4, -1, 0, Fraction(1, 2), Fraction(-2, 3), 1, 3, 4]) for _ in range(4)]
        possible = reachable(tiles, rules)
        for target in range(11):
            found = [
                search.first(search.group(tiles), search.system.pack(target))
                for search in searches(tiles, target, rules)
            ]
            assert any(found) == (target in possible), (tiles, target)


@pytest.mark.parametrize("rules", [Rules(), Rules("whole", operations="+-/"), Rules(junior=True)], ids=str)
def test_every_listed_solution_to_a_full_deal_is_right_and_different(rules):
    chance = Random(5)
    for _ in range(8):
        *cards, target = chance.sample([*range(1, 11)] * 4, 6)
        every = solutions(cards, target, rules)
        assert len(set(map(str, every))) == len(every)
        for way in every:
            assert check(str(way), cards, target, rules).correct
            assert check("; ".join(way.steps), cards, target, rules).correct


@pytest.mark.parametrize(
    ("cards", "target"), [([25, 50, 75, 100, 3, 6], 952), ([3, 3, 8, 8], 24), ([0, 97, 89, 83, 79, 73], 0)]
)
def test_famous_and_awkward_deals(cards, target):
    assert check(str(solve(cards, target)), cards, target).correct


def test_six_cards_with_no_solution():
    assert solve([2, 3, 5, 7, 9, 10], 20_011) is None
    assert solve([2, 3, 5, 7, 9, 10], 10**12 + 39, Rules(advanced=True)) is None


def test_powers_and_factorials_solve_what_the_four_operations_cannot():
    assert solve([1, 1, 1, 1, 2], 6, Rules(advanced=True))
    assert solve([1, 1, 1, 1], 24) is None
    assert "!" in str(solve([1, 1, 1, 1], 24, Rules(advanced=True)))
    assert "^" in str(solve([7, 2], 49, Rules(advanced=True)))


@pytest.mark.parametrize(
    ("cards", "target", "one", "other", "same"),
    [
        ([2, 4, 6, 12], 24, "2+4+6+12", "(12+6)+(4+2)", True),
        ([2, 4, 6, 12], 24, "4*6/2+12", "12+6/(2/4)", True),
        ([2, 4, 6, 12], 24, "2+4+6+12", "4*6/2+12", False),
        ([4, 5, 5, 6], 24, "4*6+5-5", "4*(6*5/5)", True),
        ([1, 11, 12, 13], 24, "12*(13*1-11)", "12/1*(13-11)", True),
        ([1, 3, 4, 16], 24, "(3-1)*(16-4)", "(1-3)*(4-16)", True),
        ([2, 3, 5, 7, 1], 8, "7+1+(5-2-3)", "7-(5-2-3)+1", True),
        ([2, 2, 3, 3], 24, "(2+2)*(3+3)", "2*2*(3+3)", False),
        ([5, 5, 2, 3, 7], 7, "7+(5-5)*(2+3)", "7-(5-5)/2/3", True),
    ],
)
def test_what_counts_as_the_same_solution(cards, target, one, other, same):
    first, second = (essence(judge(text, cards, target, Rules()).term) for text in (one, other))
    assert (first == second) == same


def test_solutions_start_with_small_whole_numbers_and_end_with_fractions():
    every = solutions([2, 3, 8, 8, 9], 4)
    assert every[0].steps == ("9 − 3 = 6", "6 − 2 = 4", "4 + 8 = 12", "12 − 8 = 4")
    assert any("/" in step for step in every[-1].steps)


def test_solutions_are_written_as_a_person_would():
    assert str(solve([2, 3, 8, 8, 9], 4)) == "9 − 3 − 2 + 8 − 8"
    chance, rules = Random(2), Rules("whole", operations="+-")
    for _ in range(60):
        *cards, target = chance.sample([*range(1, 11)] * 4, 6)
        for way in filter(None, [solve(cards, target, rules), *solutions(cards, target, rules)]):
            assert "(" not in str(way)
            assert check(str(way), cards, target, rules).correct


def test_difficulty_orders_deals_as_people_find_them():
    ratings = [difficulty(hand, 24) for hand in ([1, 1, 4, 6], [2, 5, 7, 9], [3, 3, 8, 8], [1, 1, 1, 1])]
    assert ratings == sorted(set(ratings))
    assert ratings[-1] == math.inf
    assert difficulty([9, 8, 8, 3, 2], 4) == difficulty([2, 3, 8, 8, 9], 4)
    assert difficulty([2, 3, 8, 8, 9], 4, Rules(junior=True)) < difficulty([2, 3, 8, 8, 9], 4)


@pytest.mark.parametrize(
    ("cards", "target"), [([1], 1), ([1] * 7, 1), ([1, 101], 1), ([-1, 2], 1), ([1.5, 2], 3), ([1, 2], "3")]
)
@pytest.mark.parametrize("function", [solve, solutions, difficulty, lambda *deal: check("1", *deal)])
def test_bad_deals_are_refused(function, cards, target):
    with pytest.raises(ValueError, match=r"cards|Cards"):
        function(cards, target)


def test_rules_take_operations_in_any_order_or_spelling():
    assert Rules(operations="× − +") == Rules(operations={"+", "-", "*"}) == Rules(operations="+-*")
    for bad in ({"operations": "+*"}, {"operations": "+-^"}, {"numbers": "reals"}):
        with pytest.raises(ValueError, match="must be"):
            Rules(**bad)


def test_the_public_names():
    assert target_number.__all__ == [
        "Rules",
        "Solution",
        "Verdict",
        "check",
        "difficulty",
        "random_deal",
        "solutions",
        "solve",
    ]


def test_the_examples_in_the_docs():
    page = Path(__file__).parents[4] / "docs" / "target-number-engine.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
