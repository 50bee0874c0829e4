"""Putting messages into English, from the Fluent files that the client uses too."""

import logging
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from deckdice.wording.messages import Message, Value

log = logging.getLogger(__name__)

PACKAGE = Path(__file__).parents[1]
LONGEST_COUNT = 10**15  # Fluent's formatting of numbers fails far above this


def english_files() -> list[Path]:
    return sorted([*PACKAGE.glob("wording/en/*.ftl"), *PACKAGE.glob("games/*/wording/*.ftl")])


def entry_id(code: str) -> str:
    """Fluent allows no dots in a name, so the entry for `room.not_found` is `room-not_found`."""
    return code.replace(".", "-")


@cache
def bundle() -> FluentBundle:
    english = FluentBundle(["en"], use_isolating=False)
    for file in english_files():
        english.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return english


def has_wording(code: str) -> bool:
    return bundle().has_message(entry_id(code))


@lru_cache(maxsize=4096)
def in_english(message: Message) -> str:
    """A gap in the catalogue is logged, and never stops a game."""
    pattern = bundle().get_message(entry_id(message.code)).value if has_wording(message.code) else None
    if pattern is None:
        log.error("There is no wording for %s", message.code)
        return message.code
    values = {name: _filled(value) for name, value in message.values.items()}
    text, errors = bundle().format_pattern(pattern, values)
    if errors:
        log.error("The wording for %s does not fit its values", message.code)
    return str(text)


def english(code: str, /, **values: Value) -> str:
    """For text that is shown on the spot, as on a sheet or in a terminal."""
    return in_english(Message(code, **values))


def _filled(value: Value) -> object:
    if isinstance(value, Message):
        return in_english(value)
    if isinstance(value, str) or abs(value) > LONGEST_COUNT:
        return str(value)
    return fluent_number(value, useGrouping=False)  # port 8000, not 8,000
