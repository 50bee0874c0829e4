"""A score sheet with a column for each player, so that every total is a column addition."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from deckdice.class_lists.reader import MOST_CHARACTERS, read_names
from deckdice.class_lists.spelling import all_distinct
from deckdice.printables.fonts import can_print
from deckdice.printables.pad import GREY, TINT, WIDTH, Pad
from deckdice.wording.messages import Refusal

MOST_COLUMNS = 6
LABELS = 30.0
HEADING, NAMES = 9.0, 12.0
LOWEST_ROW, HIGHEST_ROW = 9.5, 13.0
GAP = 7.0
MOST_PLAYERS = 30
LONGEST_NAME = 40


class ScoreSheetSettings(Struct, frozen=True):
    players: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None,
        Meta(description="How many play. Four, unless they are named."),
    ] = None
    # As typed or pasted. A blank line is left to write on.
    names: Annotated[
        str,
        Meta(max_length=MOST_CHARACTERS, description="A player's name, or a whole list. It can be repeated."),
    ] = ""
    rounds: Annotated[
        Annotated[int, Meta(ge=1, le=10)] | None,
        Meta(description="1 to 10. The game's usual number, unless given."),
    ] = None

    def roster(self, most: int = MOST_PLAYERS) -> list[str]:
        """A name, perhaps empty, for each player."""
        names = listed(self.names)
        count = max(len(names), self.players or (2 if names else 4))
        if count > most:
            raise Refusal("print.too_many_players", most=most)
        return names + [""] * (count - len(names))


def listed(pasted: str) -> list[str]:
    names = read_names(pasted, LONGEST_NAME)
    if any(len(name) > LONGEST_NAME for name in names):
        raise Refusal("print.long_name", most=LONGEST_NAME)
    return all_distinct(names)


def unprintable(names: Sequence[str]) -> list[str]:
    """Those that the font cannot spell. Each gets a line to write on."""
    return [name for name in names if not can_print(name)]


def least_height(rounds: int) -> float:
    return HEADING + NAMES + (2 * rounds - 1) * LOWEST_ROW


def draw(pad: Pad, names: Sequence[str], rounds: int) -> None:
    rows = _rows(pad, rounds)
    tables = -(-len(names) // MOST_COLUMNS)
    columns = -(-len(names) // tables)
    for start in range(0, len(names), columns):
        if not pad.fits(least_height(rounds)):
            pad.page()
        pad.heading(pad.say("print.scores.title"), 15)
        room = (pad.bottom - pad.y - NAMES) / len(rows)
        height = min(room, HIGHEST_ROW if tables == 1 else LOWEST_ROW + 1)
        _table(pad, names[start : start + columns], rows, height)
        pad.y += GAP


def _rows(pad: Pad, rounds: int) -> list[tuple[str, bool]]:
    """Each row's label, and whether it is a total."""
    rows = []
    for number in range(1, rounds + 1):
        rows.append((pad.say("print.round", number=number), False))
        if number > 1:
            rows.append((pad.say("print.scores.final" if number == rounds else "print.scores.so_far"), True))
    return rows


def _table(pad: Pad, names: Sequence[str], rows: list[tuple[str, bool]], height: float) -> None:
    top, width = pad.y, (WIDTH - LABELS) / len(names)
    pad.label(pad.left + 2.5, top + NAMES / 2, pad.say("print.name"), 11, within=LABELS - 5)
    pad.y += NAMES
    for label, is_total in rows:
        pad.box(pad.left, pad.y, WIDTH, height, 0.2, ink=GREY, fill=TINT if is_total else None)
        pad.label(pad.left + 2.5, pad.y + height / 2, label, 11, bold=is_total, within=LABELS - 5)
        pad.y += height
    for column, name in enumerate(names):
        x = pad.left + LABELS + column * width
        pad.line(pad.mirrored(x), top, pad.mirrored(x), pad.y, 0.3)
        pad.name(x + 2, top + NAMES / 2, width - 4, name, 13, "centre")
    pad.line(pad.left, top + NAMES, pad.right, top + NAMES, 0.5)
    pad.box(pad.left, top, WIDTH, pad.y - top, 0.5)
