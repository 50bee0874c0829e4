"""The Nasty Game's rules and score sheet, and a board for each player."""

from typing import Annotated

from msgspec import Meta

from deckdice.games.nasty.options import Decimals, Die, Goal, NastyOptions, PassLimit, Squares, Style, Target
from deckdice.printables import score_sheet
from deckdice.printables.pad import BLACK, GREY, RULE, TINT, WHITE, WIDTH, Pad
from deckdice.printables.score_sheet import ScoreSheetSettings
from deckdice.printables.sheets import Sheet
from deckdice.wording.numerals import decimal, worth
from deckdice.wording.places import heading

LABELS = 24.0
NAME, HEADINGS, ROW = 13.0, 13.0, 17.5
WIDEST_SQUARE = 19.5
GAP = 12.0
NAME_LINE = 70.0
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
    pad.paragraph(f"{pad.say(f'print.nasty.aim.{style}')} {pad.say(f'print.nasty.need.{settings.die}')}")
    pad.y += 2
    rules = [pad.say(f"print.nasty.roll.{style}")]
    if style == "nasty":
        rules += [pad.say("print.nasty.passed"), pad.say("print.nasty.full")]
        if settings.pass_limit:
            rules.append(pad.say("print.nasty.limit", count=settings.pass_limit))
    if goal == "target":
        first = pad.say("print.nasty.target", target=target) if target else pad.say("print.nasty.roll_target")
        rules = [first, *rules, pad.say("print.nasty.score_distance")]
    else:
        rules.append(pad.say("print.nasty.score"))
    ending = pad.say(f"print.nasty.win.{goal}", count=rounds)
    in_turn = rounds > 1 and style != "same_roll"
    pad.numbered([*rules, f"{pad.say('print.nasty.take_turns')} {ending}" if in_turn else ending])
    pad.y += 1
    pad.paragraph(pad.say(f"print.nasty.tip.{goal}", style=style))
    pad.y += 5


def _name_line(pad: Pad, name: str, settings: BoardSettings) -> None:
    label = pad.label(pad.left, pad.y + 5, pad.say("print.name_line"), 12) + 3
    pad.name(pad.left + label, pad.y + 5, NAME_LINE, name, 14)
    goal = pad.say(f"print.nasty.goal.{settings.goal}")
    pad.label(pad.right, pad.y + 5, goal, 11, align="right", within=WIDTH - label - NAME_LINE - 4)
    pad.y += NAME


def _target_board(pad: Pad, settings: BoardSettings, rounds: int, target: str) -> None:
    """Each row has its target before it and its distance after it, and the distances are added."""
    places = range(settings.squares - settings.decimals - 1, -settings.decimals - 1, -1)
    width = min(WIDEST_SQUARE, (WIDTH - LABELS - 2 * BESIDE - 4) / len(places))
    left = pad.left + (WIDTH - LABELS - 2 * BESIDE - 4 - width * len(places)) / 2
    first = left + LABELS + BESIDE + 2
    columns = _columns(pad, first, places, width)
    last = first + width * len(places) + 2
    before, after = pad.mirrored(left + LABELS, BESIDE), pad.mirrored(last, BESIDE)
    for place, x in columns.items():
        _column_heading(pad, x + width / 2, width, place, BLACK)
    for x, label in (
        (before, pad.say("print.nasty.target_column")),
        (after, pad.say("print.nasty.distance")),
    ):
        pad.text(x + BESIDE / 2, pad.y + 10, label, 9.5, bold=True, align="centre", within=BESIDE - 2)
    pad.y += HEADINGS
    for number in range(1, rounds + 1):
        for x in (before, after):
            pad.box(x + 1, pad.y + 1, BESIDE - 2, ROW - 2, 0.35, ink=RULE, radius=4)
        pad.text(
            before + BESIDE / 2,
            pad.y + ROW / 2,
            pad.words.maths(target),
            18,
            align="centre",
            within=BESIDE - 5,
        )
        _row(pad, left, pad.say("print.round", number=number), columns, width, is_total=False)
    if rounds > 1:
        label = pad.say("print.total")
        _row(pad, last - LABELS, label, {0: after}, BESIDE, is_total=True)


def _board(pad: Pad, settings: BoardSettings, rounds: int) -> None:
    """A row of squares for each round, lined up so that the board is also the sum for its total."""
    # Up to ten rounds add up to a total with one more digit at most.
    spare = rounds > 1
    places = range(settings.squares - settings.decimals - 1 + spare, -settings.decimals - 1, -1)
    width = min(WIDEST_SQUARE, (WIDTH - LABELS) / len(places))
    left = pad.left + (WIDTH - LABELS - width * len(places)) / 2
    columns = _columns(pad, left + LABELS, places, width)
    for place, x in columns.items():
        _column_heading(pad, x + width / 2, width, place, GREY if spare and place == places[0] else BLACK)
    pad.y += HEADINGS
    played = {place: columns[place] for place in places[spare:]}
    for number in range(1, rounds + 1):
        _row(pad, left, pad.say("print.round", number=number), played, width, is_total=False)
    if spare:
        _row(pad, left, pad.say("print.total"), columns, width, is_total=True)


def _columns(pad: Pad, x: float, places: range, width: float) -> dict[int, float]:
    """Each one's left edge. The ones are on the right in every language."""
    return {place: pad.mirrored(x, width * len(places)) + at * width for at, place in enumerate(places)}


def _column_heading(pad: Pad, x: float, width: float, place: int, ink: int) -> None:
    *first, last = pad.words.word(heading(place)).split()
    for at, line in enumerate((last, " ".join(first))):
        pad.text(x, pad.y + 5.5 - at * 3.6, line, 8.5, align="centre", ink=ink, within=width - 2)
    notation = pad.words.language.notation
    figures = notation.written(str(worth(1, place)))
    if place > 3:
        figures = f"{10**place:,}".replace(",", notation.thousands)
    pad.text(x, pad.y + 10, figures, 9.5, bold=True, align="centre", ink=ink, within=width - 2)


def _row(pad: Pad, left: float, label: str, columns: dict[int, float], width: float, is_total: bool) -> None:
    pad.label(left, pad.y + ROW / 2, label, 12, bold=is_total, within=LABELS - 2)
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
        _decimal_mark(pad, columns[-1], pad.y + ROW - 4.5)
    pad.y += ROW


def _decimal_mark(pad: Pad, x: float, y: float) -> None:
    # A white ring lifts it off the two squares that it sits between.
    if pad.words.language.notation.point == ".":
        pad.pdf.circle(x, y, 2.2, pad.pen(0.1, WHITE, WHITE))
        pad.circle(x, y, 1.2, fill=BLACK)
    else:
        pad.box(x - 2.2, y - 2.2, 4.4, 6.8, 0.1, ink=WHITE, fill=WHITE, radius=2)
        pad.text(x, y - 3.9, pad.words.language.notation.point, 40, bold=True, align="centre")


SHEET = Sheet("nasty", BoardSettings, draw)
