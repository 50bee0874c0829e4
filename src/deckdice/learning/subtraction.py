"""Taking away in columns, by exchanging."""

from typing import NamedTuple

from deckdice.learning.questions import DistanceQuestion


class Column(NamedTuple):
    place: int
    top: int
    bottom: int
    gives: bool  # one, to the column on its right
    gets: bool  # ten, from the column on its left


def columns(question: DistanceQuestion) -> list[Column]:
    """From the right."""
    found, gives, under = [], False, question.smaller.digits
    for place, top in reversed(question.larger.digits.items()):
        bottom = under.get(place, 0)
        gets = top - gives < bottom
        found.append(Column(place, top, bottom, gives, gets))
        gives = gets
    return found
