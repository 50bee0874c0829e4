"""The signs and words that an answer may be written in."""

import re

NUMBER, BREAK, END, JUNK = "number", "break", "end", "junk"


def _listed(words: str) -> list[str]:
    return words.split(", ")


_SPELLINGS = {
    "+": [*"+➕", *_listed("plus, add, add on, added to")],
    "-": [
        *"-‐‑‒–—―−⁃➖ー˗",
        *_listed("minus, take away, takeaway, take-away, take, take off, subtract, less"),
    ],
    "*": [
        *"*×xх·•∙⋅∗✕✖❌⨉⨯・",
        *_listed("times, times by, timesed by, multiply, multiply by, multiplied by, lots of, groups of"),
    ],
    "/": [*"/÷:∶∕⁄➗", *_listed("divide, divided, divide by, divided by, shared by, shared between, over")],
    "^": [*"^ˆ↑", "**", "to the power of", "to the power"],
    "!": ["!", "factorial"],
    "(": [*"([{⟨〈【〔"],
    ")": [*")]}⟩〉】〕"],
    "=": [
        *"=🟰",
        *_listed("==, equals, equal, equal to, is equal to, is, are, makes, make, gives, gives you, leaves"),
        *_listed("to get, to make"),
    ],
    BREAK: [
        *";,.\n、。،؛|&",
        *_listed("then, and, so, first, next, now, last, finally, after that, which, that, i did, you do"),
        *_listed("done, easy, yay, yes, ta da, tada, lol"),
    ],
}
KINDS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings}
_NAMES = _listed(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, "
    "fifteen, sixteen, seventeen, eighteen, nineteen, twenty"
)
NUMBER_WORDS = {"a": 1, "ace": 1} | {name: value for value, name in enumerate(_NAMES)}
PHRASES = "|".join(
    phrase.replace(" ", " +") + "(?![a-z])"
    for phrase in sorted(KINDS, key=len, reverse=True)
    if re.fullmatch(r"[a-z]+[ -][a-z -]+", phrase)
)

_TAKE_FROM = re.compile(r"\b(?:take(?: ?away)?|subtract) +(\w+) +(?:away +)?from +(\w+)")
_VERB_FIRST = re.compile(r"\b(add|multiply|times|divide) +(\w+) +(?:and|to|by) +(\d+|[a-z]+\b)")


def in_sum_order(text: str) -> str:
    """`take 3 from 9` as `9 - 3`, and `divide 8 by 2` as `8 divide 2`."""

    def turned(found: re.Match[str]) -> str:
        opens_a_step = not re.search(r"[\d)] *$", text[: found.start()])
        numbers = all(word.isdecimal() or word in NUMBER_WORDS for word in found.group(2, 3))
        return found.expand(r"\2 \1 \3") if opens_a_step and numbers else found[0]

    return _TAKE_FROM.sub(r"\2 - \1", _VERB_FIRST.sub(turned, text))
