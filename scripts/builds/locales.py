"""Babel's data, which is 30 MB. Fluent takes its plurals and its numbers from there."""

import pickle
import re
from pathlib import Path

from deckdice.wording.languages import languages

DATA = "babel/locale-data/*.dat"
READ_BY_FLUENT = re.compile(
    "plural_form|number_symbols|decimal_formats|default_numbering_system"
    "|parent_exceptions|likely_subtags|(language|territory|script|variant)_aliases"  # to find a locale
)


def unused(libraries: Path) -> list[Path]:
    return [file for file in libraries.glob(DATA) if file.stem not in _used()]


def cut_down(libraries: Path) -> None:
    """Nearly all of the data is about places, dates, units and money."""
    for file in [*libraries.glob(DATA), libraries / "babel/global.dat"]:
        data = pickle.loads(file.read_bytes())
        file.write_bytes(pickle.dumps({key: data[key] for key in data if READ_BY_FLUENT.fullmatch(key)}))


def _used() -> set[str]:
    """`pt-BR` inherits from `pt`, and that from the root."""
    parts = [code.split("-") for code in languages()]
    return {"root", *("_".join(each[:length]) for each in parts for length in range(1, len(each) + 1))}
