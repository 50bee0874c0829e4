"""Fit the Target Number difficulty rating to players' times, cross-validate it, and find the bands.

    python benchmarks/difficulty.py TIMES.tsv

The file has the columns `cards` (four numbers, to make 24) and `seconds`. Such times were gathered at
4nums.com and published in princeton-nlp/tree-of-thought-llm (MIT licence). Needs NumPy and SciPy.
"""

import argparse
import csv
from itertools import count, islice, product
from pathlib import Path
from random import Random
from statistics import quantiles

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import spearmanr

from deckdice.games.target_number import Rules, difficulty, solutions
from deckdice.games.target_number.cards import every_card, values
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.shuffling import draw
from deckdice.games.target_number.solving.difficulty import plainest_routes
from deckdice.games.target_number.solving.effort import WEIGHTS, features
from deckdice.games.target_number.solving.routes import Subgoal

FOLDS = 10
DEALS = 3000
QUICKEST = 4.2  # seconds to read a hand and tap an answer in, however easy it is
# The players were practised and 24 favours multiplying, so left to itself the fit would call × easier than +.
# These floors keep the order in which children meet the operations.
FLOORS = {"subtraction": 0.1, "multiplication": 0.2, "division": 0.4}


def paths(subgoal: Subgoal, last: bool = True) -> list[np.ndarray]:
    """For each solution, the features of its steps added up."""
    if not subgoal.routes:
        return [np.zeros(len(WEIGHTS))]
    found = []
    for step, sources, _ in subgoal.routes:
        deep = any(source.routes for source in sources)
        amounts = features(step.operation, step.left, step.right, step.value, last, deep)
        own = np.array([amounts.get(name, 0) for name in WEIGHTS], float)
        found += [own + sum(rest) for rest in product(*(paths(source, False) for source in sources))]
    return found


class Model:
    """The rating, with its weights left open. Two more numbers turn a rating into a time."""

    def __init__(self, hands: list[list[int]], seconds: np.ndarray) -> None:
        by_hand = [paths(plainest_routes(hand, 24, Rules())[0]) for hand in hands]
        self.paths = np.array([path for each in by_hand for path in each])
        self.hand = np.repeat(np.arange(len(hands)), list(map(len, by_hand)))
        self.variety = np.array([len(set(hand)) for hand in hands])
        self.slowness = np.log(seconds / QUICKEST)

    def ratings(self, fitted: np.ndarray) -> np.ndarray:
        *weights, variety, _, _ = fitted
        return variety * self.variety - np.log(np.bincount(self.hand, np.exp(-self.paths @ weights)))

    def fit(self, among: np.ndarray) -> np.ndarray:
        def error(fitted: np.ndarray) -> float:
            predicted = -np.log(expit(-(fitted[-2] * self.ratings(fitted) + fitted[-1])))
            return float(((predicted - self.slowness)[among] ** 2).sum())

        bounds = [(FLOORS.get(name, 0), 5) for name in WEIGHTS] + [(0, 5), (0, 2), (-20, 20)]
        return minimize(error, [0.5] * (len(WEIGHTS) + 2) + [-3], bounds=bounds).x


def thirds(rules: Rules) -> tuple[float, ...]:
    chance, deck = Random(0), every_card(rules.deck)
    deals = (values(drawn) for _ in count() if (drawn := draw(deck, rules, chance)))
    ratings = [difficulty(cards, target, rules) for *cards, target in islice(deals, DEALS)]
    return tuple(round(cut, 2) for cut in quantiles(ratings, n=3))


def print_thirds() -> None:
    print("Ratings that part the deals into thirds, with the weights as shipped")
    asked = product(DECKS, (False, True), ("+-", "+-*", "+-/", "+-*/"))
    for rules in dict.fromkeys(
        Rules(junior=junior, operations=signs, deck=deck) for deck, junior, signs in asked
    ):
        print(f"  {(rules.deck, rules.junior, rules.operations)}: {thirds(rules)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("times", type=Path)
    with parser.parse_args().times.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    hands = [[int(card) for card in row["cards"].split()] for row in rows]
    seconds = np.array([float(row["seconds"]) for row in rows])
    model = Model(hands, seconds)

    fold = np.random.default_rng(0).permutation(len(hands)) % FOLDS
    held_out = [
        spearmanr(model.ratings(model.fit(fold != each))[fold == each], seconds[fold == each]).statistic
        for each in range(FOLDS)
    ]
    print(f"Spearman correlation with players' times, {len(hands)} hands")
    print(f"  cross-validated: {np.mean(held_out):.3f} (folds {min(held_out):.3f} to {max(held_out):.3f})")
    shipped = spearmanr([difficulty(hand, 24) for hand in hands], seconds).statistic
    print(f"  as shipped, on the hands it was fitted to: {shipped:.3f}")
    counted = spearmanr([-len(solutions(hand, 24)) for hand in hands], seconds).statistic
    print(f"  counting different solutions: {counted:.3f}")

    print("Weights fitted to all the hands")
    for name, weight in zip([*WEIGHTS, "variety", "slope"], model.fit(fold >= 0), strict=False):
        print(f"  {name}: {weight:.2f}")

    print_thirds()


if __name__ == "__main__":
    main()
