"""Reading a number in one language's words: `7 hundreds`, `zero point two`, `eighteen and a half`."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from deckdice.wording.catalogue import catalogue
from deckdice.wording.number_reading import number_reader
from deckdice.wording.numerals import PLACES, unit
from deckdice.wording.phrases import APOSTROPHES, LETTERS, around, key_of, may_part
from deckdice.wording.vocabulary import listed, valued

DENOMINATORS = (2, 3, 4, 6, 8, 12)
PLURAL_COUNTS = (2, 5, 11)  # between them, these bring out each plural of a name
# What a key would pass over, though it changes the number: -3, 7'5 and 7,5.
MEANINGFUL_MARK = re.compile(rf"(?<![^\W\d])[-{APOSTROPHES}]|[-{APOSTROPHES}](?![^\W\d])|,(?! )")


class Units(NamedTuple):
    sizes: dict[str, Fraction]  # of each column and part, by every name for it
    singular: set[str]
    plural: set[str]
    alone: dict[str, Fraction]  # the parts that need no count: half


def as_words(text: str) -> str:
    """The text in the form that the rest of this module takes, or nothing if it is not words."""
    if not LETTERS.search(text) or any(unicodedata.category(letter) == "No" for letter in text):
        return ""
    return "" if MEANINGFUL_MARK.search(text) else key_of(text)


def in_figures(words: str, language: str) -> list[str]:
    """Each way in which it might be written: `twelve point three four` is `12.34`."""
    if (count := number_reader(language).read(words)) is not None:
        # A scale may have no word for "one" before it, but its plural alone is only a column's name.
        named = count >= 100 and names_a_unit(words, language) and words not in _units(language).singular
        return [] if named else [str(count)]
    return list(dict.fromkeys([*_decimals(words, language), *_fractions(words, language)]))


def counted_values(words: str, language: str) -> list[Fraction]:
    """What so many of a column or of a fraction can mean: `18 half` is 18 halves, or 18 and a half."""
    units, values = _units(language), []
    for name, size in units.sizes.items():
        if (before := _before(words, name)) is None:
            continue
        counts = _counts(before, language) if not _ends_in_and(before, language) else ()
        values += [(whole or 0) + count * size for whole, count in counts if whole is None or size < 1]
    for name, size in units.alone.items():
        if (before := _before(words, name)) is None:
            continue
        whole = _whole(before, language) if before else 0
        counts_it = name in units.plural or (name in units.sizes and whole == 1 and not before.isdecimal())
        if whole is not None and (not before or not counts_it or _ends_in_and(before, language)):
            values.append(whole + size)
    return list(dict.fromkeys(values))


def names_a_unit(words: str, language: str) -> bool:
    return words in _units(language).sizes


def _decimals(words: str, language: str) -> Iterator[str]:
    numbers = number_reader(language)
    for before, after in around(words, listed(language, "point")):
        whole, rest = numbers.read(before) if before else 0, numbers.words(after)
        digits = [word if word.isdecimal() else numbers.values.get(word) for word in rest]
        zeros = next((at for at, digit in enumerate(digits) if digit not in (0, "0")), len(digits))
        if len(rest) > zeros + 1 and (together := numbers.read(" ".join(rest[zeros:]))):
            digits[zeros:] = [together]  # "point twenty-five"
        if whole is not None and digits and None not in digits:
            yield f"{whole}.{''.join(map(str, digits))}"


def _fractions(words: str, language: str) -> Iterator[str]:
    for bar, bottom_first in _bars(language).items():
        for before, after in around(words, [bar]):
            last = number_reader(language).read(after)
            if last is None or (bar == "/" and not after.isdecimal()):  # 1/2 million is not 1/2000000
                continue
            for whole, first in _counts(before, language):
                top, bottom = (last, first) if bottom_first else (first, last)
                yield f"{top}/{bottom}" if whole is None else f"{whole} {top}/{bottom}"


def _counts(words: str, language: str) -> Iterator[tuple[int | None, int]]:
    """The words as a count, and as a whole number and then a count."""
    numbers = number_reader(language)
    if (count := numbers.read(words)) is not None:
        yield None, count
    spaces = [(words[:at], words[at + 1 :]) for at, letter in enumerate(words) if letter == " "]
    for before, after in [*spaces, *around(words, listed(language, "and"))]:
        if (count := numbers.read(after)) is not None and (whole := _whole(before, language)) is not None:
            yield whole, count


def _whole(words: str, language: str) -> int | None:
    """Some languages name the wholes, as in `3 enteros y un medio`."""
    numbers = number_reader(language)
    if (whole := numbers.read(words)) is not None:
        return whole
    names = [
        name for name, size in _units(language).sizes.items() if size == 1 and name not in numbers.values
    ]
    return next(
        (numbers.read(before) for before, after in around(words, names) if not numbers.words(after)), None
    )


def _before(words: str, name: str) -> str | None:
    ends_in_it = words.endswith(name) and may_part(words, len(words) - len(name))
    return words.removesuffix(name).strip() if ends_in_it else None


def _ends_in_and(words: str, language: str) -> bool:
    return any(_before(words, word) is not None for word in ("&", *listed(language, "and")))


@cache
def _bars(language: str) -> dict[str, bool]:
    """What may stand between the numbers of a fraction, and whether the bottom one then comes first."""
    said = key_of(catalogue(language).say("fraction.over", top=1, bottom=2))
    _, first, bar, *_ = re.split(r" ?(\d) ?", said)
    return dict.fromkeys(["/", *listed(language, "over")], False) | ({bar: first == "2"} if bar else {})


@cache
def _units(language: str) -> Units:
    def names(sizes: dict[str, Fraction], *counts: int) -> dict[str, Fraction]:
        say = catalogue(language).say
        return {key_of(say(code, count=count)): size for code, size in sizes.items() for count in counts}

    parts = {f"sums.parts.{bottom}": Fraction(1, bottom) for bottom in DENOMINATORS}
    every = {f"sums.unit.{place}": unit(place) for place in PLACES} | parts
    singular, plural = names(every, 1), names(every, *PLURAL_COUNTS)
    alone = {key: value for key, value in valued(language, "numbers").items() if value % 1}
    return Units(
        singular | plural | valued(language, "units"), set(singular), set(plural), names(parts, 1) | alone
    )
