"""Target Number worksheets, with an answer key on pages of its own."""

from random import Random, SystemRandom
from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.target_number.cards import value
from deckdice.games.target_number.dealing import first_deal
from deckdice.games.target_number.maths.arithmetic import SIGNS, Numbers, Rules
from deckdice.games.target_number.options import Operations
from deckdice.games.target_number.solving.difficulty import Band
from deckdice.games.target_number.state import Deal
from deckdice.printables.cards import small_card
from deckdice.printables.pad import GREY, RULE, WIDTH, Pad
from deckdice.printables.sheets import Sheet
from deckdice.wording.catalogue import english

TO_A_PAGE, ACROSS = 6, 2
TRIES = 6  # dealing settles for the nearest difficulty, so it is asked again until it gives the one wanted
CARD, GAP = 11.0, 5.0
LINES = 4  # five cards take four steps
KEY_ROW = 17.0
SEEDS = 10**6  # short enough to copy from the foot of a sheet


class WorksheetSettings(Struct, frozen=True):
    difficulty: Annotated[Literal["any", Band], Meta(description="easy, medium, hard or any.")] = "medium"
    junior: Annotated[bool, Meta(description="Any three or more of the cards will do.")] = False
    numbers: Annotated[Numbers, Meta(description="Allowed on the way: whole, integers or fractions.")] = (
        "fractions"
    )
    operations: Annotated[Operations, Meta(description="+-, +-*, +-/ or +-*/.")] = "+-*/"
    pages: Annotated[int, Meta(ge=1, le=4, description="Pages of six deals, 1 to 4.")] = 1
    seed: Annotated[
        Annotated[int, Meta(ge=0, lt=SEEDS)] | None,
        Meta(description="A sheet's set number, to print it again."),
    ] = None


def draw(pad: Pad, settings: WorksheetSettings) -> None:
    seed = SystemRandom().randrange(SEEDS) if settings.seed is None else settings.seed
    dealt = deals(settings, seed)
    note = english("print.target.set", seed=seed)
    for start in range(0, len(dealt), TO_A_PAGE):
        pad.page(note)
        _instructions(pad, settings)
        width, height = (WIDTH - GAP) / ACROSS, (pad.bottom + GAP - pad.y) * ACROSS / TO_A_PAGE
        for at, deal in enumerate(dealt[start : start + TO_A_PAGE]):
            row, column = divmod(at, ACROSS)
            x, y = pad.left + column * (width + GAP), pad.y + row * height
            _puzzle(pad, x, y, width, height - GAP, start + at + 1, deal)
    for at, deal in enumerate(dealt):
        if at % (2 * TO_A_PAGE) == 0:
            # Only the key names the level, so that no child is handed a sheet marked "Easy".
            pad.page(f"{english(f'print.target.level.{settings.difficulty}')} · {note}")
            pad.heading(english("print.target.key"))
            pad.paragraph(english("print.target.key_note"))
            pad.y += 2
        _answer(pad, at + 1, deal)


def deals(settings: WorksheetSettings, seed: int) -> list[Deal]:
    rules = Rules(settings.numbers, settings.junior, operations=settings.operations)
    wanted = None if settings.difficulty == "any" else settings.difficulty
    chance = Random(seed)
    found: dict[tuple[int, ...], Deal] = {}  # by its numbers, so that none comes twice
    while len(found) < settings.pages * TO_A_PAGE:
        for _ in range(TRIES):
            deal, _rest = first_deal(None, rules, wanted, chance, turn=len(found))
            if wanted in (None, deal.band):
                break
        found.setdefault((*sorted(map(value, deal.cards)), value(deal.target)), deal)
    return list(found.values())


def _instructions(pad: Pad, settings: WorksheetSettings) -> None:
    pad.text(pad.right - 64, pad.y + 3.5, english("print.name_line"), 12, align="right")
    pad.name(pad.right - 62, pad.y + 3.5, 62, "", 12)
    pad.heading(pad.title)
    signs = "  ".join(SIGNS[operation] for operation in settings.operations)
    aim = english("print.target.junior" if settings.junior else "print.target.all", signs=signs)
    numbers = (
        "integers" if settings.numbers == "fractions" and "/" not in settings.operations else settings.numbers
    )
    pad.paragraph(f"{aim} {english(f'print.target.numbers.{numbers}')}")
    pad.y += 2


def _puzzle(pad: Pad, x: float, y: float, width: float, height: float, number: int, deal: Deal) -> None:
    pad.box(x, y, width, height, ink=GREY, radius=3)
    pad.text(x + 4, y + 5, f"{number}.", 11, bold=True)
    for at, card in enumerate(deal.cards):
        small_card(pad, x + 4 + at * (CARD + 1.3), y + 17, CARD, str(value(card)), card[-1])
    target = x + width - 4 - CARD
    pad.text(target + CARD / 2, y + 5.5, english("print.target.target"), 9, align="centre", within=CARD + 5)
    small_card(pad, target, y + 17, CARD, str(value(deal.target)), deal.target[-1], marked=True)
    step = (height - 31) / LINES
    for line in range(1, LINES + 1):
        pad.line(x + 4, y + 26 + line * step, x + width - 4, y + 26 + line * step, ink=RULE)


def _answer(pad: Pad, number: int, deal: Deal) -> None:
    way, target = deal.ways[0], value(deal.target)
    cards = ", ".join(str(value(card)) for card in deal.cards)
    pad.line(pad.left, pad.y, pad.right, pad.y, ink=RULE)
    first, second, x = pad.y + 5.5, pad.y + 12, pad.left + 56
    pad.text(pad.left, first, f"{number}.", 12, bold=True)
    pad.text(pad.left + 10, first, cards, 12)
    pad.text(pad.left + 10, second, english("print.target.makes", target=target), 10, ink=GREY)
    pad.text(x, first, f"{way.expression} = {target}", 12, bold=True, within=pad.right - x)
    pad.text(x, second, ";   ".join(way.steps), 10, within=pad.right - x)
    pad.y += KEY_ROW


SHEET = Sheet("target-number", WorksheetSettings, draw)
