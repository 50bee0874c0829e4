"""Numbers in words, by the rules in a language's `numbers.ftl`. The client follows them too."""

import re
from functools import lru_cache

from deckdice.wording.catalogue import Catalogue, catalogue
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Value
from deckdice.wording.numerals import Numeral


def cardinal(number: int, language: str = ENGLISH) -> str:
    return _spelt(_rules(language), number, 0, "yes")


def in_words(number: Numeral, language: str = ENGLISH) -> str:
    """`twelve point three four`."""
    rules = _rules(language)
    whole, _, decimals = str(number).partition(".")
    if not decimals:
        return cardinal(int(whole), language)
    digits = [cardinal(int(digit), language) for digit in decimals]
    part = _spelt(rules, int(decimals), "decimal", "yes")
    return _say(
        rules,
        "words.decimal",
        whole=_spelt(rules, int(whole), "decimal", "yes"),
        wholes=int(whole),
        part=part,
        count=int(decimals),
        places=len(decimals),
        digits=_in_turn(rules, digits),
        padded=_in_turn(rules, [*digits[: len(decimals) - len(str(int(decimals)))], part]),
    )


def _rules(language: str) -> Catalogue:
    return catalogue(language if catalogue(language).has("words.0") else ENGLISH)


@lru_cache(maxsize=8192)
def _spelt(rules: Catalogue, number: int, counting: Value, first: str) -> str:
    powers = [10**place for place in range(len(str(number)))]
    bases = [*(number - number % power for power in powers), *reversed(powers)]
    base = next(base for base in bases if rules.has(f"words.{base}"))
    count, rest = divmod(number, base) if base in powers[1:] else (1, number - base)
    return _say(
        rules,
        f"words.{base}",
        count=count,
        many=_spelt(rules, count, base, first) if base in powers[1:] else "",
        left=len(str(rest)) if rest else 0,
        rest=_spelt(rules, rest, counting, "no") if rest else "",
        counting=counting,
        first=first,
    )


def _in_turn(rules: Catalogue, words: list[str]) -> str:
    *some, last = words
    return _say(rules, "words.in_turn", some=_in_turn(rules, some), next=last) if some else last


def _say(rules: Catalogue, code: str, **values: Value) -> str:
    # Marks of direction would part the letters of a word that is built from pieces.
    return re.sub("[\u2068\u2069]", "", rules.say(code, **values))
