"""Telling solutions that are essentially different from those that are only rearranged.

Two are the same if they differ only in the order and bracketing of a run of + and − or of × and ÷, in turning
subtractions round, or in where and how a part worth nothing (+ 0, × 1, + 5 − 2 − 3, × 8 ÷ 8) is slipped in.
"""

from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from itertools import combinations, product
from math import prod
from typing import Any, NamedTuple

from deckdice.games.target_number.maths.arithmetic import Number, magnitude
from deckdice.games.target_number.maths.terms import Step, Term, parts, tidied, value_of
from deckdice.games.target_number.solving.routes import Route, Subgoal, built


class Form(NamedTuple):
    """An expression with its signs, its order and its idle parts taken out."""

    size: Number  # the value, without its sign
    name: str
    run: str = ""  # "+" or "*", for a run of terms or of factors
    ups: tuple["Form", ...] = ()  # added, or multiplied
    downs: tuple["Form", ...] = ()  # taken away, or divided by


class Found(NamedTuple):
    effort: float
    term: Term
    form: Form
    idle: tuple[str, ...]  # the names of the parts worth nothing


def different(
    subgoals: Sequence[Subgoal],
    most: int | None = None,
    tracked: Callable[[Sequence[Any]], Iterable[Any]] = iter,
) -> list[Term]:
    """The easiest spelling of each different solution, tidied, easiest first.

    With `most`, only a few more than that are kept at each stage. It is quicker, and still finds the easiest.
    Its two long lists are taken through `tracked`, for a progress bar.
    """
    known: dict[Subgoal, list[Found]] = {}
    width = most and 2 * most

    def ways(subgoal: Subgoal) -> list[Found]:
        if not subgoal.routes:
            return [Found(subgoal.effort, subgoal.easiest, *_form_of(subgoal.easiest))]
        if subgoal not in known:
            known[subgoal] = along(promising(subgoal))
        return known[subgoal]

    def promising(subgoal: Subgoal) -> list[Route]:
        if not width:
            return subgoal.routes
        return nsmallest(
            2 * width,
            subgoal.routes,
            key=lambda route: route.effort + sum(each.effort for each in route.sources),
        )

    def along(routes: Iterable[Route]) -> list[Found]:
        return best(
            [
                Found(
                    route.effort + sum([each.effort for each in sources]),
                    built(route.step, [each.term for each in sources]),
                    *_joined(route.step, [(each.form, each.idle) for each in sources]),
                )
                for route in routes
                for sources in product(*map(ways, route.sources))
            ]
        )

    def best(found: list[Found]) -> list[Found]:
        kept: dict[tuple[str, tuple[str, ...]], Found] = {}
        for each in sorted(found, key=lambda each: each.effort):
            kept.setdefault((each.form.name, each.idle), each)
        return list(kept.values())[:width]

    found = along(tracked([route for subgoal in subgoals for route in promising(subgoal)]))
    return list(dict.fromkeys(tidied(each.term) for each in tracked(found)))[:most]


def essence(term: Term) -> tuple[str, tuple[str, ...]]:
    """What solutions that are the same have in common."""
    form, idle = _form_of(term)
    return form.name, idle


def _form_of(term: Term) -> tuple[Form, tuple[str, ...]]:
    if isinstance(term, Step):
        return _joined(term, [_form_of(part) for part in parts(term)])
    return Form(magnitude(term), str(term)), ()


def _joined(step: Step, sides: list[tuple[Form, tuple[str, ...]]]) -> tuple[Form, tuple[str, ...]]:
    size = magnitude(step.value)
    if step.right is None:
        return Form(size, f"{sides[0][0].name}!"), sides[0][1]
    (left, left_idle), (right, right_idle) = sides
    a, b, operation = value_of(step.left), value_of(step.right), step.operation
    # What a 0 or a 1 wipes out might have been anything.
    if (operation in "*/^" and a == 0) or (operation == "^" and a == 1):
        return left, left_idle
    if operation == "*" and b == 0:
        return right, right_idle
    if operation == "^" and b == 0:
        return Form(1, f"any^{right.name}"), right_idle
    idle = [*left_idle, *right_idle]
    if operation == "^" and b != 1:
        return Form(size, f"({left.name}^{'-' * (b < 0)}{right.name})"), tuple(sorted(idle))
    if operation in "+-":
        run, neutral = "+", 0
        turned = ((a < 0) != (step.value < 0), ((b < 0) != (operation == "-")) != (step.value < 0))
    else:
        run, neutral, turned = "*", 1, (False, operation == "/")
    ups: list[Form] = []
    downs: list[Form] = []
    for form, turn in zip((left, right), turned, strict=True):
        more, fewer = (form.ups, form.downs) if form.run == run else ((form,), ())
        ups += fewer if turn else more
        downs += more if turn else fewer
    return _run(size, run, neutral, ups, downs, idle)


def _run(
    size: Number, run: str, neutral: int, ups: list[Form], downs: list[Form], idle: list[str]
) -> tuple[Form, tuple[str, ...]]:
    ups.sort()
    downs.sort()
    for side in (downs, ups):
        while len(ups) + len(downs) > 1 and (spare := next((f for f in side if f.size == neutral), None)):
            side.remove(spare)
            idle.append(spare.name)
    while cancelling := _cancelling(run, ups, downs):
        for side, spares in zip((ups, downs), cancelling, strict=True):
            for spare in spares:
                side.remove(spare)
        idle.append(_name(run, *cancelling, True))
    if len(ups) == 1 and not downs:
        return ups[0], tuple(sorted(idle))
    name = _name(run, ups, downs, size == neutral)
    return Form(size, name, run, tuple(ups), tuple(downs)), tuple(sorted(idle))


def _cancelling(run: str, ups: list[Form], downs: list[Form]) -> tuple[Sequence[Form], Sequence[Form]] | None:
    """The fewest members that cancel each other out and leave something over."""
    total = sum if run == "+" else prod
    for count in range(2, len(ups) + len(downs)):
        for taken in range(1, count):
            for above, below in product(combinations(ups, taken), combinations(downs, count - taken)):
                if total([form.size for form in above]) == total([form.size for form in below]):
                    return above, below
    return None


def _name(run: str, ups: Sequence[Form], downs: Sequence[Form], balanced: bool) -> str:
    above, below = run.join([form.name for form in ups]), run.join([form.name for form in downs])
    if balanced:  # a − b = 0 and a ÷ b = 1 both say that a is b
        return f"({min(above, below)}={max(above, below)})"
    return f"({above}|{run}|{below})"
