"""A way of making a number from cards, and how it is written down."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Union

from deckdice.games.target_number.maths.arithmetic import SIGNS, Number, exact, show, show_step

_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3, "!": 4}


class Step(NamedTuple):
    value: Number
    operation: str
    left: "Term"
    right: Union["Term", None]  # None for a factorial

    def __str__(self) -> str:
        return f"{show_step(self.operation, *numbers_of(self))} = {show(self.value)}"


Term = Number | Step  # a bare number is a card, or a tile that a search starts from


def value_of(term: Term) -> Number:
    return term.value if isinstance(term, Step) else term


def numbers_of(step: Step) -> tuple[Number, Number | None]:
    return value_of(step.left), None if step.right is None else value_of(step.right)


def parts(step: Step) -> tuple[Term, ...]:
    return (step.left,) if step.right is None else (step.left, step.right)


def steps_of(term: Term) -> Iterator[Step]:
    """The steps, in an order in which they can be done."""
    if isinstance(term, Step):
        for part in parts(term):
            yield from steps_of(part)
        yield term


def cards_of(term: Term) -> list[Number]:
    return [card for part in parts(term) for card in cards_of(part)] if isinstance(term, Step) else [term]


def written(term: Term, binding: int = 0) -> str:
    """One expression, with the brackets that keep its steps exactly as they are."""
    if not isinstance(term, Step):
        return show(term)
    own = _BINDING[term.operation]
    if term.right is None:
        text = f"{written(term.left, own + 1)}!"
    elif term.operation == "^":
        text = f"{written(term.left, own + 1)}^{written(term.right, own + 1)}"
    else:
        # Children have not all met the order of operations, so a product inside a sum is bracketed too.
        same_kind = isinstance(term.left, Step) and _BINDING[term.left.operation] == own
        text = f"{written(term.left, 0 if same_kind else 3)} {SIGNS[term.operation]} {written(term.right, 3)}"
    return f"({text})" if own < binding else text


def tidied(term: Term) -> Term:
    """The same solution as a person would set it out, with each run of + and −, or × and ÷, left to right.

    It goes below zero, or into fractions, only if the term did. A child's own answer is never tidied.
    """
    # × may be turned off, so it is brought in only where it is seen to be allowed.
    return _tidied(term, times=any(step.operation == "*" for step in steps_of(term)))


@lru_cache(maxsize=4096)  # the solutions to one deal share most of their parts
def _tidied(term: Term, times: bool) -> Term:
    if not isinstance(term, Step):
        return term
    if term.operation in "+-":
        return _left_to_right(term, "+", "-", times)
    if term.operation in "*/" and times:
        return _left_to_right(term, "*", "/", times)
    right = None if term.right is None else _tidied(term.right, times)
    return term._replace(left=_tidied(term.left, times), right=right)


def _left_to_right(run: Step, up: str, down: str, times: bool) -> Term:
    ups: list[Term] = []
    downs: list[Term] = []
    for member, turned in _members(run, up, down):
        (downs if turned else ups).append(_tidied(member, times))
    for side in (ups, downs):
        # Largest first, but a 0 leads a product, which saves working the rest out.
        side.sort(key=lambda member: (up == "*" and value_of(member) == 0, value_of(member)), reverse=True)
    pairs = []
    for member in ups[:]:
        twin = next((other for other in downs if value_of(other) == value_of(member)), None)
        if twin is not None and len(ups) > 1:
            ups.remove(member)
            downs.remove(twin)
            pairs.append((member, twin))

    # Coming down as soon as it fits keeps the numbers small. After the last up, every down is legal.
    line = ups.pop(0)
    for member in ups:
        for taken in downs[:]:
            if _fits(value_of(line), down, value_of(taken)):
                downs.remove(taken)
                line = _step(line, down, taken)
        line = _step(line, up, member)
    for taken in downs:
        line = _step(line, down, taken)
    for member, twin in pairs:
        if up == "+":
            line = _step(_step(line, up, member), down, twin)
        else:
            line = _step(line, up, _step(member, down, twin))
    return line


def _fits(so_far: Number, down: str, number: Number) -> bool:
    return so_far > number if down == "-" else so_far % number == 0


def _members(term: Term, up: str, down: str, turned: bool = False) -> Iterator[tuple[Term, bool]]:
    """What a run joins, each with whether it ends up taken away or divided by."""
    if isinstance(term, Step) and term.right is not None and term.operation in (up, down):
        yield from _members(term.left, up, down, turned)
        yield from _members(term.right, up, down, turned != (term.operation == down))
    else:
        yield term, turned


def _step(left: Term, operation: str, right: Term) -> Step:
    return Step(exact(operation, value_of(left), value_of(right)), operation, left, right)


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """`str()` gives one expression, and `steps` the same working a line at a time."""

    _term: Term

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(map(str, steps_of(tidied(self._term))))

    def __str__(self) -> str:
        return written(tidied(self._term))

    def __repr__(self) -> str:
        return f"<Solution {self}>"
