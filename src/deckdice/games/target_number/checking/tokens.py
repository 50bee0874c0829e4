"""Typed text as tokens, whichever keyboard, language or worksheet it came from."""

import re
from fractions import Fraction
from typing import NamedTuple

from deckdice.games.target_number.checking.words import END, JUNK, KINDS, NUMBER, words_in
from deckdice.games.target_number.maths.arithmetic import Number, tidy


class Token(NamedTuple):
    kind: str  # a sign in its plain spelling, or one of the four named kinds
    text: str  # for a word, the sign or the figures that it stands for
    start: int
    line: int  # from 0
    value: Number = 0
    word: str = ""


class Figures(NamedTuple):
    """One way of writing numbers."""

    pattern: re.Pattern[str]
    grouping: str  # the marks that part thousands. Any other is the decimal point


def _figures(number: str, grouping: str = "") -> Figures:
    return Figures(re.compile(rf"(?P<number>{number})|\*\*|==|[^ ]"), grouping)


PLAIN = _figures(r"\d+(?:\.\d+)?|(?<![\d).])\.\d+")
WHOLE = _figures(r"\d+")
DECIMAL_COMMA = _figures(r"\d+(?:[.,]\d+)?")
GROUPED = [
    _figures(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?", ","),
    _figures(r"[1-9]\d{0,2}(?:\.\d{3})+(?!\d)(?:,\d+)?|\d+(?:,\d+)?", "."),
    _figures(r"[1-9]\d{0,2}(?:[ '’]\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?", " '’"),
    _figures(r"[1-9]\d{0,2}(?:[ '’]\d{3})+(?!\d)(?:,\d+)?|\d+(?:,\d+)?", " '’"),
]


def tokens_of(text: str, figures: Figures, language: str) -> list[Token]:
    words = {word.start: (word, meaning) for word, meaning in words_in(text, language)}
    tokens, done = [], 0
    for found in figures.pattern.finditer(text):
        typed, start = found[0], found.start()
        if start < done:
            continue
        place = start, text.count("\n", 0, start)
        if found["number"]:
            tokens.append(_number(typed, figures.grouping, *place))
        elif start in words:
            (key, _, done), meaning = words[start]
            if meaning.isdecimal():
                tokens.append(Token(NUMBER, meaning, *place, int(meaning), key))
            else:
                tokens.append(Token(KINDS.get(meaning, JUNK), meaning or text[start:done], *place, word=key))
        else:
            tokens.append(Token(KINDS.get(typed, JUNK), typed, *place))
    return [*tokens, Token(END, "", len(text), text.count("\n") + 1)]


def _number(typed: str, grouping: str, start: int, line: int) -> Token:
    bare = "".join(letter for letter in typed if letter not in grouping) if grouping else typed
    value = tidy(Fraction(bare.replace(",", ".")))
    # A device would show a point between thousands as its own decimal mark.
    return Token(NUMBER, typed if grouping == "," and "." not in typed else bare, start, line, value)
