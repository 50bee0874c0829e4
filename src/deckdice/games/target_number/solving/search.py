"""The complete search: forwards from up to three numbers, and backwards from the goal for more.

The last step of any solution joins two groups of the numbers. The smaller group has at most three, so all
that it can make is listed, and each of those values says what the larger group would have to make.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import Any, Generic

from deckdice.games.target_number.maths.arithmetic import Fault, Number, Rules, calculate
from deckdice.games.target_number.maths.terms import Step, Term, value_of
from deckdice.games.target_number.solving.number_systems import NumberSystem, V

LISTED = 3

_Picker = Callable[[Any], Any]


class Search(Generic[V]):
    """Groups of numbers are sorted tuples. All that is learnt is kept for the life of the search."""

    def __init__(self, system: NumberSystem[V], rules: Rules) -> None:
        self.system: NumberSystem[V] = system
        self.rules = rules
        self.unfactorial: dict[V, V] = {made: number for number, made in system.factorials.items()}
        # 0 × x, 0 ÷ x, x^0 and 1^x come to the same whatever x is, so x needs no search.
        zero, one = system.pack(0), system.pack(1)
        self._wipers: dict[V, tuple[V, ...]] = {zero: (zero,)} if rules.joins != "+-" else {}
        if rules.advanced:
            self._wipers[one] = (zero, one)
        self._made: dict[tuple[V, ...], set[V]] = {}
        self._splits: dict[tuple[V, ...], list[tuple[tuple[V, ...], tuple[V, ...]]]] = {}
        self._known: dict[tuple[tuple[V, ...], V], bool] = {}

    def group(self, numbers: Iterable[Number]) -> tuple[V, ...]:
        return tuple(sorted(map(self.system.pack, numbers)))

    def can_make(self, group: tuple[V, ...], goal: V) -> bool:
        if len(group) <= LISTED:
            return goal in self._all_made(group) or (goal in self._wipers and any(self.wipes(group, goal)))
        known = self._known.get((group, goal))
        if known is None:
            known = self._known[group, goal] = (
                any(self.joins(group, goal))
                or (goal in self._wipers and any(self.wipes(group, goal)))
                or (goal in self.unfactorial and self.can_make(group, self.unfactorial[goal]))
            )
        return known

    def joins(self, group: tuple[V, ...], goal: V) -> Iterator[tuple[tuple[V, ...], V, tuple[V, ...], V]]:
        """Every way to split the group into two that make numbers that make the goal. Some come twice."""
        partners = self.system.partners
        for small, large in self._split(group):
            if len(large) <= LISTED:
                made = self._all_made(large)
                for a in self._all_made(small):
                    for b in partners(a, goal):
                        if b in made:
                            yield small, a, large, b
            else:
                for a in self._all_made(small):
                    for b in partners(a, goal):
                        if self.can_make(large, b):
                            yield small, a, large, b

    def wipes(self, group: tuple[V, ...], goal: V) -> Iterator[tuple[tuple[V, ...], V, Term]]:
        """Every part of the group whose 0 or 1 makes the goal with the rest, and the rest lumped together."""
        for wiper in self._wipers.get(goal, ()):
            for halves in self._split(group):
                for part, rest in (halves, halves[::-1]):
                    if self.can_make(part, wiper):
                        try:
                            lump = self._lump(rest)
                        except Fault:  # past the cap
                            continue
                        if any(self.steps(self.system.unpack(wiper), lump, goal)):
                            yield part, wiper, lump

    def steps(self, a: Term, b: Term, goal: V) -> Iterator[Step]:
        """The steps that the rules allow from these two to the goal."""
        wanted = self.system.unpack(goal)
        if value_of(a) < value_of(b):
            a, b = b, a
        for operation in self.rules.joins:
            for left, right in ((a, b),) if operation in "+*" or a == b else ((a, b), (b, a)):
                if _may_make(operation, value_of(left), value_of(right), wanted):
                    try:
                        if calculate(operation, value_of(left), value_of(right), self.rules) == wanted:
                            yield Step(wanted, operation, left, right)
                    except Fault:
                        continue

    def first(self, group: tuple[V, ...], goal: V) -> Term | None:
        if group == (goal,):
            return self.system.unpack(goal)
        for small, a, large, b in self.joins(group, goal):
            return next(self.steps(self._some(small, a), self._some(large, b), goal))
        for part, wiper, lump in self.wipes(group, goal):
            return next(self.steps(self._some(part, wiper), lump, goal))
        if goal in self.unfactorial and (inner := self.first(group, self.unfactorial[goal])) is not None:
            return Step(self.system.unpack(goal), "!", inner, None)
        return None

    def _some(self, group: tuple[V, ...], goal: V) -> Term:
        term = self.first(group, goal)
        assert term is not None
        return term

    def _lump(self, group: tuple[V, ...]) -> Term:
        """The numbers added up, but steering clear of 0, which cannot be divided by."""
        first, *others = map(self.system.unpack, group)
        term: Term = first
        for number in others:
            operation = "-" if number and value_of(term) + number == 0 else "+"
            term = Step(calculate(operation, value_of(term), number, self.rules), operation, term, number)
        return term

    def _all_made(self, group: tuple[V, ...]) -> set[V]:
        made = self._made.get(group)
        if made is None:
            made = self._made[group] = set(group) if len(group) == 1 else set()
            results = self.system.results
            for (card,), rest in self._split(group):
                for a in self._all_made((card,)):
                    for b in self._all_made(rest):
                        made.update(results(a, b))
            for number, factorial in self.system.factorials.items():  # rising, so that 3! leads on to 6!
                if number in made:
                    made.add(factorial)
        return made

    def _split(self, group: tuple[V, ...]) -> list[tuple[tuple[V, ...], tuple[V, ...]]]:
        splits = self._splits.get(group)
        if splits is None:
            every = [(small(group), large(group)) for small, large in _pickers(len(group))]
            unlike = ((a, b) if len(a) < len(b) or a <= b else (b, a) for a, b in every)
            splits = self._splits[group] = list(dict.fromkeys(unlike))
        return splits


def _may_make(operation: str, left: Number, right: Number, wanted: Number) -> bool:
    """Rules out most steps cheaply. `calculate` would refuse them by raising, which is slow."""
    if operation == "-":
        return left - right == wanted
    return operation != "/" or (right != 0 and left == wanted * right)


@cache
def _pickers(size: int) -> list[tuple[_Picker, _Picker]]:
    """For each way to part so many things in two, a pair of functions that pick out the parts as tuples."""

    def picker(places: tuple[int, ...]) -> _Picker:
        return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))

    return [
        (picker(small), picker(tuple(place for place in range(size) if place not in small)))
        for count in range(1, size // 2 + 1)
        for small in combinations(reversed(range(size)), count)
        for small in [small[::-1]]
        if 2 * count < size or 0 in small
    ]
