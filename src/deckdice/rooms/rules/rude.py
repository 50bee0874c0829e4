"""Spotting a name that should be kept off the projector.

Only whole words are matched, so that Cassie and Dickson pass. A mistake costs little: the pupil still
joins, under a generated name that the teacher can change.
"""

import re
import unicodedata
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

# Real given and family names that the borrowed word list would turn away.
REAL_NAMES = (
    "arian aryan dong fanny gae gai gay gaylord guido hebe len massa maxi paddy pollock shota titi wang "
    "willy woody yury"
)
PLAYGROUND = "bollocks bum bumhole butt butthead idiot loser poo poohead poopy poopyhead pooface wee"
NEVER_INNOCENT = re.compile(r"f+u+c+k|b+i+t+c+h|nigger|wanker|penis|vagina|a(?:ss|rse)hole|bollock|^shit[ht]")
DISGUISES = str.maketrans("013457@$!аеорсух", "oieastasiaeopcyx")  # digits, signs, Cyrillic look-alikes


@cache
def _words() -> frozenset[str]:
    listed = distribution("better-profanity").locate_file("better_profanity/profanity_wordlist.txt")
    words = {
        re.sub(r"[\W_]", "", line.lower())
        for line in Path(str(listed)).read_text(encoding="utf-8").splitlines()
    }
    return frozenset((words | set(PLAYGROUND.split())) - set(REAL_NAMES.split()))


def is_rude(name: str) -> bool:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()
    for reading in (spaced, spaced.translate(DISGUISES)):
        words = re.findall(r"[^\W\d_]+", reading)
        for word in (*words, "".join(words)):
            unstretched = {re.sub(r"(.)\1{2,}", letters, word) for letters in (r"\1", r"\1\1")}
            if NEVER_INNOCENT.search(word) or _words() & {word, *unstretched}:
                return True
    return False
