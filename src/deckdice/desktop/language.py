"""The language of the computer that the window is on."""

import os
import plistlib
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from deckdice.wording.catalogue import Catalogue, catalogue
from deckdice.wording.languages import ENGLISH, languages

MAC_SETTINGS = "Library/Preferences/.GlobalPreferences.plist"


@cache
def words() -> Catalogue:
    return catalogue(first_drawable(_preferred()))


def first_drawable(tags: list[str]) -> str:
    """Tk puts right-to-left words in the wrong order, and on Linux it does not join their letters."""
    drawable = {code.lower(): code for code, each in languages().items() if each.direction == "ltr"}
    for tag in tags:
        parts = re.split(r"[-_.@]", tag.lower())
        for length in range(len(parts), 0, -1):
            if code := drawable.get("-".join(parts[:length])):
                return code
    return ENGLISH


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
