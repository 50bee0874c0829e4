"""Typed text as tokens, whichever keyboard, language or worksheet it came from."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from deckdice.games.target_number.checking.tidying import plain, unlabelled
from deckdice.games.target_number.checking.words import (
    BREAK,
    END,
    JUNK,
    KINDS,
    NUMBER,
    NUMBER_WORDS,
    PHRASES,
    in_sum_order,
)
from deckdice.games.target_number.maths.arithmetic import Number, tidy

_PATTERN = r"(?P<number>{})|" + PHRASES + r"|\*\*|==|x(?=a\b|ax|ace)|a(?=x)|[^\W\d_]+|[^ ]"
_PLAIN = re.compile(_PATTERN.format(r"\d+(?:\.\d+)?|(?<![\d).])\.\d+"))
_WHOLE = re.compile(_PATTERN.format(r"\d+"))
_DECIMAL_COMMA = re.compile(_PATTERN.format(r"\d+(?:[.,]\d+)?"))
_THOUSANDS = re.compile(_PATTERN.format(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?"))
_STOP_AFTER_RESULT = re.compile(r"(?:=|[a-z]{2}) *[-−]?[\d/]+\.\d+ *[^\s\d;,.]")
_STOP_BEFORE_STEP = re.compile(r"\d\.\d+ *[^\s\d;,.]")


class Token(NamedTuple):
    kind: str  # a sign in its plain spelling, or one of the four named kinds
    text: str
    start: int
    line: int  # from 0
    value: Number = 0


class Spelling(NamedTuple):
    tokens: list[Token]
    likely: bool  # if not, it counts when it is right, but no fault is found with it


def spellings(text: str) -> Iterator[Spelling]:
    """The text as tokens, once for each thing that its labels, points, commas and "and"s might mean."""
    for bare, likely in unlabelled(in_sum_order(plain(text))):
        for pattern, comma, usual in _ways_with_numbers(bare):
            tokens = _tokens(bare, pattern, comma)
            if (adding := _and_as_plus(tokens)) != tokens:
                yield Spelling(_trimmed(adding), likely and usual)
            yield Spelling(_trimmed(tokens), likely and usual and adding == tokens)


def _ways_with_numbers(text: str) -> Iterator[tuple[re.Pattern[str], str, bool]]:
    if _STOP_BEFORE_STEP.search(text):
        yield _WHOLE, "", bool(_STOP_AFTER_RESULT.search(text))
    yield _PLAIN, "", True
    if re.search(r"\d,\d", text):
        yield _DECIMAL_COMMA, ".", True
    if re.search(r"\d,\d{3}", text):
        yield _THOUSANDS, "", True


def _tokens(text: str, pattern: re.Pattern[str], comma: str) -> list[Token]:
    tokens = []
    for found in pattern.finditer(text):
        word, place = re.sub(" +", " ", found[0]), (found.start(), text.count("\n", 0, found.start()))
        if found["number"]:
            tokens.append(Token(NUMBER, word, *place, tidy(Fraction(word.replace(",", comma)))))
        elif word in NUMBER_WORDS:
            tokens.append(Token(NUMBER, str(NUMBER_WORDS[word]), *place, NUMBER_WORDS[word]))
        else:
            tokens.append(Token(KINDS.get(word, JUNK), word, *place))
    return [*tokens, Token(END, "", len(text), text.count("\n") + 1)]


def _and_as_plus(tokens: list[Token]) -> list[Token]:
    """In `3 and 9 makes 12 and 8 - 8 makes 0`, the first "and" adds and the second parts two steps."""
    tokens, stated = list(tokens), False
    for at, token in enumerate(tokens):
        if token.text in ("and", "&") and at and tokens[at - 1].kind in (NUMBER, ")"):
            after = [each.kind for each in tokens[at + 1 : at + 3]]
            if after == [NUMBER, "="] or (not stated and after[0] in (NUMBER, "(")):
                tokens[at] = token._replace(kind="+")
        if tokens[at].kind in ("=", BREAK, "+"):
            stated = token.kind == "="
    return tokens


def _trimmed(every: list[Token]) -> list[Token]:
    tokens: list[Token] = []
    for token in every[:-1]:
        if token.kind == "=" and tokens and tokens[-1].kind == BREAK:
            tokens.pop()  # a line that starts with = carries on the one above
        if token.kind == "=" and not tokens:
            continue  # as in a spreadsheet
        if token.kind == "!" and tokens and tokens[-1].kind == BREAK:
            continue  # "Done!"
        if token.kind != BREAK or (tokens and tokens[-1].kind not in (BREAK, "=")):
            tokens.append(token)
    # "… = ?" and a dangling equals sign leave the working out to us.
    while tokens and (tokens[-1].kind in (BREAK, "=") or tokens[-1].text == "?"):
        tokens.pop()
    return [*tokens, every[-1]]
