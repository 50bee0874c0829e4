"""The Nasty Game's rules and score sheet, and a board for each player."""

from typing import Annotated

from msgspec import Meta

from deckdice.games.nasty.options import Decimals, Die, Goal, NastyOptions, PassLimit, Squares, Style, Target
from deckdice.printables import score_sheet
from deckdice.printables.pad import BLACK, GREY, RULE, TINT, WHITE, WIDTH, Pad
from deckdice.printables.score_sheet import ScoreSheetSettings
from deckdice.printables.sheets import Sheet
from deckdice.wording.catalogue import english, in_english
from deckdice.wording.numerals import decimal, worth
from deckdice.wording.places import heading

LABELS = 24.0
NAME, HEADINGS, ROW = 13.0, 13.0, 17.5
WIDEST_SQUARE = 19.5
GAP = 12.0
BESIDE = 29.0  # the width of a target, and of a distance


class BoardSettings(ScoreSheetSettings, frozen=True):
    die: Annotated[Die, Meta(description="0-9 or 1-6.")] = "0-9"
    squares: Annotated[Squares, Meta(description="Squares on a board, 2 to 6.")] = 4
    decimals: Annotated[Decimals, Meta(description="Squares after the decimal point, 0 to 3.")] = 0
    goal: Annotated[Goal, Meta(description="What wins: largest, smallest, average or target.")] = "largest"
    pass_limit: Annotated[
        PassLimit | None, Meta(description="The most digits a player is passed in a round.")
    ] = None
    style: Annotated[Style, Meta(description="nasty, nice (no passing) or same_roll.")] = "nasty"
    target: Annotated[
        Target | None,
        Meta(description="The number to aim at, for that goal. Rolled each round, unless given."),
    ] = None


def draw(pad: Pad, settings: BoardSettings) -> None:
    # This refuses what cannot be played.
    game = NastyOptions(
        squares=settings.squares, decimals=settings.decimals, goal=settings.goal, target=settings.target
    )
    units = game.fixed_target()
    target = "" if units is None else decimal(units, settings.decimals)
    names, rounds = settings.roster(), settings.rounds or game.rounds
    pad.page()
    _rules(pad, settings, rounds, target)
    score_sheet.draw(pad, names, rounds)
    height = NAME + HEADINGS + ROW * (rounds + (rounds > 1))
    for at, name in enumerate(names):
        if at and pad.fits(GAP + height):
            with pad.dashed():
                pad.line(pad.left, pad.y + GAP * 0.6, pad.right, pad.y + GAP * 0.6, ink=RULE)
            pad.y += GAP
        else:
            pad.page()
        _name_line(pad, name, settings)
        if settings.goal == "target":
            _target_board(pad, settings, rounds, target)
        else:
            _board(pad, settings, rounds)


def _rules(pad: Pad, settings: BoardSettings, rounds: int, target: str) -> None:
    style, goal = settings.style, settings.goal
    pad.heading(pad.title)
    pad.paragraph(f"{english(f'print.nasty.aim.{style}')} {english(f'print.nasty.need.{settings.die}')}")
    pad.y += 2
    rules = [english(f"print.nasty.roll.{style}")]
    if style == "nasty":
        rules += [english("print.nasty.passed"), english("print.nasty.full")]
        if settings.pass_limit:
            rules.append(english("print.nasty.limit", count=settings.pass_limit))
    if goal == "target":
        first = english("print.nasty.target", target=target) if target else english("print.nasty.roll_target")
        rules = [first, *rules, english("print.nasty.score_distance")]
    else:
        rules.append(english("print.nasty.score"))
    ending = english(f"print.nasty.win.{goal}", count=rounds)
    in_turn = rounds > 1 and style != "same_roll"
    pad.numbered([*rules, f"{english('print.nasty.take_turns')} {ending}" if in_turn else ending])
    pad.y += 1
    pad.paragraph(english(f"print.nasty.tip.{goal}", style=style))
    pad.y += 5


def _name_line(pad: Pad, name: str, settings: BoardSettings) -> None:
    label = pad.text(pad.left, pad.y + 5, english("print.name_line"), 12) + 3
    pad.name(pad.left + label, pad.y + 5, 70, name, 14)
    pad.text(pad.right, pad.y + 5, english(f"print.nasty.goal.{settings.goal}"), 11, align="right", within=85)
    pad.y += NAME


def _target_board(pad: Pad, settings: BoardSettings, rounds: int, target: str) -> None:
    """Each row has its target on the left and its distance on the right, and the distances are added."""
    places = range(settings.squares - settings.decimals - 1, -settings.decimals - 1, -1)
    width = min(WIDEST_SQUARE, (WIDTH - LABELS - 2 * BESIDE - 4) / len(places))
    left = pad.left + (WIDTH - LABELS - 2 * BESIDE - 4 - width * len(places)) / 2
    first = left + LABELS + BESIDE + 2
    columns = {place: first + at * width for at, place in enumerate(places)}
    before, after = left + LABELS, first + width * len(places) + 2
    for place, x in columns.items():
        _column_heading(pad, x + width / 2, width, place, BLACK)
    for x, label in (
        (before, english("print.nasty.target_column")),
        (after, english("print.nasty.distance")),
    ):
        pad.text(x + BESIDE / 2, pad.y + 10, label, 9.5, bold=True, align="centre", within=BESIDE - 2)
    pad.y += HEADINGS
    for number in range(1, rounds + 1):
        for x in (before, after):
            pad.box(x + 1, pad.y + 1, BESIDE - 2, ROW - 2, 0.35, ink=RULE, radius=4)
        pad.text(before + BESIDE / 2, pad.y + ROW / 2, target, 18, align="centre", within=BESIDE - 5)
        _row(pad, left, english("print.round", number=number), columns, width, is_total=False)
    if rounds > 1:
        label = english("print.total")
        _row(pad, after - LABELS + 8, label, {0: after}, BESIDE, is_total=True)


def _board(pad: Pad, settings: BoardSettings, rounds: int) -> None:
    """A row of squares for each round, lined up so that the board is also the sum for its total."""
    # Up to ten rounds add up to a total with one more digit at most.
    spare = rounds > 1
    places = range(settings.squares - settings.decimals - 1 + spare, -settings.decimals - 1, -1)
    width = min(WIDEST_SQUARE, (WIDTH - LABELS) / len(places))
    left = pad.left + (WIDTH - LABELS - width * len(places)) / 2
    columns = {place: left + LABELS + at * width for at, place in enumerate(places)}
    for place, x in columns.items():
        _column_heading(pad, x + width / 2, width, place, GREY if spare and place == places[0] else BLACK)
    pad.y += HEADINGS
    played = {place: columns[place] for place in places[spare:]}
    for number in range(1, rounds + 1):
        _row(pad, left, english("print.round", number=number), played, width, is_total=False)
    if spare:
        _row(pad, left, english("print.total"), columns, width, is_total=True)


def _column_heading(pad: Pad, x: float, width: float, place: int, ink: int) -> None:
    words = in_english(heading(place)).split()
    for at, word in enumerate(reversed(words)):
        pad.text(x, pad.y + 5.5 - at * 3.6, word, 8.5, align="centre", ink=ink, within=width - 2)
    figures = f"{10**place:,}" if place > 3 else str(worth(1, place))
    pad.text(x, pad.y + 10, figures, 9.5, bold=True, align="centre", ink=ink, within=width - 2)


def _row(pad: Pad, left: float, label: str, columns: dict[int, float], width: float, is_total: bool) -> None:
    pad.text(left, pad.y + ROW / 2, label, 12, bold=is_total, within=LABELS - 2)
    for x in columns.values():
        pad.box(
            x + 1,
            pad.y + 1,
            width - 2,
            ROW - 2,
            0.7 if is_total else 0.35,
            fill=TINT if is_total else None,
            radius=1.5,
        )
    if -1 in columns:
        # A white ring lifts the decimal point off the two squares that it sits between.
        pad.pdf.circle(columns[-1], pad.y + ROW - 4.5, 2.2, pad.pen(0.1, WHITE, WHITE))
        pad.circle(columns[-1], pad.y + ROW - 4.5, 1.2, fill=BLACK)
    pad.y += ROW


SHEET = Sheet("nasty", BoardSettings, draw)
