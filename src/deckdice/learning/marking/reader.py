"""Reading a number as a child might write it."""

import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from deckdice.learning.moves import LONGEST_ANSWER
from deckdice.wording.catalogue import english
from deckdice.wording.messages import Refusal
from deckdice.wording.number_words import cardinal
from deckdice.wording.numerals import PLACES, unit

SIGNS = str.maketrans(
    dict.fromkeys("⁄∕÷\\", "/") | dict.fromkeys("·٫。", ".") | dict.fromkeys("٬،、", ",")
) | str.maketrans(dict.fromkeys("‐‑–−", "-"))
SUPERSCRIPT_NUMERATOR = re.compile(r"[⁰¹²³⁴-⁹]+(?=\s*[/⁄∕／])")
SUBSCRIPT_DENOMINATOR = re.compile(r"[/⁄∕／]\s*[₀-₉]+")
FRACTION = re.compile(r"(?:(\d+)(?: ?(?:and|[&+_-]) ?| ))?(\d+) ?/ ?(\d+)")
GROUPED = re.compile(r"([1-9]\d{0,2}(?:([, '’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
DECIMAL = re.compile(r"(\d*)[.,](\d+)|(\d+)")
NAMED_PARTS = re.compile(r"(?:(\d+) (?:and )?)?(\d+|an?) ?([a-z][a-z ]*)")
DENOMINATORS = (2, 3, 4, 6, 12)


class Unreadable(Refusal):
    """Text that is not a number. It is answered with a question, and is never counted as a slip."""


class Reading(NamedTuple):
    value: Fraction
    whole: str = ""  # as written, where the way of writing can show how the child thought
    numerator: str = ""
    denominator: str = ""
    decimals: str = ""


def read(text: str) -> tuple[Reading, ...]:
    """Every way to read the text, likeliest first: `1,234` may be a thousand and more, or a decimal."""
    plain = _plain(text[: LONGEST_ANSWER + 1])
    if not plain:
        raise Unreadable("sums.read.empty")
    if len(text) > LONGEST_ANSWER:
        raise Unreadable("sums.read.unreadable")
    if readings := _figures(plain) or _words(plain):
        return readings
    raise Unreadable("sums.read.how_many" if plain in _unit_names() else "sums.read.unreadable")


def with_space(reading: Reading) -> list[Reading]:
    """The mixed numbers that a fraction such as `71/2` would be, had a space gone missing."""
    if reading.whole or not reading.denominator:
        return []
    top, bottom = reading.numerator, int(reading.denominator)
    splits = [(top[:at], top[at:]) for at in range(1, len(top)) if top[at] != "0"]
    return [
        Reading(int(whole) + Fraction(int(part), bottom), whole, part, reading.denominator)
        for whole, part in splits
        if int(part) < bottom
    ]


def _plain(text: str) -> str:
    # Unicode's own normal form would run 7½ together as 71/2 and 7² as 72, so those are seen to first.
    text = SUPERSCRIPT_NUMERATOR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = SUBSCRIPT_DENOMINATOR.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = "".join(map(_plain_character, text)).translate(SIGNS).casefold()
    return " ".join(text.split()).removeprefix("=").rstrip(".!?").strip()


def _plain_character(character: str) -> str:
    category, form = unicodedata.category(character), unicodedata.decomposition(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Cf":  # direction marks and the like, which a keyboard adds unseen
        return ""
    if form.startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character)
    return character if category == "No" else unicodedata.normalize("NFKC", character)


def _figures(text: str) -> tuple[Reading, ...]:
    if found := FRACTION.fullmatch(text):
        whole, top, bottom = found.groups("")
        if not int(bottom):
            raise Unreadable("sums.read.zero_denominator")
        return (Reading(int(whole or 0) + Fraction(int(top), int(bottom)), whole, top, bottom),)
    readings = []
    if found := GROUPED.fullmatch(text):
        readings.append(_decimal(found[1].replace(found[2], ""), found[3] or ""))
    if found := DECIMAL.fullmatch(text):
        readings.append(_decimal(found[1] or found[3] or "", found[2] or ""))
    return tuple(readings)


def _decimal(whole: str, decimals: str) -> Reading:
    return Reading(Fraction(int(whole + decimals), 10 ** len(decimals)), whole, decimals=decimals)


def _words(text: str) -> tuple[Reading, ...]:
    """`7 hundreds`, `seventy`, `7 and a half`."""
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
    pattern, numbers = _number_names()
    text = pattern.sub(lambda found: str(numbers[found[0]]), text)
    if text.isdecimal():
        return (_decimal(text, ""),)
    found = NAMED_PARTS.fullmatch("1 half" if text == "half" else text)
    if not found or found[3] not in _unit_names():
        return ()
    size = _unit_names()[found[3]]
    if found[1] and size >= 1:
        return ()
    count = int(found[2]) if found[2].isdecimal() else 1
    return (Reading(int(found[1] or 0) + count * size),)


@cache
def _number_names() -> tuple[re.Pattern[str], dict[str, int]]:
    numbers = {cardinal(number).replace("-", " "): number for number in range(100)}
    names = "|".join(sorted(numbers, key=len, reverse=True))
    # After a count, "one" and "ten" name a column: "1 ten", "seven ten thousands".
    counts = "".join(rf"(?<!\b{cardinal(digit)} )" for digit in range(1, 10))
    return re.compile(rf"(?<!\d )(?<!\d){counts}\b(?:{names})\b"), numbers


@cache
def _unit_names() -> dict[str, Fraction]:
    sizes = {f"sums.unit.{place}": unit(place) for place in PLACES}
    sizes |= {f"sums.parts.{bottom}": Fraction(1, bottom) for bottom in DENOMINATORS}
    sizes["sums.units"] = Fraction(1)
    return {english(code, count=count): size for code, size in sizes.items() for count in (1, 2)}
