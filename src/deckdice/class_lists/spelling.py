"""A name's letters: cleaning them, and telling two names apart."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

JOINERS = "\u200c\u200d"  # invisible, yet part of the spelling in Persian and Indic scripts
BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def tidy(typed: str) -> str:
    """Without control characters, direction overrides and spare spaces. Perhaps empty."""
    text = " ".join(BLANK_LETTERS.sub("", typed).split())
    if not text.isprintable():
        hidden = ("Cc", "Cf", "Cs", "Co")
        text = "".join(c for c in text if c in JOINERS or unicodedata.category(c) not in hidden)
    return " ".join(unicodedata.normalize("NFC", text).split()).strip(JOINERS + " ")


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def distinct(name: str, taken: Iterable[str]) -> str:
    """A second Oliver becomes Oliver 2."""
    return _numbered(name, {folded(other) for other in taken})


def all_distinct(names: Iterable[str]) -> list[str]:
    """Each made distinct from those before it. A blank stays blank."""
    used: set[str] = set()
    told_apart = []
    for name in names:
        told_apart.append(name and _numbered(name, used))
        used.add(folded(told_apart[-1]))
    return told_apart


def _numbered(name: str, used: set[str]) -> str:
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if folded(candidate) not in used)
