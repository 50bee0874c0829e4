from typing import Annotated

from msgspec import Meta, Struct

from deckdice.printables.pad import Pad
from deckdice.printables.sheets import Sheet


class SevenSettings(Struct, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=20, description="Lines to write rolls on.")] = 6


def draw(pad: Pad, settings: SevenSettings) -> None:
    pad.page()
    pad.heading(pad.title)
    pad.numbered([pad.say("seven.line")] * settings.turns)


SHEET = Sheet("seven", SevenSettings, draw)
