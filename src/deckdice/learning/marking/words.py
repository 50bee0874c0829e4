"""Reading a number written in English words: `7 hundreds`, `zero point two`, `eighteen and a half`."""

import re
from fractions import Fraction
from functools import cache

from deckdice.wording.catalogue import english
from deckdice.wording.number_words import cardinal
from deckdice.wording.numerals import PLACES, unit

DENOMINATORS = (2, 3, 4, 6, 8, 12)
SAME_AS = {"a": "one", "an": "one", "nought": "zero", "naught": "zero", "oh": "zero", "dot": "point"}
SCALES = {"thousand": 1000, "million": 1_000_000}
WORDS = re.compile(r"(?:[a-z\d &]|, |(?<=[a-z])-(?=[a-z]))+")

Words = tuple[str, ...]


def in_figures(text: str) -> str | None:
    """A whole number or a decimal, as it would be written: `twelve point three four` is `12.34`."""
    words = _split(text)
    if "point" not in words:
        return None if (count := _count(words)) is None else str(count)
    at = words.index("point")
    whole, after = _count(words[:at]) if at else 0, words[at + 1 :]
    together = _count(after)  # "point twenty-five"
    digits = [together] if together and len(after) > 1 else [_digits(word) for word in after]
    if whole is None or not digits or None in digits:
        return None
    return f"{whole}.{''.join(map(str, digits))}"


def counted_values(text: str) -> list[Fraction]:
    """What so many of a column or of a fraction can mean: `18 half` is 18 halves, or 18 and a half."""
    words, values = _split(text), []
    for name, size in _unit_names().items():
        if words[-len(name) :] != name:
            continue
        before = words[: -len(name)]
        if (count := _count(before)) is not None:
            values.append(count * size)
        if name in _single_parts() and (whole := _count(before) if before else 0) is not None:
            values.append(whole + size)
        for at in range(1, len(before) if size < 1 else 0):
            whole, count = _count(before[:at]), _count(before[at:])
            if whole is not None and count is not None:
                values.append(whole + count * size)
    return list(dict.fromkeys(values))


def names_a_unit(text: str) -> bool:
    return _split(text) in _unit_names()


def _split(text: str) -> Words:
    return _words(text) if WORDS.fullmatch(text) and re.search("[a-z]", text) else ()


def _words(text: str) -> Words:
    return tuple(SAME_AS.get(word, word) for word in re.findall(r"\d+|[a-z]+", text) if word != "and")


def _digits(word: str) -> str | int | None:
    return word if word.isdecimal() else _small_numbers().get(word)


def _count(words: Words) -> int | None:
    if len(words) == 1 and words[0].isdecimal():
        return int(words[0])
    spelt = _words(" ".join(cardinal(int(word)) if word.isdecimal() else word for word in words))
    done = group = 0
    for word in spelt:
        if word in SCALES:
            done, group = done + group * SCALES[word], 0
        else:
            group = group * 100 if word == "hundred" else group + _small_numbers().get(word, 0)
    # Any words add up to something. They are a number only if that is how it is said.
    return done + group if _words(cardinal(done + group)) == spelt else None


@cache
def _small_numbers() -> dict[str, int]:
    return {cardinal(number): number for number in (*range(20), *range(20, 100, 10))}


@cache
def _single_parts() -> set[Words]:
    return {_words(english(f"sums.parts.{bottom}", count=1)) for bottom in DENOMINATORS}


@cache
def _unit_names() -> dict[Words, Fraction]:
    sizes = {f"sums.unit.{place}": unit(place) for place in PLACES}
    sizes |= {f"sums.parts.{bottom}": Fraction(1, bottom) for bottom in DENOMINATORS}
    sizes["sums.units"] = Fraction(1)
    return {_words(english(code, count=count)): size for code, size in sizes.items() for count in (1, 2)}
