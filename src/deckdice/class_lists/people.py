"""What each child on a list is called in play."""

import re
from collections import Counter
from typing import NamedTuple

from deckdice.class_lists.spelling import folded, tidy

MARKER = re.compile(r"^(?:[#(]?\d{1,3}(?:[.):]\s*|\s+[-–]\s+)(?=\D|$)|#\d{1,3} |\(?[a-z]\) |[-–*] |[•◦▪·] ?)")
LEADING_NUMBER = re.compile(r"(\d+) (.+)")
ADDRESS = re.compile(r" ?[<(][^<(@ ]+@[^>) ]+[>)]$")
LONG_RUN = 6


class Person(NamedTuple):
    called: str
    family: str = ""  # where the list says which name that is


def person(whole: str) -> Person:
    """A register writes `Lee, Mia`. Without the comma there is no telling which name is which."""
    family, _, given = map(tidy, ADDRESS.sub("", whole).partition(","))
    return Person(tidy(given.partition(",")[0]), family) if given else Person(family)


def unnumbered(cells: list[str]) -> list[str]:
    """A bare number is part of a name, as in 3 Amigos, unless the numbers count the list."""
    cells = [tidy(MARKER.sub("", cell)) for cell in cells]
    matches = [LEADING_NUMBER.fullmatch(cell) for cell in cells if cell]
    numbers = [int(match[1][:18]) for match in matches if match]
    counts = len(numbers) > 1 and numbers[0] == 1 and numbers == sorted(set(numbers))
    if len(numbers) == len(matches) and (counts or len(numbers) >= LONG_RUN):
        return [tidy(cell.partition(" ")[2]) for cell in cells]
    return cells


def names_of(people: list[Person], longest: int) -> list[str]:
    """First names. Two who share one get an initial, or their family names if they share that too."""
    ways = [
        [called, *(tidy(f"{called} {more}") for more in (family[:1], family))] for called, family in people
    ]
    sharing = [Counter(map(folded, names)) for names in zip(*ways, strict=True)]
    names = []
    for each in ways:
        own = (name for name, uses in zip(each, sharing, strict=True) if uses[folded(name)] == 1)
        names.append(next((name for name in own if len(name) <= longest), each[0]))
    return names


def shortened(someone: Person, longest: int) -> Person:
    """A register's full name may be too long to play under."""
    if len(someone.called) <= longest:
        return someone
    first, *rest = someone.called.split()
    return Person(first, someone.family or "".join(rest[-1:]))
