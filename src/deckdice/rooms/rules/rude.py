"""Spotting a doubtful name: one that may be rude, or may pass for the teacher or a computer player.

Each word is judged whole and by itself, so that Cassie, Dickson and Ana L pass. A mistake costs little:
the pupil still joins, and the teacher can allow the name.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from deckdice.rooms.rules.names import COMPUTERS


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Real names that the borrowed word list would turn away.
REAL_NAMES = _set(
    "arian aryan cumming cummings dong frigg gae gai gaylord guido hebe hellman hoare horemans kum kummer "
    "lech len massa maxi nimrod oral paddy pollock poon seaman shi shota titi uzi wang woody yury"
)
# These pass unless they are dressed up, as in Big Willy.
TWO_MEANINGS = _set("fanny gay willy")
# These must also be beside another name, as in Ali Butt, Wee Ling and Bum-soo.
PARTS_OF_NAMES = _set("bum butt wee")
PLAYGROUND = _set(
    "bollocks booger dumb fatso fatty idiot loser minger nonce poo poopy smelly snot stinky stinks sucks"
)
# What a rude word is dressed up with. Each is harmless alone.
TRIMMINGS = _set(
    "bag big boy brain breath cheek crack eater face girl hair hairy hat head hole is king licker lord man "
    "mister mr mrs my pants queen sniffer super the ur wipe you your"
)
ADULTS = _set("admin administrator computer headmaster headteacher host moderator principal teacher")
TITLES = _set("miss mr mrs ms mx sir")
NEVER_INNOCENT = re.compile(r"f+u+c+k|b+i+t+c+h|nigger|wanker|penis|vagina|a(?:ss|rse)hole|bollock|^shit[ht]")
DISGUISES = str.maketrans("013457@$!аеіорсух", "oieastasiaeiopcyx")  # digits, signs, Cyrillic look-alikes
WORD = re.compile(r"[^\W\d_]+(?:\*+[^\W\d_]+)*")  # stars may stand for letters inside it


def is_rude(name: str) -> bool:
    """Whether the name is doubtful in any of these ways."""
    return any(_offends(words) or _pretends(words) for words in _readings(name))


def _readings(name: str) -> Iterator[list[str]]:
    """Its words as typed, and with each way of hiding one undone."""
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", name) if unicodedata.category(c) not in ("Mn", "Cf")
    )
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain)
    for text in {plain.lower(), parted.lower()}:
        for undisguised in {text, text.translate(DISGUISES)}:
            spaced = " ".join(WORD.findall(undisguised))
            spelt = re.sub(r"(?<=\b\w) (?=\w\b)", "", spaced)  # s h i t
            for reading in {spelt, *(re.sub(r"(\w)\1{2,}", kept, spelt) for kept in (r"\1", r"\1\1"))}:
                yield reading.split()


def _offends(words: list[str]) -> bool:
    present = set(words)
    if len(words) > 1 and " ".join(words) in _rude_words():  # listed as a phrase
        return True
    if present & TRIMMINGS and present & (TWO_MEANINGS | PARTS_OF_NAMES):
        return True
    return bool(present and present <= PARTS_OF_NAMES) or any(map(_is_rude_word, present))


def _is_rude_word(word: str) -> bool:
    if "*" in word:
        return any(map(re.compile(word.replace("*", ".")).fullmatch, _rude_words()))
    if word in REAL_NAMES or word in TWO_MEANINGS or word in PARTS_OF_NAMES:
        return False
    return word in _rude_words() or bool(NEVER_INNOCENT.search(word) or _compound().fullmatch(word))


def _pretends(words: list[str]) -> bool:
    bare = {word for word in words if word not in TRIMMINGS}
    computers = {name.lower() for name in COMPUTERS}
    return bool(bare & ADULTS or set(words[:1]) & TITLES or (bare and bare <= computers))


@cache
def _rude_words() -> frozenset[str]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text(encoding="utf-8")
    lines = listed.lower().splitlines()
    words = {re.sub(r"[\W_]", "", line) for line in lines} | {line for line in lines if " " in line}
    return frozenset((words | PLAYGROUND) - REAL_NAMES)


@cache
def _compound() -> re.Pattern[str]:
    """A word made of nothing but rude words and trimmings: bumface, poopoo, mrfarts."""
    rude = "|".join(word for word in _rude_words() | PARTS_OF_NAMES if len(word) > 2)
    trimming = "|".join(word for word in TRIMMINGS if word not in ("is", "ur"))
    return re.compile(f"(?:{trimming})*(?:{rude}){{1,3}}s?(?:(?:{trimming})s?)*")
