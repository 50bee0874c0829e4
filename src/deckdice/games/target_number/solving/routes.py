"""All the routes to a goal, as a graph of last steps, and what can be read off it without listing them."""

from collections.abc import Iterator
from math import exp
from typing import Generic, NamedTuple

from deckdice.games.target_number.maths.terms import Step, Term, numbers_of, steps_of, value_of
from deckdice.games.target_number.solving.effort import effort
from deckdice.games.target_number.solving.number_systems import V
from deckdice.games.target_number.solving.search import Search


class Route(NamedTuple):
    """A last step, in bare numbers, with the subgoal from which each of its numbers comes."""

    step: Step
    sources: tuple["Subgoal", ...]
    effort: float


class Subgoal:
    """A number to be made from a certain group. With no routes, it is there already."""

    __slots__ = ("easiest", "effort", "routes", "weight")

    def __init__(self, ready: Term, routes: list[Route]) -> None:
        self.routes = routes
        self.easiest = ready
        self.effort = sum(_effort(step, False, True) for step in steps_of(ready))  # of the easiest way here
        self.weight = exp(-self.effort)  # of all the ways here: each counts for less the more effort it is
        if routes:
            totals = [route.effort + sum([source.effort for source in route.sources]) for route in routes]
            self.effort = min(totals)
            best = routes[totals.index(self.effort)]
            self.easiest = built(best.step, [source.easiest for source in best.sources])
            self.weight = 0.0
            for route in routes:
                weight = exp(-route.effort)
                for source in route.sources:
                    weight *= source.weight
                self.weight += weight


class Routes(Generic[V]):
    def __init__(self, search: Search[V]) -> None:
        self._search: Search[V] = search
        self._subgoals: dict[tuple[tuple[V, ...], V, bool], Subgoal] = {}
        self._steps: dict[tuple[V, V, V], list[Step]] = {}

    def to(self, group: tuple[V, ...], goal: V, last: bool = True) -> Subgoal:
        """The routes to a goal that the group is known to make."""
        subgoal = self._subgoals.get((group, goal, last))
        if subgoal is None:
            routes = [
                Route(step, sources, _effort(step, last, len(group) > 2))
                for step, sources in self._last_steps(group, goal)
            ]
            subgoal = self._subgoals[group, goal, last] = Subgoal(self._search.system.unpack(goal), routes)
        return subgoal

    def _last_steps(self, group: tuple[V, ...], goal: V) -> Iterator[tuple[Step, tuple[Subgoal, ...]]]:
        search, unpack = self._search, self._search.system.unpack
        for small, a, large, b in dict.fromkeys(search.joins(group, goal)):
            if small == large and a > b:
                continue  # its mirror image is here too
            if (a, b, goal) not in self._steps:
                self._steps[a, b, goal] = list(search.steps(unpack(a), unpack(b), goal))
            one, other = self.to(small, a, False), self.to(large, b, False)
            for step in self._steps[a, b, goal]:
                yield step, (one, other) if step.left == unpack(a) else (other, one)
        for part, wiper, lump in search.wipes(group, goal):
            one, other = self.to(part, wiper, False), Subgoal(lump, [])
            for step in search.steps(unpack(wiper), value_of(lump), goal):
                yield step, (one, other) if step.left == unpack(wiper) else (other, one)
        if goal in search.unfactorial and group != (goal,):
            number = search.unfactorial[goal]
            if search.can_make(group, number):
                yield Step(unpack(goal), "!", unpack(number), None), (self.to(group, number, False),)


def built(step: Step, terms: list[Term]) -> Step:
    """The step with its bare numbers replaced by ways of making them."""
    if step.operation in "+*" and not isinstance(terms[0], Step) and isinstance(terms[1], Step):
        terms = terms[::-1]  # the working so far comes first, which reads as a chain and saves brackets
    return Step(step.value, step.operation, terms[0], terms[1] if len(terms) > 1 else None)


def _effort(step: Step, last: bool, deep: bool) -> float:
    return effort(step.operation, *numbers_of(step), step.value, last, deep)
