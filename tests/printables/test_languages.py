"""Sheets in each language, and names in each script."""

import re
from itertools import combinations

import msgspec
import pytest
from pypdfium2.raw import FPDFText_GetUnicode

from deckdice.games.registry import SHEETS
from deckdice.printables import fonts
from deckdice.printables.lettering import Lettering, runs, words_of
from deckdice.printables.pad import CAPITAL, Pad
from deckdice.printables.sheets import can_be_printed
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import files_of, languages
from tests.printables.reading import printed, texts

PRINTED = list(filter(can_be_printed, languages()))
WORDIEST = [
    ("deck", {"deck": 54, "cards": "equivalents"}),
    ("fractions", {"cards": "decimals"}),
    ("low-score", {"cards": "equivalents", "calls": "after_circuit", "players": 6}),
    ("nasty", {"squares": 6, "decimals": 3, "pass_limit": 2, "goal": "average", "names": "محمد\nОлег"}),
    ("nasty", {"squares": 6, "goal": "target", "players": 2}),
    ("target-number", {"seed": 1, "deck": "make_24", "difficulty": "any"}),
]


def overlap(one, other):
    return all(min(one[end], other[end]) - max(one[end - 2], other[end - 2]) > 0.1 for end in (2, 3))


@pytest.mark.parametrize("language", PRINTED)
def test_every_word_can_be_read_and_is_clear_of_the_others_and_of_the_margins(language, monkeypatch, caplog):
    written = set()

    def note(lettering, x, baseline, text, size, bold):
        box = (x, baseline - size * CAPITAL, x + lettering.width(text, size, bold), baseline)
        written.add((pad.pdf.page, text, size, box))

    monkeypatch.setattr(Lettering, "write", note)
    for name, settings in WORDIEST:
        written.clear()
        pad = Pad("letter", catalogue(language).say(f"print.title.{name}"), catalogue(language))
        SHEETS[name].draw(pad, msgspec.convert(settings, SHEETS[name].settings_type))
        assert name != "low-score" or pad.pdf.page == 1
        for _, text, size, (left, _, right, bottom) in written:
            assert fonts.can_print(re.sub("[\u200f\u2066-\u2069]", "", text)), text
            assert size > 5, text
            assert min(left, pad.pdf.w - right, pad.pdf.h - bottom) >= 8, text
        pairs = combinations(written, 2)
        assert [(a[1], b[1]) for a, b in pairs if a[0] == b[0] and overlap(a[3], b[3])] == []
    assert caplog.records == []


@pytest.mark.parametrize("language", PRINTED)
def test_the_fonts_have_every_sign_of_the_wording(language):
    wording = "".join(
        file.read_text(encoding="utf-8") for file in files_of(language) if file.stem == "sheets"
    )
    assert [sign for sign in set(wording + "×÷−…·") - {"\n"} if not fonts.can_print(sign)] == []


def test_a_language_that_the_fonts_do_not_cover_is_printed_in_english():
    assert set(languages()) - set(PRINTED) == {"zh"}
    assert texts(printed("nasty", language="zh")) == texts(printed("nasty"))


def test_the_notation_and_the_cards_letters_are_the_languages():
    words = set(" ".join(texts(printed("deck", language="uk", deck=54, cards="decimals"))).split())
    assert {"Т", "В", "Д", "К", "0,25"} <= words
    assert not {"A", "J", "Q", "K", "0.25"} & words
    english, polish = (texts(printed("target-number", language=code, seed=7))[-1] for code in ("en", "pl"))
    working = re.findall(r"[\d(][\d ()+−×÷]+[×÷][\d ()+−×÷]+ = \d+", english)
    assert working
    assert all(each.replace("×", "·").replace("÷", ":") in polish for each in working)


def from_the_left(page, wanted):
    text = page.get_textpage()
    places = [(text.get_charbox(at), chr(FPDFText_GetUnicode(text, at))) for at in range(text.count_chars())]
    return [(box, sign) for box, sign in sorted(places) if sign in wanted]


def test_an_arabic_key_is_on_the_right_with_its_working_in_order():
    def working(language):
        key = printed("target-number", language=language, seed=7)[1]
        signs = from_the_left(key, "0123456789+−×÷=")
        top = max(box[1] for box, sign in signs if sign == "×")
        return "".join(sign for box, sign in signs if abs(box[1] - top) < 5)

    english, arabic = working("en"), working("ar")
    # The puzzle's number, its cards and its working change places, and each keeps its order.
    assert any(arabic == english[cut:] + english[1:cut] + "1" for cut in range(6, 12)), (english, arabic)


def test_an_arabic_board_has_its_ones_on_the_right():
    board = printed("nasty", language="ar", squares=3, decimals=1, rounds=1, players=2)[1]
    figures = from_the_left(board, "01.")
    # An Arabic letter's dots stand for no character, and may be read back as any single one.
    rows = [box[1] for box, sign in figures if sign == "."]
    headings = ["".join(sign for box, sign in figures if abs(box[1] - row) < 2) for row in rows]
    assert [row for row in headings if len(row) > 1] == ["1010.1", "1010.1"]


def test_working_inside_arabic_words_keeps_its_order_and_its_line():
    line = "جرب \u20669 − 3\u2069 الآن"
    assert [run.text.strip() for run in runs(line)] == ["الآن", "9 − 3", "جرب"]
    assert len(words_of(line)) == 3
    assert [run.text.strip() for run in runs("Sara محمد")] == ["Sara", "محمد"]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_names_in_three_scripts_share_a_sheet_and_arabic_letters_are_joined(language):
    page = printed("low-score", language=language, names="Łucja\nОлег\nککک")[0]
    assert all(name in page.get_textpage().get_text_range() for name in ("Łucja", "Олег"))
    # Apart, the three would be alike.
    boxes = [box for box, _ in from_the_left(page, "ک")]
    assert len({round(right - left, 1) for left, _, right, _ in boxes}) == 3
