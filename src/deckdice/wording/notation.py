"""Maths as a school writes it. The games and their catalogues write `0.5 × 4 ÷ 2`, and it is changed last."""

import re

from msgspec import Struct

DECIMAL = re.compile(r"(?<![\d.])(\d+)\.(\d+)(?!\.?\d)")  # and not a piece of 192.168.0.1
ONLY_MATHS = re.compile(r"[\d\s.,+−×÷·:*=^!?/%()-]+")

_NUMBER = r"\d+(?:[.,\u202f]\d+)*"
_BARE = r"(?:[^\w\u2066-\u2069]|\d)*"
_ISOLATED = rf"[\u2066\u2068]{_BARE}\u2069"
_TERM = rf"(?:{_ISOLATED}|\(*−?{_NUMBER}[%!)]*)"
_WORKING = re.compile(rf"{_TERM}(?:(?: ?[+−×÷·=^/] ?| : | (?=\d+/)){_TERM})*")
_SAFE = re.compile(rf"{_ISOLATED}|{_NUMBER}[!)]*|\({_NUMBER}")
_STOP_AFTER_NUMBER = re.compile(r"(.\d\u2069*)\.(?=[\s\u2069]|$)")  # not a step's, which opens its line


class Notation(Struct, frozen=True):
    point: str
    thousands: str
    times: str
    divide: str

    def written(self, text: str) -> str:
        signed = text.replace("×", self.times).replace("÷", self.divide)
        return DECIMAL.sub(rf"\1{self.point}\2", signed)

    def value(self, text: str) -> str:
        """The same for a message's value, unless it is more than maths, and so is somebody's own words."""
        if not ONLY_MATHS.fullmatch(text):
            return text
        listed = self.point == "," and DECIMAL.search(text)
        return self.written(text.replace(", ", "; ") if listed else text)


def left_to_right(text: str) -> str:
    """Marks the working in right-to-left text, where 9 − 3 would otherwise show as 3 − 9, and "5." as .5."""
    marked = _WORKING.sub(lambda run: run[0] if _SAFE.fullmatch(run[0]) else f"\u2066{run[0]}\u2069", text)
    return _STOP_AFTER_NUMBER.sub("\\1\u00a0.", marked)
