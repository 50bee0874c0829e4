import re
from collections import Counter

import pytest
from PIL import ImageOps

from deckdice.games.low_score.cards import deck
from deckdice.games.registry import SHEETS
from deckdice.games.target_number import Rules, check
from deckdice.games.target_number.cards import value
from deckdice.games.target_number.sheet import WorksheetSettings, deals
from deckdice.printables import fonts
from deckdice.printables.sheets import PAPERS, render
from deckdice.wording.catalogue import english
from deckdice.wording.messages import Refusal
from tests.printables.reading import printed, texts

POINTS = {"a4": (595, 842), "letter": (612, 792)}
LONG_NAMES = "\n".join(["W" * 40, "Mary-Jane O'Neil-Featherstonehaugh"] * 6)
FULLEST = {"deck": 54, "cards": "mixed", "names": LONG_NAMES, "rounds": 10, "squares": 6, "pass_limit": 1}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("settings", [{}, FULLEST], ids=["default", "fullest"])
def test_every_page_is_black_and_white_and_inside_a_printers_margins(sheet, paper, settings):
    for page in printed(sheet, paper, seed=1, **settings):
        assert tuple(map(round, page.get_size())) == POINTS[paper]
        image = page.render(scale=25.4 / 72).to_pil().convert("RGB")  # a pixel to the millimetre
        red, green, blue = image.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
        left, top, right, bottom = ImageOps.invert(red).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 8


@pytest.mark.parametrize(("size", "pages", "jokers"), [(40, 5, 0), (54, 6, 2)])
def test_the_deck_has_four_of_each_rank(size, pages, jokers):
    document = printed("deck", deck=size)
    words = Counter(" ".join(texts(document)).split())
    assert (len(document), words["Joker"], words["Queen"]) == (pages, jokers, 2 * jokers)
    assert [words[rank] for rank in ("A", "3", "7", "10")] == [8] * 4  # in two corners each


@pytest.mark.parametrize("paper", PAPERS)
def test_low_scores_rules_and_five_rounds_fit_one_page(paper):
    (text,) = texts(printed("low-score", paper, players=6, calls="after_circuit"))
    assert "Once everyone has had a turn" in text
    assert re.findall(r"Round (\d+)", text) == list("12345")


@pytest.mark.parametrize(("pack", "code"), [("halves", "print.low.need"), ("whole", "print.low.need.whole")])
def test_the_rules_call_for_a_second_deck_when_the_game_does(pack, code):
    players = next(count for count in range(2, 13) if len(deck(pack, count)) > 54)
    assert f"{players} or more" in english(code)


def test_nasty_has_a_board_for_each_player_with_the_chosen_columns():
    settings = {"squares": 3, "decimals": 2, "rounds": 2, "goal": "smallest", "players": 5, "die": "1-6"}
    rules, *boards = texts(printed("nasty", **settings))
    assert "ordinary die" in rules
    assert "smallest total wins" in rules
    words = Counter(" ".join(boards).split())
    assert [words[word] for word in ("hundreds", "tens", "hundredths", "thousandths", "Round")] == [
        0,
        5,
        5,
        0,
        10,
    ]


def test_fractions_come_as_bars_and_as_circles():
    bars, circles = texts(printed("fractions"))
    assert bars.count("12") == circles.count("12") == 24


@pytest.mark.parametrize("sheet", ["low-score", "nasty"])
def test_a_name_is_printed_as_text_or_left_to_be_written(sheet):
    names = ["Zoe\u0308", "Łukasz", "<b>Al</b>", "=1+1", "{nb}", "**Bo**", "(a\\)"]
    unprintable = ["李明", "שרה", "Ava😀", "x\u0304"]
    for listed in (names, unprintable):
        text = "".join(texts(printed(sheet, names="\r\n".join(listed))))
        if listed is names:
            assert all(name in text for name in ("Zoë", *names[1:]))
        else:
            assert text == "".join(texts(printed(sheet, players=len(listed))))


@pytest.mark.parametrize("name", ["Nguyễn", "Nguye\u0302\u0303n", "Trương Thị", "Олег", "Ґалина", "Әлия"])
def test_vietnamese_and_cyrillic_names_are_printed(name):
    assert fonts.can_print(name)
    assert fonts.composed(name) in "".join(texts(printed("low-score", names=name)))


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"junior": True, "numbers": "whole", "operations": "+-"},
        {"numbers": "integers", "operations": "+-*"},
    ],
)
def test_the_answer_key_solves_the_worksheet(settings):
    *sheets, key = texts(printed("target-number", seed=7, pages=2, **settings))
    answers = re.findall(r"\d+\. ((?:\d+, ){4}\d+)\s+Target (\d+)\s+(.+) = \d+\n", key)
    assert len(answers) == 12
    asked = re.sub(r"\s", "", "".join(sheets))
    for number, (cards, target, expression) in enumerate(answers, 1):
        assert check(expression, [*map(int, cards.split(", "))], int(target), Rules(**settings)).correct
        assert f"{number}.{cards.replace(', ', '')}Target{target}" in asked
    assert "=" not in asked


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_deals_are_all_different_and_of_the_chosen_difficulty(difficulty):
    dealt = deals(WorksheetSettings(difficulty=difficulty), seed=3)
    assert {deal.band for deal in dealt} == {difficulty}
    assert len({(*sorted(map(value, deal.cards)), value(deal.target)) for deal in dealt}) == 6


def test_the_set_number_on_a_sheet_prints_it_again():
    first = texts(printed("target-number"))
    seed = int(re.search(r"Set (\d+)", first[0])[1])
    assert texts(printed("target-number", seed=seed)) == first


def test_settings_are_read_from_the_strings_of_a_query():
    (text,) = texts(printed("low-score", rounds="3", deck="54", junior="true"))
    assert re.findall(r"Round (\d+)", text) == list("123")
    assert len(printed("deck", deck="54", rounds="3")) == 6


@pytest.mark.parametrize(
    ("sheet", "paper", "settings"),
    [
        ("poker", "a4", {}),
        ("deck", "a3", {}),
        ("deck", "a4", {"deck": 52}),
        ("target-number", "a4", {"pages": 1000}),
        ("target-number", "a4", {"seed": -1}),
        ("nasty", "a4", {"squares": 2, "decimals": 2}),
        ("nasty", "a4", {"rounds": 0}),
        ("nasty", "a4", {"names": "Al\n" * 31}),
        ("nasty", "a4", {"names": "A" * 41}),
        ("nasty", "a4", {"names": "\n" * 10**6}),
        ("low-score", "a4", {"players": 13}),
    ],
)
def test_bad_and_oversized_settings_are_refused(sheet, paper, settings):
    with pytest.raises(Refusal):
        render(SHEETS, sheet, paper, settings)


def test_an_unknown_setting_is_refused():
    with pytest.raises(Refusal, match="colour"):
        render(SHEETS, "deck", "a4", {"colour": "red"})


@pytest.mark.parametrize(
    ("settings", "says", "never"),
    [
        ({"style": "nice", "pass_limit": 1}, "keep every digit", "give"),
        ({"style": "same_roll"}, "rolls the die for everyone", "turn"),
        ({"goal": "target", "target": "12.5", "decimals": 2}, "The target is 12.50", "biggest"),
        ({"goal": "target", "squares": 6}, "Those digits make the target", "The target is"),
    ],
)
def test_nastys_rules_follow_the_style_and_the_goal(settings, says, never):
    text = " ".join(" ".join(texts(printed("nasty", players=2, **settings))).split())
    assert (says in text, never in text) == (True, False)
    assert text.count("How far away?") == (2 if "goal" in settings else 0)


@pytest.mark.parametrize(
    ("sheet", "cards", "worths"),
    [
        ("deck", "equivalents", {"0.25", "0.75", "25%", "50%"}),
        ("low-score", "decimals", {"0.25", "0.7", "9.5"}),
        ("fractions", "decimals", {"0.25", "0.1", "0.05"}),
    ],
)
def test_low_scores_sheets_show_worths_as_the_pack_does(sheet, cards, worths):
    assert worths <= set(" ".join(texts(printed(sheet, deck=54, cards=cards))).split())
