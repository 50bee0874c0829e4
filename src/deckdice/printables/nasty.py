"""The Nasty Game's rules and score sheet, and a board for each player."""

from deckdice.games.nasty.options import NastyOptions
from deckdice.games.sums.numerals import worth
from deckdice.games.sums.places import heading
from deckdice.messages import say
from deckdice.printables import score_sheet
from deckdice.printables.pad import BLACK, GREY, RULE, TINT, WHITE, WIDTH, Pad
from deckdice.printables.settings import PrintSettings

LABELS = 24.0
NAME, HEADINGS, ROW = 13.0, 13.0, 17.5
WIDEST_SQUARE = 19.5
GAP = 12.0


def draw(pad: Pad, settings: PrintSettings) -> None:
    names, rounds = settings.roster(), settings.rounds or NastyOptions().rounds
    pad.page()
    _rules(pad, settings, rounds)
    score_sheet.draw(pad, names, rounds)
    height = NAME + HEADINGS + ROW * (rounds + (rounds > 1))
    for at, name in enumerate(names):
        if at and pad.fits(GAP + height):
            with pad.dashed():
                pad.line(pad.left, pad.y + GAP * 0.6, pad.right, pad.y + GAP * 0.6, ink=RULE)
            pad.y += GAP
        else:
            pad.page()
        _board(pad, name, settings, rounds)


def _rules(pad: Pad, settings: PrintSettings, rounds: int) -> None:
    pad.heading(pad.title)
    pad.paragraph(f"{say('print.nasty.aim')} {say(f'print.nasty.need.{settings.die}')}")
    pad.y += 2
    rules = [say(f"print.nasty.{code}") for code in ("roll", "passed", "full")]
    if settings.pass_limit:
        rules.append(say("print.nasty.limit", count=settings.pass_limit))
    rules += [say("print.nasty.score"), say(f"print.nasty.win.{settings.goal}", count=rounds)]
    pad.numbered([rule.message for rule in rules])
    pad.y += 1
    pad.paragraph(say(f"print.nasty.tip.{settings.goal}").message)
    pad.y += 5


def _board(pad: Pad, name: str, settings: PrintSettings, rounds: int) -> None:
    """A row of squares for each round, lined up so that the board is also the sum for its total."""
    label = pad.text(pad.left, pad.y + 5, say("print.name_line").message, 12) + 3
    pad.name(pad.left + label, pad.y + 5, 70, name, 14)
    pad.text(
        pad.right, pad.y + 5, say(f"print.nasty.goal.{settings.goal}").message, 11, align="right", within=85
    )
    pad.y += NAME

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
        _row(pad, left, say("print.round", number=number).message, played, width, is_total=False)
    if spare:
        _row(pad, left, say("print.total").message, columns, width, is_total=True)


def _column_heading(pad: Pad, x: float, width: float, place: int, ink: int) -> None:
    words = heading(place).message.split()
    for at, word in enumerate(reversed(words)):
        pad.text(x, pad.y + 5.5 - at * 3.6, word, 8.5, align="centre", ink=ink, within=width - 2)
    figures = f"{10**place:,}" if place > 3 else worth(1, place)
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
