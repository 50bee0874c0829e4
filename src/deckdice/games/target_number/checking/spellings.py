"""Each thing that an answer's labels, points, commas and words might mean."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckdice.games.target_number.checking.sentences import and_as_plus, in_sum_order, with_long_numbers
from deckdice.games.target_number.checking.tidying import plain, unlabelled
from deckdice.games.target_number.checking.tokens import (
    DECIMAL_COMMA,
    GROUPED,
    PLAIN,
    WHOLE,
    Figures,
    Token,
    tokens_of,
)
from deckdice.games.target_number.checking.words import BREAK, without_letter_signs

_STOP_AFTER_RESULT = re.compile(r"(?:=|[^\W\d_]) *[-−]?[\d/]+\.\d+ *[^\s\d;,.]")
_STOP_BEFORE_STEP = re.compile(r"\d\.\d+ *[^\s\d;,.]")
_GROUPING = re.compile(r"(?<=\d)[,. '’](?=\d{3})")


class Spelling(NamedTuple):
    tokens: list[Token]
    likely: bool  # if not, it counts when it is right, but no fault is found with it


def spellings(text: str, language: str) -> Iterator[Spelling]:
    for bare, likely in unlabelled(without_letter_signs(plain(text), language), language):
        for figures, usual in _ways_with_numbers(bare):
            for tokens, natural in _ways_with_words(tokens_of(bare, figures, language), language):
                if (adding := and_as_plus(tokens)) != tokens:
                    yield Spelling(_trimmed(adding), likely and usual and natural)
                yield Spelling(_trimmed(tokens), likely and usual and natural and adding == tokens)


def _ways_with_numbers(text: str) -> Iterator[tuple[Figures, bool]]:
    if _STOP_BEFORE_STEP.search(text):
        yield WHOLE, bool(_STOP_AFTER_RESULT.search(text))
    yield PLAIN, True
    if re.search(r"\d,\d", text):
        yield DECIMAL_COMMA, True
    marks = _GROUPING.findall(text)
    yield from ((figures, True) for figures in GROUPED if any(mark in figures.grouping for mark in marks))


def _ways_with_words(tokens: list[Token], language: str) -> Iterator[tuple[list[Token], bool]]:
    """`ten-two` and `dix-sept` may be subtractions, and `add 8 and 8 − 8` may go on from the step before."""
    if not any(token.word for token in tokens):
        yield tokens, True
        return
    joined = with_long_numbers(tokens, language)
    for each in [tokens] if joined == tokens else [joined, tokens]:
        turned = in_sum_order(each, language)
        yield turned, True
        if turned != each:
            yield each, False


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
