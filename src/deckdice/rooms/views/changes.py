"""How one view differs from the last, for a device that asks for no more than that."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from deckdice.rooms.views.shapes import EncodedView

Path = tuple[str | int | list[int], ...]  # fields and positions, from the top of the view
LONG_LIST = 50  # items, from which it is shorter to say where each new value goes
MOST_ROWS = 8  # that are changed one by one


def changes(old: EncodedView, new: EncodedView) -> list[tuple[Path, Any]]:
    return [(("version",), new.version), *_within(old.play, new.play, ()), *_within(old.room, new.room, ())]


def _within(old: Any, new: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    parts: Iterator[tuple[str | int, Any, Any]]
    # A field that is left out at its default cannot be taken away again, so such a struct goes whole.
    if isinstance(new, Struct) and type(old) is type(new) and not new.__struct_config__.omit_defaults:
        parts = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
    elif _are_rows(old) and _are_rows(new) and len(old) == len(new) and _few_differ(old, new):
        parts = zip(range(len(new)), old, new, strict=True)
    elif _are_words(old) and _are_words(new) and len(old) == len(new):
        places = defaultdict(list)
        for at in compress(count(), map(ne, old, new)):
            places[new[at]].append(at)
        few = len(places) <= MOST_ROWS
        yield from (((*path, each), word) for word, each in places.items()) if few else [(path, new)]
        return
    else:
        yield path, new
        return
    for key, before, after in parts:
        if before is not after and before != after:
            yield from _within(before, after, (*path, key))


def _are_rows(value: Any) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Struct)


def _are_words(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) >= LONG_LIST and isinstance(value[0], str)


def _few_differ(old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    """A leaderboard in a new order is shorter whole."""
    return sum(map(ne, old, new)) <= MOST_ROWS
