"""A sheet that a game offers, and the way from its settings to a PDF."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from deckdice.printables.pad import Pad
from deckdice.wording.catalogue import english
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


def render(sheets: Mapping[str, Sheet[Any]], name: str, paper: str, given: Mapping[str, Any]) -> bytes:
    """Make a PDF, or raise `Refusal`. This is slow work: keep it off an event loop."""
    if name not in sheets:
        raise Refusal("print.no_sheet", sheets=", ".join(sheets))
    if paper not in PAPERS:
        raise Refusal("print.no_paper", papers=", ".join(PAPERS))
    settings = _read_settings(sheets[name], given, sheets.values())
    pad = Pad(paper, english(f"print.title.{name}"))
    sheets[name].draw(pad, settings)
    return pad.finish()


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
