"""Wording. Everything said to a player is a code in the catalogue, which the client shares."""

import json
from functools import cache
from importlib.resources import files

from msgspec import Struct


class Message(Struct, frozen=True):
    """English text, beside the code and values from which a client can say it in another language."""

    code: str
    message: str
    values: dict[str, str | int]

    def __str__(self) -> str:
        return self.message


@cache
def catalogue() -> dict[str, str]:
    wording: dict[str, str] = json.loads((files("deckdice") / "locales/en.json").read_text(encoding="utf-8"))
    return wording


def say(code: str, /, **values: str | int) -> Message:
    """Fill in an entry. With `count=1`, its singular form `<code>.one` is used if there is one."""
    wording = catalogue()
    template = wording.get(f"{code}.one") if values.get("count") == 1 else None
    return Message(code, (template or wording[code]).format_map(values), values)


class Refusal(Exception):
    """A request that is turned down, with a reason that a player can read."""

    def __init__(self, code: str, /, **values: str | int) -> None:
        self.reason = say(code, **values)
        super().__init__(self.reason.message)
