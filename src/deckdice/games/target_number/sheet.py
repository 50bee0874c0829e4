"""Target Number worksheets, with an answer key on pages of its own."""

from random import Random, SystemRandom
from typing import Annotated, Literal

from msgspec import Meta, Struct

from deckdice.games.target_number.cards import value
from deckdice.games.target_number.dealing import single_deal
from deckdice.games.target_number.maths.arithmetic import SIGNS, Numbers, Rules
from deckdice.games.target_number.maths.decks import DECKS, DeckName
from deckdice.games.target_number.options import Operations
from deckdice.games.target_number.sheet_cards import draw_deal
from deckdice.games.target_number.solving.bands import Band
from deckdice.games.target_number.state import Deal
from deckdice.printables.pad import GREY, RULE, WIDTH, Pad
from deckdice.printables.sheets import Sheet

TO_A_PAGE, ACROSS = 6, 2
MOST_REPEATS = 24  # after these the band is taken to be used up, as it can be when making 24 with + and −
GAP = 5.0
KEY_ROW = 17.0
SEEDS = 10**6  # short enough to copy from the foot of a sheet
# The deck to cut out has a setting of the same name, and one set of settings serves every sheet.
DeckSize = Literal[40, 54, "40", "54"]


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
    deck: Annotated[
        DeckName | DeckSize | None,
        Meta(description="primary (the default), first, make_24, full or big_numbers."),
    ] = None

    @property
    def rules(self) -> Rules:
        deck: DeckName = next((name for name in DECKS if name == self.deck), "primary")
        return Rules(self.numbers, self.junior, operations=self.operations, deck=deck)


def draw(pad: Pad, settings: WorksheetSettings) -> None:
    seed = SystemRandom().randrange(SEEDS) if settings.seed is None else settings.seed
    dealt = deals(settings, seed)
    note = pad.say("print.target.set", seed=seed)
    for start in range(0, len(dealt), TO_A_PAGE):
        pad.page(note)
        _instructions(pad, settings.rules)
        width, height = (WIDTH - GAP) / ACROSS, (pad.bottom + GAP - pad.y) * ACROSS / TO_A_PAGE
        for at, deal in enumerate(dealt[start : start + TO_A_PAGE]):
            row, column = divmod(at, ACROSS)
            x, y = pad.left + column * (width + GAP), pad.y + row * height
            _puzzle(pad, x, y, width, height - GAP, start + at + 1, deal)
    for at, deal in enumerate(dealt):
        if at % (2 * TO_A_PAGE) == 0:
            # Only the key names the level, so that no child is handed a sheet marked "Easy".
            pad.page(f"{pad.say(f'print.target.level.{settings.difficulty}')} · {note}")
            pad.heading(pad.say("print.target.key"))
            pad.paragraph(pad.say("print.target.key_note"))
            pad.y += 2
        _answer(pad, at + 1, deal)


def deals(settings: WorksheetSettings, seed: int) -> list[Deal]:
    wanted = None if settings.difficulty == "any" else settings.difficulty
    chance, repeats = Random(seed), 0
    found: dict[tuple[int, ...], Deal] = {}  # by its numbers, so that none comes twice
    while len(found) < settings.pages * TO_A_PAGE:
        deal = single_deal(settings.rules, wanted if repeats < MOST_REPEATS else None, chance, len(found))
        repeats += found.setdefault((*sorted(map(value, deal.cards)), value(deal.target)), deal) is not deal
    return list(found.values())


def _instructions(pad: Pad, rules: Rules) -> None:
    label = pad.label(pad.right - 64, pad.y + 3.5, pad.say("print.name_line"), 12, align="right")
    pad.name(pad.right - 62, pad.y + 3.5, 62, "", 12)
    pad.heading(pad.title, within=WIDTH - 64 - label - GAP)
    if rules.deck == "first":
        pad.paragraph(pad.say("print.target.first"), 14)
    else:
        signs = "\xa0\xa0".join(SIGNS[operation] for operation in rules.operations)
        aim = pad.say(
            "print.target.junior" if rules.junior else "print.target.all", signs=signs, deck=rules.deck
        )
        numbers = (
            "integers" if rules.numbers == "fractions" and "/" not in rules.operations else rules.numbers
        )
        pad.paragraph(f"{aim} {pad.say(f'print.target.numbers.{numbers}')}")
    pad.y += 2


def _puzzle(pad: Pad, x: float, y: float, width: float, height: float, number: int, deal: Deal) -> None:
    pad.box(pad.mirrored(x, width), y, width, height, ink=GREY, radius=3)
    pad.label(x + 4, y + 5, f"{number}.", 11, bold=True)
    draw_deal(pad, x + 4, x + width - 4, y + 17, deal)
    steps = len(deal.cards) - 1
    pitch = (height - 31) / steps
    for down in (y + 26 + line * pitch for line in range(1, steps + 1)):
        pad.line(pad.mirrored(x + 4), down, pad.mirrored(x + width - 4), down, ink=RULE)


def _answer(pad: Pad, number: int, deal: Deal) -> None:
    way, target = deal.ways[0], value(deal.target)
    cards = ", ".join(str(value(card)) for card in deal.cards)
    pad.line(pad.left, pad.y, pad.right, pad.y, ink=RULE)
    first, second, x = pad.y + 5.5, pad.y + 12, pad.left + 56
    working, steps = f"{way.expression} = {target}", ";   ".join(way.steps)
    pad.label(pad.left, first, f"{number}.", 12, bold=True)
    pad.label(pad.left + 10, first, _in_order(pad, cards), 12, within=43)
    pad.label(pad.left + 10, second, pad.say("print.target.makes", target=target), 10, ink=GREY, within=43)
    pad.label(x, first, _in_order(pad, working), 12, bold=True, within=pad.right - x)
    pad.label(x, second, _in_order(pad, steps), 10, within=pad.right - x)
    pad.y += KEY_ROW


def _in_order(pad: Pad, maths: str) -> str:
    """Isolated whole, so that it runs from the left on any page."""
    return f"\u2066{pad.words.language.notation.written(maths)}\u2069"


SHEET = Sheet("target-number", WorksheetSettings, draw)
