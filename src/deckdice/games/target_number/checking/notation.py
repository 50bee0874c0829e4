"""Quoting an answer back in the child's own notation."""

from collections.abc import Sequence
from decimal import Decimal

from deckdice.games.target_number.checking.expressions import numerals
from deckdice.games.target_number.checking.tokens import Token
from deckdice.games.target_number.checking.words import NUMBER
from deckdice.games.target_number.maths.arithmetic import SIGNS, Number, show

PLACES = 6


def printed(tokens: Sequence[Token], start: int, stop: int) -> str:
    """Tokens as a book would print them."""
    if not has_decimals(tokens[start:stop]) and any(end == stop for _, end in numerals(tokens, start)[:-1]):
        return show(numerals(tokens, start)[0][0])
    text, before = "", "("
    for token in tokens[start:stop]:
        if token.kind == NUMBER:
            text += " " * (before == NUMBER) + token.text
        elif token.kind in "+-*/" and before in (NUMBER, ")", "!"):
            text += f" {SIGNS[token.kind]} "
        else:
            text += SIGNS.get(token.kind, token.kind)
        before = token.kind
    return text


def has_decimals(tokens: Sequence[Token]) -> bool:
    return _point(tokens) is not None


def shown_like(value: Number, tokens: Sequence[Token]) -> str:
    """As a decimal, for a child who writes decimals, where that is exact."""
    point = _point(tokens)
    if point is None or value.denominator == 1 or 10**PLACES % value.denominator:
        return show(value)
    exact = Decimal(f"{value * 10**PLACES}e-{PLACES}")
    return f"{exact:f}".rstrip("0").replace(".", point).replace("-", "−")


def _point(tokens: Sequence[Token]) -> str | None:
    parts = (token.text for token in tokens if token.value.denominator != 1)
    return next((point for text in parts for point in ".," if point in text), None)
