"""Low Score's rules, with a score sheet."""

from deckdice.games.low_score.cards import FACES, JOKER, hand_value, mixed_number
from deckdice.games.low_score.options import LowScoreOptions, Pack
from deckdice.messages import say
from deckdice.printables import score_sheet
from deckdice.printables.cards import small_card
from deckdice.printables.pad import GREY, Pad
from deckdice.printables.settings import PrintSettings

MOST_PLAYERS = 12
CARD, STEP = 9.5, 13.0
STRIP = 32.0


def draw(pad: Pad, settings: PrintSettings) -> None:
    names, rounds = settings.roster(MOST_PLAYERS), settings.rounds or LowScoreOptions().rounds
    pad.page()
    pad.heading(pad.title)
    need = say("print.low.need.whole" if settings.cards == "whole" else "print.low.need")
    pad.paragraph(f"{say('print.low.aim')} {need}", 10.5)
    _card_values(pad, settings.cards)
    codes = ("deal", "start", "turn", f"call.{settings.calls}", "score", "run_out", "win")
    pad.numbered([say(f"print.low.{code}", count=rounds).message for code in codes], 10.5)
    pad.y += 4
    score_sheet.draw(pad, names, rounds)


def _card_values(pad: Pad, pack: Pack) -> None:
    top = pad.y + 3
    middle = top + 10.5
    faces = [(rank, mixed_number(value)) for rank, value in FACES[pack].items()]
    worths = [(JOKER, "0"), *faces, ("A", "1"), ("2", "2"), ("", ""), ("10", "10")]
    pad.text(pad.left, top, say("print.low.values").message, 9, ink=GREY)
    for at, (rank, value) in enumerate(worths):
        x = pad.left + at * STEP
        if rank:
            small_card(pad, x, middle, CARD, rank)
            pad.numeral(x + CARD / 2, middle + 11.5, value, 9 if "/" in value else 12)
        else:
            pad.text(x + CARD / 2, middle, "…", 14, align="centre")

    example = ("5H", "QS" if FACES[pack] else "2S", "3C", "AD")
    x = pad.right - 64
    pad.text(x, top, say("print.low.example").message, 9, ink=GREY)
    for at, card in enumerate(example):
        small_card(pad, x + at * (CARD + 1.5), middle, CARD, card[:-1], card[-1])
    pad.text(pad.right - 17, middle, "=", 16, align="centre")
    pad.numeral(pad.right - 7, middle, mixed_number(hand_value(example, pack)), 18)
    pad.y += STRIP
