"""A score sheet with a column for each player, so that every total is a column addition."""

from collections.abc import Sequence

from deckdice.messages import say
from deckdice.printables.pad import GREY, TINT, WIDTH, Pad

MOST_COLUMNS = 6
LABELS = 30.0
HEADING, NAMES = 9.0, 12.0
LOWEST_ROW, HIGHEST_ROW = 9.5, 13.0
GAP = 7.0


def draw(pad: Pad, names: Sequence[str], rounds: int) -> None:
    rows = _rows(rounds)
    tables = -(-len(names) // MOST_COLUMNS)
    columns = -(-len(names) // tables)
    for start in range(0, len(names), columns):
        if not pad.fits(HEADING + NAMES + len(rows) * LOWEST_ROW):
            pad.page()
        pad.heading(say("print.scores.title").message, 15)
        room = (pad.bottom - pad.y - NAMES) / len(rows)
        height = min(room, HIGHEST_ROW if tables == 1 else LOWEST_ROW + 1)
        _table(pad, names[start : start + columns], rows, height)
        pad.y += GAP


def _rows(rounds: int) -> list[tuple[str, bool]]:
    """Each row's label, and whether it is a total."""
    rows = []
    for number in range(1, rounds + 1):
        rows.append((say("print.round", number=number).message, False))
        if number > 1:
            rows.append(
                (say("print.scores.final" if number == rounds else "print.scores.so_far").message, True)
            )
    return rows


def _table(pad: Pad, names: Sequence[str], rows: list[tuple[str, bool]], height: float) -> None:
    top, width = pad.y, (WIDTH - LABELS) / len(names)
    pad.text(pad.left + 2.5, top + NAMES / 2, say("print.name").message, 11, within=LABELS - 5)
    pad.y += NAMES
    for label, is_total in rows:
        pad.box(pad.left, pad.y, WIDTH, height, 0.2, ink=GREY, fill=TINT if is_total else None)
        pad.text(pad.left + 2.5, pad.y + height / 2, label, 11, bold=is_total, within=LABELS - 5)
        pad.y += height
    for column, name in enumerate(names):
        x = pad.left + LABELS + column * width
        pad.line(x, top, x, pad.y, 0.3)
        pad.name(x + 2, top + NAMES / 2, width - 4, name, 13, "centre")
    pad.line(pad.left, top + NAMES, pad.right, top + NAMES, 0.5)
    pad.box(pad.left, top, WIDTH, pad.y - top, 0.5)
