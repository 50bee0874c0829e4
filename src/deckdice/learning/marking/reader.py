"""Reading a number as a child might write it."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from deckdice.learning.marking.words import as_words, counted_values, in_figures, names_a_unit
from deckdice.learning.moves import LONGEST_ANSWER
from deckdice.wording.languages import ENGLISH, languages, or_english
from deckdice.wording.messages import Refusal
from deckdice.wording.notation import Notation
from deckdice.wording.vocabulary import understood

SIGNS = str.maketrans(
    dict.fromkeys("⁄∕÷\\", "/") | dict.fromkeys("·٫。", ".") | dict.fromkeys("٬،、", ",")
) | str.maketrans(dict.fromkeys("‐‑–−", "-"))
SUPERSCRIPT_NUMERATOR = re.compile(r"[⁰¹²³⁴-⁹]+(?=\s*[/⁄∕／])")
SUBSCRIPT_DENOMINATOR = re.compile(r"[/⁄∕／]\s*[₀-₉]+")
FRACTION = re.compile(r"(?:(\d+)(?: ?[&+_-] ?| ))?(\d+) ?/ ?(\d+)")
# Digits go in threes, in twos and then a three as in India, or in fours as in China.
GROUPS = r"\d{3}(?:\2\d{3})*|(?:\d{2}\2)+\d{3}|\d{4}(?:\2\d{4})*"
GROUPED = re.compile(rf"([1-9]\d{{0,3}}([.,'’ ])(?:{GROUPS}))(?:(?!\2)[.,](\d+))?")
DECIMAL = re.compile(r"(\d*)[.,'’](\d+)|(\d+)")
SPACED_MARK = re.compile(r"(?<=\d) ?([.,]) ?(?=\d)")


class Unreadable(Refusal):
    """Text that is not a number. It is answered with a question, and is never counted as a slip."""


class Reading(NamedTuple):
    value: Fraction
    whole: str = ""  # as written, where the way of writing can show how the child thought
    numerator: str = ""
    denominator: str = ""
    decimals: str = ""


class Writer(NamedTuple):
    """A device's language, and the one in whose notation it shows maths. A child may write in either's."""

    language: str = ENGLISH
    notation: str = ENGLISH

    @property
    def notations(self) -> list[Notation]:
        return [languages()[or_english(code)].notation for code in self]


IN_ENGLISH = Writer()


def read(text: str, writer: Writer = IN_ENGLISH) -> tuple[Reading, ...]:
    """Every way to read the text, likeliest first: `1,234` and `1.234` may be thousands, or decimals."""
    signed = text[: LONGEST_ANSWER + 1]
    for notation in writer.notations if writer != IN_ENGLISH else ():
        # Where · multiplies, it is no decimal point.
        signed = signed.replace(notation.times, "×").replace(notation.divide, "÷")
    plain = _plain(signed)
    if not plain:
        raise Unreadable("sums.read.empty")
    if len(text) > LONGEST_ANSWER:
        raise Unreadable("sums.read.unreadable")
    return _figures(plain) or _words(as_words(plain), writer.language)


def read_decimal(text: str) -> tuple[Reading, ...]:
    """The same for a whole number or a decimal in figures. Anything else has no readings."""
    return _decimals(_plain(text[:LONGEST_ANSWER]))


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
    return (
        SPACED_MARK.sub(r"\1", " ".join(text.split())).removeprefix("=").rstrip(".,!?؟").lstrip("¡¿").strip()
    )


def _plain_character(character: str) -> str:
    category, form = unicodedata.category(character), unicodedata.decomposition(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Cf":  # direction marks and the like, which a keyboard adds unseen
        return ""
    if form.startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character)
    return character if category == "No" else unicodedata.normalize("NFKC", character)


def _words(words: str, language: str) -> tuple[Reading, ...]:
    tried = understood(language) if words else ()
    for each in tried:
        readings = [reading for figures in in_figures(words, each) for reading in _figures(figures)]
        if readings := readings or list(map(Reading, counted_values(words, each))):
            return tuple(readings)
    named = any(names_a_unit(words, each) for each in tried)
    raise Unreadable("sums.read.how_many" if named else "sums.read.unreadable")


def _figures(text: str) -> tuple[Reading, ...]:
    if found := FRACTION.fullmatch(text):
        whole, top, bottom = found.groups("")
        if not int(bottom):
            raise Unreadable("sums.read.zero_denominator")
        return (Reading(int(whole or 0) + Fraction(int(top), int(bottom)), whole, top, bottom),)
    return _decimals(text)


def _decimals(text: str) -> tuple[Reading, ...]:
    readings = []
    if found := GROUPED.fullmatch(text):
        readings.append(_decimal(found[1].replace(found[2], ""), found[3] or ""))
    if found := DECIMAL.fullmatch(text):
        readings.append(_decimal(found[1] or found[3] or "", found[2] or ""))
    return tuple(readings)


def _decimal(whole: str, decimals: str) -> Reading:
    return Reading(Fraction(int(whole + decimals), 10 ** len(decimals)), whole, decimals=decimals)
