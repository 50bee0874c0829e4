"""A sheet that a game offers, and the way from its settings to a PDF."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from deckdice.printables import fonts
from deckdice.printables.pad import Pad
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import ENGLISH, files_of
from deckdice.wording.messages import Refusal

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = get_args(Paper)

Settings = TypeVar("Settings", bound=Struct)


@dataclass(frozen=True)
class Sheet(Generic[Settings]):
    """Each field of its settings has a default, and a description that is the help for its flag."""

    name: str
    settings_type: type[Settings]
    draw: Callable[[Pad, Settings], None]


def render(
    sheets: Mapping[str, Sheet[Any]], name: str, paper: str, given: Mapping[str, Any], language: str = ENGLISH
) -> bytes:
    """Make a PDF, or raise `Refusal`. This is slow work: keep it off an event loop."""
    if name not in sheets:
        raise Refusal("print.no_sheet", sheets=", ".join(sheets))
    if paper not in PAPERS:
        raise Refusal("print.no_paper", papers=", ".join(PAPERS))
    settings = _read_settings(sheets[name], given, sheets.values())
    words = catalogue(language if can_be_printed(language) else ENGLISH)
    pad = Pad(paper, words.say(f"print.title.{name}"), words)
    sheets[name].draw(pad, settings)
    return pad.finish()


def can_be_printed(language: str) -> bool:
    """Whether it has wording for sheets, all in letters that the fonts have. If not, they are in English."""
    letters = letters_of(language)
    return bool(letters) and all(map(fonts.font_for, letters))


def letters_of(language: str) -> str:
    """Those in the wording of its sheets."""
    texts = (file.read_text(encoding="utf-8") for file in files_of(language) if file.stem == "sheets")
    return "".join(filter(str.isalpha, set(re.sub(r"(?m)^#.*", "", "\n".join(texts)))))


def _read_settings(
    sheet: Sheet[Settings], given: Mapping[str, Any], every: Collection[Sheet[Any]]
) -> Settings:
    """Values may be the strings of a query. Other sheets' settings are ignored, so one set serves all."""
    known = {name for each in every for name in each.settings_type.__struct_fields__}
    if unknown := sorted(given.keys() - known):
        raise Refusal("print.no_setting", name=unknown[0][:40])
    try:
        return msgspec.convert(given, sheet.settings_type, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("print.bad_settings", detail=str(error)[:200]) from None
