"""A way of making a number from cards, and how it is written down."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Union

from deckdice.games.target_number.maths.arithmetic import SIGNS, Number, show, show_step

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


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """`str()` gives one expression, and `steps` the same working a line at a time."""

    _term: Term

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(map(str, steps_of(self._term)))

    def __str__(self) -> str:
        return written(self._term)

    def __repr__(self) -> str:
        return f"<Solution {self}>"
