"""Spotting a doubtful name: one that may be rude, or may pass for the teacher or a computer player.

Each word is judged whole and by itself, so that Cassie, Dickson and Ana L pass. Every language's
`doubtful.ftl` applies to every name, since the whole class reads it. A mistake costs little: the pupil still
joins, and the teacher can allow the name.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Literal

from deckdice.rooms.rules.names import COMPUTERS
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.phrases import is_unspaced, key_of, unaccented

WordList = Literal["rude", "adults", "titles", "real_names", "two_meanings", "parts_of_names"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# What a rude word is dressed up with. Each is harmless alone.
TRIMMINGS = _set(
    "bag big boy brain breath cheek crack eater face girl hair hairy hat head hole is king licker lord man "
    "mister mr mrs my pants queen sniffer super the ur wipe you your"
)
NEVER_INNOCENT = re.compile(r"f+u+c+k|b+i+t+c+h|nigger|wanker|penis|vagina|a(?:ss|rse)hole|bollock|^shit[ht]")
DISGUISES = str.maketrans("013457@$!аеіорсух", "oieastasiaeiopcyx")  # digits, signs, Cyrillic look-alikes
IN_CYRILLIC = str.maketrans("03aeikopcyx", "озаеікорсух")  # and the other way
INNER_APOSTROPHE = re.compile(r"(?<=[^\W\d_a-zA-Z])['’ʼ]")  # it parts O'Neil, but not комп’ютер
WORD = re.compile(r"[^\W\d_]+(?:\*+[^\W\d_]+)*")  # stars may stand for letters inside it


def is_rude(name: str) -> bool:
    """Whether the name is doubtful in any of these ways."""
    plain = unaccented(INNER_APOSTROPHE.sub("", name))
    if _hides_a_word(plain.lower()):
        return True
    return any(_offends(words) or _pretends(words) for words in _readings(plain))


def _hides_a_word(text: str) -> bool:
    """For words that spaces do not mark off, and those that are spelt with a digit, as 7mar is."""
    listed = _listed("rude") | _listed("adults")
    if any(word in listed for word in re.findall(r"\w*\d\w*", text)):
        return True
    run = "".join(letter for letter in text if is_unspaced(letter) and letter.isalpha())
    return bool(run) and run not in _listed("real_names") and any(word in run for word in listed)


def _readings(plain: str) -> Iterator[list[str]]:
    """Its words as typed, and with each way of hiding one undone."""
    parted = "".join(f" {b}" if a.islower() and b.isupper() else b for a, b in pairwise(f" {plain}"))
    for text in {plain.lower(), parted.lower()}:
        for undisguised in {text, text.translate(DISGUISES), text.translate(IN_CYRILLIC)}:
            spaced = " ".join(WORD.findall(undisguised))
            spelt = re.sub(r"(?<=\b\w) (?=\w\b)", "", spaced)  # s h i t
            for reading in {spelt, *(re.sub(r"(\w)\1{2,}", kept, spelt) for kept in (r"\1", r"\1\1"))}:
                yield reading.split()


def _offends(words: list[str]) -> bool:
    present, parts = set(words), _listed("parts_of_names")
    if len(words) > 1 and " ".join(words) in _rude_words():  # listed as a phrase
        return True
    if present & TRIMMINGS and present & (_listed("two_meanings") | parts):
        return True
    return bool(present and present <= parts) or any(map(_is_rude_word, present))


def _is_rude_word(word: str) -> bool:
    if "*" in word:
        return any(map(re.compile(word.replace("*", ".")).fullmatch, _rude_words()))
    if word in _listed("real_names") or word in _listed("two_meanings") or word in _listed("parts_of_names"):
        return False
    return word in _rude_words() or bool(NEVER_INNOCENT.search(word) or _compound().fullmatch(word))


def _pretends(words: list[str]) -> bool:
    bare = {word for word in words if word not in TRIMMINGS}
    computers = {name.lower() for name in COMPUTERS}
    return bool(
        bare & _listed("adults") or set(words[:1]) & _listed("titles") or (bare and bare <= computers)
    )


@cache
def _listed(kind: WordList) -> frozenset[str]:
    return frozenset(
        key_of(word) for code in languages() for word in catalogue(code).listed(f"doubtful.{kind}")
    )


@cache
def _rude_words() -> frozenset[str]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text(encoding="utf-8")
    lines = listed.lower().splitlines()
    words = {re.sub(r"[\W_]", "", line) for line in lines} | {line for line in lines if " " in line}
    return frozenset((words | _listed("rude")) - _listed("real_names"))


@cache
def _compound() -> re.Pattern[str]:
    """A word made of nothing but rude words and trimmings: bumface, poopoo, mrfarts."""
    rude = "|".join(word for word in _rude_words() | _listed("parts_of_names") if len(word) > 2)
    trimming = "|".join(word for word in TRIMMINGS if word not in ("is", "ur"))
    return re.compile(f"(?:{trimming})*(?:{rude}){{1,3}}s?(?:(?:{trimming})s?)*")
