"""Finding listed words in typed text, in any script and however they were accented."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

APOSTROPHES = "'’‘ʼ`"
LETTERS = re.compile(rf"[^\W\d_]+(?:[{APOSTROPHES}][^\W\d_]+)*")
# Letters that are typed for one another, though Unicode does not say so. The last only stretches a word.
_ALIKE = str.maketrans("łđøґةىیک", "ldoгهييك", "ـ")


class Word(NamedTuple):
    key: str
    start: int
    end: int


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).translate(_ALIKE)


def key_of(text: str) -> str:
    """What all the ways of typing a phrase have in common."""
    return " ".join("".join(map(_key_letter, text)).split())


@lru_cache(maxsize=1024)
def _key_letter(letter: str) -> str:
    return "" if letter in APOSTROPHES else " " if letter == "-" else unaccented(letter.casefold())


def is_unspaced(letter: str) -> bool:
    """Whether its script puts no spaces between words."""
    return unicodedata.east_asian_width(letter) == "W"


def may_part(text: str, at: int) -> bool:
    """Whether a word may end here. Where a script has no capitals, words may touch, as و touches the next."""
    return not (0 < at < len(text) and text[at - 1].islower() and text[at].islower())


def around(text: str, keys: Iterable[str]) -> Iterator[tuple[str, str]]:
    """What is before and after each place where one of the keys stands."""
    for key in keys:
        at = -1
        while (at := text.find(key, at + 1)) >= 0:
            if may_part(text, at) and may_part(text, at + len(key)):
                yield text[:at].strip(), text[at + len(key) :].strip()


class Phrases:
    def __init__(self, keys: Iterable[str]) -> None:
        self._keys: set[str] = set()
        self._beginnings: set[str] = set()
        for key in keys:
            self.add(key)

    def add(self, key: str) -> None:
        self._keys.add(key)
        self._beginnings.update(key[:end] for end in range(len(key) + 1))

    def scan(self, text: str) -> Iterator[Word]:
        """The words of lower-case text: the longest phrase at each place, or else one that is not listed."""
        at = 0
        while run := LETTERS.search(text, at):
            at, words = run.start(), []
            while at < run.end() and (word := self._longest(text, at)):
                words.append(word)
                at = word.end
            if at < run.end():
                end = run.end()
                if is_unspaced(text[at]):
                    end = next((later for later in range(at + 1, end) if self._longest(text, later)), end)
                else:
                    at, words = run.start(), []
                words.append(Word(key_of(text[at:end]), at, end))
                at = end
            yield from words

    def _longest(self, text: str, start: int) -> Word | None:
        key, found = "", None
        for at in range(start, len(text)):
            letter = _key_letter(text[at])
            key += "" if letter == " " and key.endswith(" ") else letter
            if key not in self._beginnings:
                break
            if key in self._keys and may_part(text, at + 1):
                found = Word(key, start, at + 1)
        return found
