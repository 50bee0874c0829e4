"""The signs that an answer may be written in, and the words that stand for them."""

import re
from collections.abc import Iterator
from functools import cache

from deckdice.wording.number_reading import number_reader
from deckdice.wording.phrases import LETTERS, Phrases, Word, key_of
from deckdice.wording.vocabulary import Role, listed, says, understood

NUMBER, BREAK, END, JUNK = "number", "break", "end", "junk"

_SPELLINGS = {
    "+": [*"+➕"],
    "-": [*"-‐‑‒–—―−⁃➖˗"],
    "*": [*"*×·•∙⋅∗✕✖❌⨉⨯・"],
    "/": [*"/÷:∶∕⁄➗"],
    "^": [*"^↑", "**"],
    "!": ["!"],
    "(": [*"([{⟨〈【〔"],
    ")": [*")]}⟩〉】〕"],
    "=": [*"=🟰", "=="],
    BREAK: [*";,.\n、。،؛|&"],
}
KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings}
# A word in two lists has the later meaning. Those that mean nothing alone are only picked out.
_SIGNS: dict[Role, str] = {
    "with": "",
    "from": "",
    "step": "",
    "answer": "",
    "then": ";",
    "and": "&",
    "equals": "=",
    "factorial": "!",
    "power": "^",
    "plus": "+",
    "minus": "-",
    "times": "×",
    "divide": "÷",
    "over": "/",
    "ace": "1",
}
_WITH_X = re.compile(r"[^\W\d_]*[xх][^\W\d_]*")


def without_letter_signs(text: str, language: str) -> str:
    """With × for each x that is no part of a word, as in `3x8` and `3xAx8`."""

    def signed(run: re.Match[str]) -> str:
        pieces = re.split("[xх]", run[0])
        apart = all(not piece.islower() or says(key_of(piece), "ace", language) for piece in pieces)
        return "×".join(pieces) if apart else run[0]

    return _WITH_X.sub(signed, text.replace("ー", "-").replace("ˆ", "^"))


def words_in(text: str, language: str) -> Iterator[tuple[Word, str]]:
    """Each word, with the sign or the figures that it stands for, if any."""
    if LETTERS.search(text):
        phrases, meanings = _lexicon(understood(language))
        for word in phrases.scan(text):
            yield word, meanings.get(word.key, "")


@cache
def _lexicon(languages: tuple[str, ...]) -> tuple[Phrases, dict[str, str]]:
    meanings: dict[str, str] = {}
    for language in reversed(languages):
        for role, sign in _SIGNS.items():
            meanings |= {key: sign or meanings.get(key, "") for key in listed(language, role)}
        meanings |= {key: str(value) for key, value in number_reader(language).values.items()}
    return Phrases(meanings), meanings
