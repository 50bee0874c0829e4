"""Putting messages into words, from the Fluent files that the client uses too."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from deckdice.wording.languages import ENGLISH, check_language, files_of, languages
from deckdice.wording.messages import Message, Value
from deckdice.wording.notation import left_to_right

log = logging.getLogger(__name__)

LONGEST_COUNT = 10**15  # Fluent's formatting of numbers fails far above this
ENTRY = re.compile(r"^([a-z][\w-]*) *=", re.MULTILINE)


def entry_id(code: str) -> str:
    """Fluent allows no dots in a name, so the entry for `room.not_found` is `room-not_found`."""
    return code.replace(".", "-")


class Catalogue:
    """One language's wording. Parsing is slow, so each file waits until it is needed."""

    def __init__(self, code: str) -> None:
        self.code, self.language = code, languages()[code]
        self.right_to_left = self.language.direction == "rtl"
        # English lends its plurals to a language that has none listed.
        self._bundle = FluentBundle([code, ENGLISH], use_isolating=self.right_to_left)
        self._files = {name: file for file in files_of(code) for name in ENTRY.findall(_text_of(file))}
        self._parsed: set[Path] = set()

    def has(self, code: str) -> bool:
        """Whether the language has an entry of its own."""
        return entry_id(code) in self._files

    def say(self, code: str, /, **values: Value) -> str:
        """For text that is shown on the spot, as on a sheet or in a terminal."""
        return self.word(Message(code, **values))

    def word(self, message: Message) -> str:
        return self._in_order(self._format(message))

    def listed(self, code: str) -> list[str]:
        """An entry that is words with commas between them, for reading what people type."""
        words = self._format(Message(code)).replace("\n", " ").split(",")
        return [word.strip() for word in words if word.strip()]

    def maths(self, text: str) -> str:
        """Maths that stands alone, in the language's notation."""
        return self._in_order(self.language.notation.value(text))

    def parse_all(self) -> None:
        for file in set(self._files.values()):
            self._parse(file)

    def _in_order(self, text: str) -> str:
        return left_to_right(text) if self.right_to_left else text

    def _format(self, message: Message, form: str = "") -> str:
        """A gap in the catalogue is logged, and never stops a game."""
        entry = self._entry(message.code)
        text: object = message.code
        errors: list[Exception] = [KeyError(message.code)]
        if entry and (pattern := entry.attributes[form] if form else entry.value):
            text, errors = self._bundle.format_pattern(pattern, self._filled(message))
        if errors:
            log.error("The %s wording for %s is missing, or does not fit its values", self.code, message.code)
            if self.code != ENGLISH:
                return in_english(message)
        return str(text)

    def _filled(self, message: Message) -> dict[str, object]:
        filled: dict[str, object] = {}
        for name, value in message.values.items():
            if isinstance(value, Message):
                inner = self._entry(value.code)
                filled |= {
                    f"{name}-{form}": self._format(value, form) for form in getattr(inner, "attributes", ())
                }
                filled[name] = self._format(value)
            elif isinstance(value, str) or abs(value) > LONGEST_COUNT:
                filled[name] = value if name == "name" else self.language.notation.value(str(value))
            else:
                filled[name] = fluent_number(value, useGrouping=False)  # port 8000, not 8,000
        return filled

    def _entry(self, code: str) -> Any:
        name = entry_id(code)
        if name not in self._files:
            return None
        self._parse(self._files[name])
        return self._bundle.get_message(name) if self._bundle.has_message(name) else None

    def _parse(self, file: Path) -> None:
        if file not in self._parsed:
            self._bundle.add_resource(FluentResource(self.language.notation.written(_text_of(file))))
            self._parsed.add(file)


def _text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache
def catalogue(language: str) -> Catalogue:
    """Raises `Refusal` for a code that is no language's."""
    return Catalogue(check_language(language))


@lru_cache(maxsize=4096)
def in_english(message: Message) -> str:
    return catalogue(ENGLISH).word(message)


def english(code: str, /, **values: Value) -> str:
    return in_english(Message(code, **values))
