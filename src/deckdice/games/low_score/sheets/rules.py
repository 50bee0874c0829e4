"""Low Score's rules, with a score sheet."""

from typing import Annotated

from msgspec import Meta

from deckdice.games.low_score.cards import FACES, JOKER, NUMBERS, face, hand_value, numeral
from deckdice.games.low_score.options import Calls, LowScoreOptions, Pack
from deckdice.games.low_score.sheets.deck import PackSetting
from deckdice.printables import score_sheet
from deckdice.printables.cards import small_card, worth
from deckdice.printables.pad import GREY, INDENT, WIDTH, Pad
from deckdice.printables.score_sheet import ScoreSheetSettings
from deckdice.printables.sheets import Sheet

MOST_PLAYERS = 12
CARD, STEP = 9.5, 13.0
STRIP, GAP = 32.0, 4.0
EXAMPLE = 64.0  # its width
SIZES = (10.5, 10, 9.5, 9)


class RulesSettings(ScoreSheetSettings, frozen=True):
    cards: PackSetting = "halves"
    calls: Annotated[Calls, Meta(description="When to call: any_time or after_circuit.")] = "any_time"


def draw(pad: Pad, settings: RulesSettings) -> None:
    names, rounds = settings.roster(MOST_PLAYERS), settings.rounds or LowScoreOptions().rounds
    pad.page()
    pad.heading(pad.title)
    need = pad.say("print.low.need.whole" if settings.cards == "whole" else "print.low.need")
    forms = pad.say("print.low.forms") if settings.cards == "equivalents" else ""
    aim = f"{pad.say('print.low.aim')} {need} {forms}".rstrip()
    rules = [
        pad.say("print.low.deal"),
        pad.say("print.low.start"),
        pad.say("print.low.turn"),
        pad.say(f"print.low.call.{settings.calls}"),
        pad.say("print.low.score"),
        pad.say("print.low.run_out"),
        pad.say("print.low.win", count=rounds),
    ]
    size = _size_for_one_page(pad, aim, rules, rounds)
    pad.paragraph(aim, size)
    _card_values(pad, settings.cards)
    pad.numbered(rules, size)
    pad.y += GAP
    score_sheet.draw(pad, names, rounds)


def _size_for_one_page(pad: Pad, aim: str, rules: list[str], rounds: int) -> float:
    """A wordy language is set smaller, unless the scores need a second page anyway."""
    for size in SIZES:
        words = pad.height_of(aim, size) + sum(pad.height_of(rule, size, INDENT) for rule in rules)
        if pad.fits(words + STRIP + GAP + score_sheet.least_height(rounds)):
            return size
    return SIZES[0]


def _card_values(pad: Pad, pack: Pack) -> None:
    top = pad.y + 3
    middle = top + 10.5
    worths = {JOKER: 0} | FACES[pack] | NUMBERS
    pad.label(pad.left, top, pad.say("print.low.values"), 9, ink=GREY, within=WIDTH - EXAMPLE - GAP)
    for at, rank in enumerate([JOKER, *FACES[pack], "A", "2", None, "10"]):
        x = pad.mirrored(pad.left + at * STEP, CARD)
        if rank:
            small_card(pad, x, middle, CARD, rank)
            value = numeral(worths[rank], pack).value
            worth(pad, x + CARD / 2, middle + 11.5, value, face(f"{rank}S", pack), 9 if value % 1 else 12)
        else:
            pad.text(x + CARD / 2, middle, "…", 14, align="centre")

    example = ("5H", "QS" if FACES[pack] else "2S", "3C", "AD")
    pad.label(pad.right - EXAMPLE, top, pad.say("print.low.example"), 9, ink=GREY, within=EXAMPLE)
    x = pad.mirrored(pad.right - EXAMPLE, EXAMPLE)
    for at, card in enumerate(example):
        small_card(pad, x + at * (CARD + 1.5), middle, CARD, card[:-1], card[-1])
    pad.text(x + EXAMPLE - 17, middle, "=", 16, align="centre")
    total = numeral(hand_value(example, pack), pack)
    if total.decimals:
        pad.text(x + EXAMPLE - 7, middle, pad.words.maths(str(total)), 18, bold=True, align="centre")
    else:
        pad.numeral(x + EXAMPLE - 7, middle, total.value, 18)
    pad.y += STRIP


RULES_SHEET = Sheet("low-score", RulesSettings, draw)
