"""Low Score's rules, with a score sheet."""

from typing import Annotated

from msgspec import Meta

from deckdice.games.low_score.cards import FACES, JOKER, NUMBERS, face, hand_value, numeral
from deckdice.games.low_score.options import Calls, LowScoreOptions, Pack
from deckdice.games.low_score.sheets.deck import PackSetting
from deckdice.printables import score_sheet
from deckdice.printables.cards import small_card, worth
from deckdice.printables.pad import GREY, Pad
from deckdice.printables.score_sheet import ScoreSheetSettings
from deckdice.printables.sheets import Sheet
from deckdice.wording.catalogue import english

MOST_PLAYERS = 12
CARD, STEP = 9.5, 13.0
STRIP = 32.0


class RulesSettings(ScoreSheetSettings, frozen=True):
    cards: PackSetting = "halves"
    calls: Annotated[Calls, Meta(description="When to call: any_time or after_circuit.")] = "any_time"


def draw(pad: Pad, settings: RulesSettings) -> None:
    names, rounds = settings.roster(MOST_PLAYERS), settings.rounds or LowScoreOptions().rounds
    pad.page()
    pad.heading(pad.title)
    need = english("print.low.need.whole" if settings.cards == "whole" else "print.low.need")
    forms = english("print.low.forms") if settings.cards == "equivalents" else ""
    pad.paragraph(f"{english('print.low.aim')} {need} {forms}".rstrip(), 10.5)
    _card_values(pad, settings.cards)
    rules = [
        english("print.low.deal"),
        english("print.low.start"),
        english("print.low.turn"),
        english(f"print.low.call.{settings.calls}"),
        english("print.low.score"),
        english("print.low.run_out"),
        english("print.low.win", count=rounds),
    ]
    pad.numbered(rules, 10.5)
    pad.y += 4
    score_sheet.draw(pad, names, rounds)


def _card_values(pad: Pad, pack: Pack) -> None:
    top = pad.y + 3
    middle = top + 10.5
    worths = {JOKER: 0} | FACES[pack] | NUMBERS
    pad.text(pad.left, top, english("print.low.values"), 9, ink=GREY)
    for at, rank in enumerate([JOKER, *FACES[pack], "A", "2", None, "10"]):
        x = pad.left + at * STEP
        if rank:
            small_card(pad, x, middle, CARD, rank)
            value = numeral(worths[rank], pack).value
            worth(pad, x + CARD / 2, middle + 11.5, value, face(f"{rank}S", pack), 9 if value % 1 else 12)
        else:
            pad.text(x + CARD / 2, middle, "…", 14, align="centre")

    example = ("5H", "QS" if FACES[pack] else "2S", "3C", "AD")
    x = pad.right - 64
    pad.text(x, top, english("print.low.example"), 9, ink=GREY)
    for at, card in enumerate(example):
        small_card(pad, x + at * (CARD + 1.5), middle, CARD, card[:-1], card[-1])
    pad.text(pad.right - 17, middle, "=", 16, align="centre")
    total = numeral(hand_value(example, pack), pack)
    if total.decimals:
        pad.text(pad.right - 7, middle, str(total), 18, bold=True, align="centre")
    else:
        pad.numeral(pad.right - 7, middle, total.value, 18)
    pad.y += STRIP


RULES_SHEET = Sheet("low-score", RulesSettings, draw)
