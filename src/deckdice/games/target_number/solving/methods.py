"""Solutions in which every card works. The easiest mostly get rid of cards, by making 0 or 1 of them."""

from collections.abc import Sequence
from functools import cache

from deckdice.games.target_number.maths.terms import Step, Term, numbers_of, steps_of
from deckdice.games.target_number.solving.routes import Subgoal
from deckdice.games.target_number.solving.variety import different, essence

WAYS_WEIGHED = 4


def cancels(term: Term) -> bool:
    _, idle_parts = essence(term)
    return bool(idle_parts) or any(map(_idle, steps_of(term)))


def way_without_cancelling(found: Sequence[Subgoal]) -> Term | None:
    @cache
    def pruned(subgoal: Subgoal) -> Subgoal | None:
        routes = []
        for route in subgoal.routes:
            sources = () if _idle(route.step) else tuple(filter(None, map(pruned, route.sources)))
            if len(sources) == len(route.sources):
                routes.append(route._replace(sources=sources))
        return Subgoal(subgoal.easiest, routes) if routes or not subgoal.routes else None

    # Cards can still cancel from a distance, as in 8 + 3 − 8.
    ways = different(list(filter(None, map(pruned, found))), WAYS_WEIGHED)
    return next((way for way in ways if not cancels(way)), None)


def _idle(step: Step) -> bool:
    numbers = (step.value, *numbers_of(step))
    return 0 in numbers or (1 in numbers and step.operation not in "+-")
