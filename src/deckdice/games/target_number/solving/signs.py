"""A solution that puts a power or a factorial to work, which the plainest solution seldom does."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import factorial

from deckdice.games.target_number.maths.arithmetic import Rules
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, steps_of, tidied
from deckdice.games.target_number.solving.routes import Subgoal
from deckdice.games.target_number.solving.solver import find, hands

LARGEST_KNOWN = 125  # 5³ and 5! are as far as children know them


def way_with_signs(cards: Sequence[int], target: int, rules: Rules) -> Term | None:
    """The easiest found that opens with a well-known power or factorial, and goes on in whole numbers."""
    return min(_ways(cards, target, rules), key=lambda way: Subgoal(way, []).effort, default=None)


def _ways(cards: Sequence[int], target: int, rules: Rules) -> Iterator[Term]:
    plain = Rules("whole", operations=rules.operations)
    for hand in hands(cards, rules):
        for opening in dict.fromkeys(_openings(hand)):
            numbers = [*hand, int(opening.value)]
            for card in cards_of(opening):
                numbers.remove(int(card))
            way = find(numbers, target, plain)
            # What is multiplied by 0 has done no work.
            if way and not any(step.operation in "*/" and step.value == 0 for step in steps_of(way)):
                yield tidied(_starting_with(way, opening))


def _openings(hand: Sequence[int]) -> Iterator[Step]:
    """Leaves out those that change nothing, such as 2! and 7^1."""
    small = {number: factorial(number) for number in range(3, 6)}
    for card in hand:
        if card in small:
            yield Step(small[card], "!", card, None)
    for a, b in permutations(hand, 2):
        if a > 1 and b > 1 and a * b < a**b <= LARGEST_KNOWN:
            yield Step(a**b, "^", a, b)
        if a - b in small:
            yield Step(small[a - b], "!", Step(a - b, "-", a, b), None)


def _starting_with(way: Term, opening: Step) -> Term:
    """The way, with the opening in place of the one number that stood for it."""
    if not isinstance(way, Step) or way.right is None:
        return opening
    if opening.value in cards_of(way.left):
        return way._replace(left=_starting_with(way.left, opening))
    return way._replace(right=_starting_with(way.right, opening))
