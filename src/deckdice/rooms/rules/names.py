"""Names as children type them and as teachers paste them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from deckdice.rooms.model.errors import BadInput
from deckdice.wording.catalogue import english

LONGEST = 24
JOINERS = "\u200c\u200d"  # invisible, yet part of the spelling in Persian and Indic scripts
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
NUMBERING = re.compile(r"^(?:[#(]?\d{1,3}(?:[.):]\s*|\s+[-–]\s+|\s+)(?=\D|$)|[-•*]\s+)")
NUMBER = re.compile(r"\d+(?:\.0*)?")
HEADING = re.compile(r"(?:(?:first|last|full|sur|fore|given|family|pupil|student|player|name)(?:'?s)? ?)+")
TITLE_LINES = 5  # that may stand above a spreadsheet's headings


def tidy(typed: str) -> str:
    """Without control characters, direction overrides and spare spaces. Perhaps empty."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    hidden = ("Cc", "Cf", "Cs", "Co")
    kept = (c for c in text if c in JOINERS or not (c in BLANK_LETTERS or unicodedata.category(c) in hidden))
    return " ".join("".join(kept).split()).strip(JOINERS + " ")


def read_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise BadInput("name.empty")
    if len(name) > LONGEST:
        raise BadInput("name.too_long", start=name[:LONGEST], longest=LONGEST)
    return name


def read_list(pasted: str) -> list[str]:
    """Names one to a line, perhaps from a spreadsheet. A blank line before the last name stays, as ""."""
    lines = pasted.lstrip("\ufeff").rstrip().splitlines()
    if len(lines) == 1:
        lines = [cell for cell in lines[0].split("\t") if not NUMBER.fullmatch(cell.strip())]
    rows = [[tidy(cell).strip('"') for cell in re.split(r"[\t,;]", line)] for line in lines]
    names = [_name_in(cells) for cells in _under_headings(rows)]
    while names and not names[-1]:
        names.pop()
    return [name and read_name(name) for name in names]


def _under_headings(rows: list[list[str]]) -> list[list[str]]:
    """If some columns are headed as names, only those."""
    for at, cells in enumerate(rows[:-1][: TITLE_LINES + 1]):
        if columns := [column for column, cell in enumerate(cells) if HEADING.fullmatch(cell.casefold())]:
            below = rows[at + 1 :]
            return below if len(cells) == 1 else [[r[c] for c in columns if c < len(r)] for r in below]
    return rows


def _name_in(cells: list[str]) -> str:
    if len(cells) > 1:
        cells = [cell for cell in cells if not NUMBER.fullmatch(cell)]
    return NUMBERING.sub("", tidy(" ".join(cells)))


def distinct(name: str, taken: Iterable[str]) -> str:
    """A second Oliver becomes Oliver 2."""
    used = {_folded(other) for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if _folded(candidate) not in used)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def generated_name(taken: Iterable[str], chance: Random) -> str:
    used = set(taken)
    names = [f"{adjective} {animal}" for adjective in _list("adjectives") for animal in _list("animals")]
    return distinct(chance.choice([name for name in names if name not in used] or names), used)


def computer_name(taken: Iterable[str]) -> str:
    used, names = set(taken), computer_names()
    return distinct(next((name for name in names if name not in used), names[0]), used)


def computer_names() -> list[str]:
    return _list("computers")


def _list(kind: str) -> list[str]:
    return english(f"name.{kind}").split(", ")
