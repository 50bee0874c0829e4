"""Time the Target Number solver beside two plain searches, in CPU time and with nothing cached.

python benchmarks/solver.py [--decks]
"""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, product
from random import Random
from statistics import median
from time import process_time

from deckdice.games.core.game import Computer, Seat, Seating
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number import Rules, check, difficulty, solutions, solve
from deckdice.games.target_number.game import TargetNumber
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.maths.terms import _tidied
from deckdice.games.target_number.moves import AskHint, Pass
from deckdice.games.target_number.solving.effort import effort

DECK = [*range(1, 11)] * 4
Group = tuple[Fraction, ...]
Deal = tuple[Sequence[int], int]


def results(a: Fraction, b: Fraction) -> list[Fraction]:
    return [a + b, a - b, b - a, a * b, *([a / b] if b else []), *([b / a] if a else [])]


def splits(group: Group) -> Iterator[tuple[Group, Group]]:
    for size in range(1, len(group) // 2 + 1):
        for chosen in combinations(range(len(group)), size):
            rest = tuple(number for place, number in enumerate(group) if place not in chosen)
            yield tuple(group[place] for place in chosen), rest


def plain_forwards(cards: Sequence[int], target: int) -> bool:
    """Join any two numbers and go on, remembering the positions that failed."""

    @cache
    def reaches(group: Group) -> bool:
        if len(group) == 1:
            return group[0] == target
        return any(
            reaches(tuple(sorted((*group[:i], *group[i + 1 : j], *group[j + 1 :], made))))
            for i, j in combinations(range(len(group)), 2)
            for made in results(group[i], group[j])
        )

    return reaches(tuple(sorted(map(Fraction, cards))))


def plain_backwards(cards: Sequence[int], target: int) -> bool:
    """List what each group of the cards makes, and work the last step backwards."""

    @cache
    def made(group: Group) -> set[Fraction]:
        if len(group) == 1:
            return set(group)
        return {c for x, y in set(splits(group)) for a in made(x) for b in made(y) for c in results(a, b)}

    goal = Fraction(target)
    return any(
        b in made(large)
        for small, large in splits(tuple(sorted(map(Fraction, cards))))
        for a in made(small)
        for b in (results(a, goal) if a else [goal])
    )


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    best = float("inf")
    for _ in range(repeats):
        for kept in (effort, _tidied):  # the only caches of numbers that outlive a call
            kept.cache_clear()
        start = process_time()
        work()
        best = min(best, process_time() - start)
    return 1000 * best


def times(function: Callable[..., object], deals: Sequence[Deal], *rest: object) -> list[float]:
    return [milliseconds(partial(function, *deal, *rest)) for deal in deals]


def report(name: str, taken: Sequence[float]) -> None:
    print(f"  {name:<44} median {median(taken):8.2f}   worst {max(taken):8.2f}")


def compare(name: str, deals: Sequence[Deal], summary: Callable[[list[float]], float]) -> None:
    print(f"{name} (ms, best of 3 for each deal)")
    ours = 0.0
    for search in (solve, plain_backwards, plain_forwards):
        taken = summary([milliseconds(partial(search, *deal), 3) for deal in deals])
        ours = ours or taken
        print(f"  {search.__name__:<16} {taken:8.3f} {taken / ours:6.1f}×")
    assert all(plain_backwards(*deal) == (solve(*deal) is not None) for deal in deals)


def play(options: dict[str, object], games: int) -> None:
    game, dealing, hinting, choosing = TargetNumber(), [], [], []
    gc.collect()  # or a deal pays for sweeping up after the plain searches
    for seed in range(games):
        chance, start = Random(seed), process_time()
        state = game.start(game.read_options(options), Seating((Seat(), Seat("expert"))), chance)
        while state.phase != "over":
            dealing.append(1000 * (process_time() - start))
            hinting.append(milliseconds(partial(game.apply, state, 0, AskHint("tip"), chance)))
            choosing.append(
                milliseconds(partial(game.choose, game.recall(state, 1), Computer("expert"), chance))
            )
            state = game.apply(state, 0, Pass(), chance)
            start = process_time()
            state = game.apply(state, 0, CarryOn(), chance)
    print(f"In play with {options or 'the usual options'} (ms)")
    for name, taken in (("dealing a round", dealing), ("a hint", hinting), ("a computer's move", choosing)):
        report(name, taken)


def play_other_decks() -> None:
    for deck, level in product(list(DECKS)[1:], ("any", "easy", "hard")):
        play({"deck": deck, "difficulty": level}, 20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--decks", action="store_true", help="Time only play with the other decks.")
    if parser.parse_args().decks:
        play_other_decks()
        return
    chance = Random(0)
    sample = [(six[:5], six[5]) for six in (chance.sample(DECK, 6) for _ in range(parser.parse_args().deals))]
    impossible = [
        (cards, target)
        for cards in combinations_with_replacement(range(1, 11), 5)
        for target in range(1, 11)
        if max(Counter((*cards, target)).values()) <= 4 and solve(cards, target) is None
    ]
    compare(f"First solution, median of {len(sample)} deals", sample, median)
    compare(f"Worst of the {len(impossible)} impossible deals", impossible, max)

    # Six different cards and a target out of reach make the search try everything.
    far = [(chance.sample(range(1, top + 1), 6), 10**12 + 39) for top in (10, 100) for _ in range(5)]
    six = [(seven[:6], seven[6]) for seven in (chance.sample(DECK, 7) for _ in range(10))]
    print("Other work (ms)")
    report("solve, six cards, no solution", times(solve, far))
    report("solve, six cards, no solution, advanced", times(solve, far, Rules(advanced=True)))
    report("difficulty, five cards", times(difficulty, sample))
    report("solutions, five cards", times(solutions, sample[:50]))
    report("solutions, five cards, advanced", times(solutions, sample[:10], Rules(advanced=True)))
    report("solutions, six cards", times(solutions, six))
    report("solutions, six cards, advanced", times(solutions, six[:2], Rules(advanced=True)))
    # A target of 1 has far more solutions than most: 1^x and x^0 both make it.
    crowded = [((1, 2, 3, 4, 5, 6), 1)]
    report("solutions, 1 to 6 to make 1, advanced", times(solutions, crowded, Rules(advanced=True)))
    # Each 1 may be a card or a result, and each equals sign may carry on or restate.
    muddle = (
        "1*1*1=1*1=1;1!=1;" + "1!=1,1!=1;" * 26 + "1,000",
        [1] * 6,
        7,
        Rules(junior=True, advanced=True),
    )
    report("check, a long answer with many readings", [milliseconds(partial(check, *muddle))])
    for options in ({}, {"difficulty": "hard"}, {"operations": "+-", "difficulty": "easy"}):
        play(dict(options), 20)
    play_other_decks()


if __name__ == "__main__":
    main()
