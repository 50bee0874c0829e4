"""The languages, which are the folders here that have a `language.json`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from deckdice.wording.messages import Refusal
from deckdice.wording.notation import Notation

FOLDER = Path(__file__).parent
ENGLISH = "en"

# What is stored may go to a server with other languages, so an unknown code is taken, and passed over.
LanguageCode = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z-]{0,12}$")]


class Language(msgspec.Struct, frozen=True):
    name: str  # as its own speakers write it
    direction: Literal["ltr", "rtl"]
    notation: Notation


@cache
def languages() -> dict[str, Language]:
    """By code, with English first."""
    files = sorted(FOLDER.glob("*/language.json"), key=lambda file: (file.parent.name != ENGLISH, file))
    return {file.parent.name: msgspec.json.decode(file.read_bytes(), type=Language) for file in files}


def or_english(code: str) -> str:
    return code if code in languages() else ENGLISH


def check_language(code: str) -> str:
    if code not in languages():
        raise Refusal("language.unknown", languages=", ".join(languages()))
    return code


def files_of(code: str) -> list[Path]:
    """A language's Fluent files. A game keeps its English in its own folder."""
    games = FOLDER.parent.glob("games/*/wording/*.ftl") if code == ENGLISH else []
    return sorted([*(FOLDER / code).rglob("*.ftl"), *games])
