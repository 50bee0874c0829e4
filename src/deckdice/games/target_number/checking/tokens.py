"""Typed text as tokens, whichever keyboard, language or worksheet it came from."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from deckdice.games.target_number.maths.arithmetic import Number, tidy

NUMBER, BREAK, END, JUNK = "number", "break", "end", "junk"

_SPELLINGS = {
    "+": ["+", "➕", "plus", "add"],
    "-": [*"-‐‑‒–—―−⁃➖ー˗", "minus", "take away", "subtract"],
    "*": [*"*×xх·•∙⋅∗✕✖⨉⨯・", "times", "multiplied by"],
    "/": [*"/÷:∶∕⁄➗", "divided by"],
    "^": ["^", "**", "ˆ", "↑"],
    "!": ["!"],
    "(": [*"([{⟨〈【〔"],
    ")": [*")]}⟩〉】〕"],
    "=": ["=", "==", "🟰", "equals", "is", "makes"],
    BREAK: [*";,.\n、。،؛|&", "then", "and", "so"],
}
_KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings}
_ARROW = re.compile(r"->|=>|[→⇒➡]")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_LIST_MARK = re.compile(r"^ *(?:step *\d *[:.)]|\d[.)] |[•*] |answer *[:=]?)", re.MULTILINE)
_WORDS = "divided by|multiplied by|take away"
_PATTERN = r"(?P<number>{})|" + _WORDS + r"|\*\*|==|x(?=a\b|ax|ace)|a(?=x)|[^\W\d_]+|[^ ]"
_PLAIN = re.compile(_PATTERN.format(r"\d+(?:\.\d+)?|(?<![\d)])\.\d+"))
_DECIMAL_COMMA = re.compile(_PATTERN.format(r"\d+(?:[.,]\d+)?"))
_THOUSANDS = re.compile(_PATTERN.format(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?"))


class Token(NamedTuple):
    kind: str  # a sign in its plain spelling, or one of the four named kinds
    text: str
    start: int
    value: Number = 0


def spellings(text: str) -> list[list[Token]]:
    """The text as tokens, once for each thing that a comma between digits might mean."""
    text = _plain(text)
    ways = [_tokens(text, _PLAIN, "")]
    if re.search(r"\d,\d", text):
        ways.append(_tokens(text, _DECIMAL_COMMA, "."))
    if re.search(r"\d,\d{3}", text):
        ways.append(_tokens(text, _THOUSANDS, ""))
    return ways


def _plain(text: str) -> str:
    # Raised digits and ½ come first, since NFKC would run them into the number before them.
    text = _SUPERSCRIPT.sub(lambda raised: f"^{raised[0]} ", text)
    text = _VULGAR_FRACTION.sub(lambda fraction: f" {fraction[0]} ", text)
    text = "\n".join(unicodedata.normalize("NFKC", text).lower().splitlines())
    text = "".join(
        " " if letter.isspace() and letter != "\n" else letter
        for letter in text
        if unicodedata.category(letter) not in ("Cf", "Mn", "Me")  # invisible marks, and keycaps
    )
    has_equals = "=" in _ARROW.sub("", text)
    return _LIST_MARK.sub(_unless_closing, _ARROW.sub(";" if has_equals else "=", text))


def _unless_closing(mark: re.Match[str]) -> str:
    before = mark.string[: mark.start()]
    return mark[0] if ")" in mark[0] and before.count("(") > before.count(")") else ""


def _tokens(text: str, pattern: re.Pattern[str], comma: str) -> list[Token]:
    tokens: list[Token] = []
    for found in pattern.finditer(text):
        if found["number"]:
            value = tidy(Fraction(found[0].replace(",", comma)))
            token = Token(NUMBER, found[0], found.start(), value)
        elif found[0] in ("a", "ace"):
            token = Token(NUMBER, "1", found.start(), 1)
        else:
            token = Token(_KINDS.get(found[0], JUNK), found[0], found.start())
        if token.kind == "=" and tokens and tokens[-1].kind == BREAK:
            tokens.pop()  # a line that starts with = carries on the one above
        if token.kind == "=" and not tokens:
            continue  # as in a spreadsheet
        if token.kind != BREAK or (tokens and tokens[-1].kind not in (BREAK, "=")):
            tokens.append(token)
    # "… = ?" and a dangling equals sign leave the working out to us.
    while tokens and (tokens[-1].kind in (BREAK, "=") or tokens[-1].text == "?"):
        tokens.pop()
    return [*tokens, Token(END, "", len(text))]
