"""The language of the computer that the window is on."""

import os
import plistlib
import re
import sys
import textwrap
from contextlib import suppress
from functools import cache
from pathlib import Path

from deckdice.wording.catalogue import Catalogue, catalogue
from deckdice.wording.languages import ENGLISH, languages

MAC_SETTINGS = "Library/Preferences/.GlobalPreferences.plist"
LETTERS_TO_A_LINE = 42
FROM_THE_LEFT, FROM_THE_RIGHT, END = "\u202a", "\u202b", "\u202c"
# Windows draws isolates as boxes. What they hold here is an address, a path or a flag.
EMBEDDINGS = str.maketrans("\u2066\u2068\u2069", FROM_THE_LEFT * 2 + END)


@cache
def words() -> Catalogue:
    return catalogue(first_drawable(_preferred(), sys.platform))


def first_drawable(tags: list[str], platform: str) -> str:
    """Only on Windows and macOS does Tk join letters and write from the right."""
    drawable = {
        code.lower(): code
        for code, each in languages().items()
        if each.direction == "ltr" or platform in ("win32", "darwin")
    }
    for tag in tags:
        parts = re.split(r"[-_.@]", tag.lower())
        for length in range(len(parts), 0, -1):
            if code := drawable.get("-".join(parts[:length])):
                return code
    return ENGLISH


def for_tk(text: str) -> str:
    """Tk starts each line that it draws from the left, so right-to-left ones are broken and marked here."""
    if not words().right_to_left:
        return text
    lines = [
        line
        for paragraph in text.translate(EMBEDDINGS).splitlines()
        for line in textwrap.wrap(
            paragraph, LETTERS_TO_A_LINE, break_long_words=False, break_on_hyphens=False
        )
    ]
    return "\n".join(f"{FROM_THE_RIGHT}{line}{END}" for line in lines)


def _preferred() -> list[str]:
    """Tags such as `fr-CA` or `pl_PL.UTF-8`, best first. A double-click sets `LANG` only on Linux."""
    if chosen := os.environ.get("LANGUAGE"):
        return chosen.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError):
            return list(plistlib.loads((Path.home() / MAC_SETTINGS).read_bytes())["AppleLanguages"])
    return [next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")]
