"""The decks: what they hold, what they fix, and playing with each."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest
from pypdfium2 import PdfDocument

from deckdice.games.core.game import BadOptions, Computer
from deckdice.games.core.teaching import Position
from deckdice.games.registry import SHEETS
from deckdice.games.target_number import Rules, check, random_deal, solve
from deckdice.games.target_number.cards import every_card, values
from deckdice.games.target_number.maths.decks import DECKS
from deckdice.games.target_number.moves import Answer, AskHint, GiveResult, Merge
from deckdice.games.target_number.sheet import WorksheetSettings, deals
from deckdice.games.target_number.solving.bands import BANDS, THIRDS
from deckdice.printables.sheets import render
from deckdice.wording.catalogue import in_english
from tests.games.target_number.table import GAME, Table

OTHERS = [deck for deck in DECKS if deck != "primary"]
SIGNS = ("+-", "+-*", "+-/", "+-*/")
FIRST = {"cards": [1, 3, 4, 5], "target": 7}
BIG = {"cards": [100, 75, 50, 25, 6, 3], "target": 952}
CHOSEN = {
    "first": FIRST,
    "make_24": {"cards": [3, 3, 8, 8], "target": 24},
    "full": {"cards": [2, 7, 9, 12, 20], "target": 25},
    "big_numbers": BIG,
}


def test_each_deck_holds_what_the_rules_say():
    held = {deck: sorted(values(every_card(deck))) for deck in DECKS}
    assert held["primary"] == held["make_24"] == sorted([*range(1, 11)] * 4)
    assert set(held["first"]) == {1, 2, 3, 4, 5}
    assert held["full"] == sorted(
        [*range(1, 7)] * 3 + [*range(7, 11)] * 4 + [*range(11, 18)] * 2 + [*range(18, 26)]
    )
    assert len(set(every_card("full"))) == 56
    assert held["big_numbers"] == sorted([*range(1, 11)] * 2 + [25, 50, 75, 100])


def every_rule_set(deck):
    asked = product(("whole", "fractions"), (False, True), (False, True), SIGNS)
    return list(dict.fromkeys(Rules(*rules, deck) for rules in asked))


def test_every_set_of_rules_has_its_bands():
    played = {(deck, rules.junior, rules.operations) for deck in DECKS for rules in every_rule_set(deck)}
    assert played == set(THIRDS)


@pytest.mark.parametrize("deck", OTHERS)
def test_under_any_rules_every_deal_of_a_game_comes_with_right_solutions(deck):
    for seed, rules in enumerate(every_rule_set(deck)):
        options = {name: getattr(rules, name) for name in Rules.__slots__}
        table = Table(seed=seed, deal=None, **options)
        # The advanced signs are slow to look for, and play no part in keeping later deals possible.
        for _ in range(1 if rules.advanced else 6):
            cards, target, _ = table.state.puzzle
            assert len(cards) == {"first": 4, "make_24": 4, "full": 5, "big_numbers": 6}[deck]
            assert all(check(way.expression, cards, target, rules) for way in table.state.deal.ways)
            table.next_round()


@pytest.mark.parametrize(("deck", "level"), list(product(OTHERS, BANDS)))
def test_deals_are_of_the_level_wanted(deck, level):
    assert {deal.band for deal in deals(WorksheetSettings(level, deck=deck), seed=1)} == {level}


def test_easy_first_numbers_take_one_step_and_the_target_is_never_on_the_table():
    dealt = deals(WorksheetSettings("easy", deck="first", pages=4), seed=0)
    assert sum("−" in deal.ways[0].expression for deal in dealt) >= 4
    for deal in dealt:
        assert len(deal.ways[0].steps) == 1
        assert deal.target not in deal.cards


@pytest.mark.parametrize(
    ("deck", "in_force"),
    [
        ("first", ("+-", "whole", False, False)),
        ("make_24", ("+-*", "integers", False, True)),
        ("full", ("+-*", "integers", True, True)),
        ("big_numbers", ("+-*/", "whole", False, False)),
    ],
)
def test_what_a_deck_fixes_replaces_what_was_asked_for(deck, in_force):
    asked = {"operations": "+-*", "numbers": "integers", "junior": True, "advanced": True, "deck": deck}
    for got in (GAME.read_options(asked), Rules(**asked)):
        assert (got.operations, got.numbers, got.junior, got.advanced) == in_force


@pytest.mark.parametrize(
    ("deck", "answer", "code"),
    [
        ("first", "3+4", "target.right"),
        ("first", "5+3=8; 8-1=7", "target.right"),
        ("first", "7", "target.target_used"),
        ("first", "3-5+4+1", "target.below_zero"),
        ("first", "3*4-5", "target.off.times"),
        ("make_24", "8/(3-8/3)", "target.right"),
        ("make_24", "3*8", "target.unused"),
        ("full", "20+12-7", "target.unused"),
        ("big_numbers", "100+6=106, 106x3=318, 318x75=23,850, 23850-50=23800, 23800/25=952", "target.right"),
        ("big_numbers", "75/6", "target.not_whole"),
        ("big_numbers", "6*100=600; 600+100=700", "target.overused"),
    ],
)
def test_typed_answers_are_judged_by_the_decks_rules(deck, answer, code):
    assert check(answer, **CHOSEN[deck], rules=Rules(deck=deck)).code == code


@pytest.mark.parametrize(
    ("deck", "cards", "target", "says"),
    [
        ("primary", [2, 3, 8, 8], 4, "has 5 cards, and that one has 4"),
        ("primary", [2, 3, 8, 8, 11], 4, "no 11 in this deck"),
        ("primary", [2, 3, 8, 8, 9], 11, "from 1 to 10"),
        ("first", [1, 2, 3, 6], 4, "no 6 in this deck"),
        ("first", [1, 1, 1, 1], 10, "No other rule helps"),
        ("make_24", [3, 3, 8, 8], 23, "always 24"),
        ("make_24", [1, 1, 1, 1], 24, "Powers and factorials"),
        ("full", [25, 1, 2, 3, 4], 25, "only one 25"),
        ("big_numbers", [7, 7, 7, 1, 2, 3], 343, "only 2 of the number 7"),
        ("big_numbers", BIG["cards"], 100, "from 101 to 999"),
    ],
)
def test_a_chosen_deal_must_suit_its_deck(deck, cards, target, says):
    with pytest.raises(BadOptions) as refusal:
        Table(deck=deck, deal={"cards": cards, "target": target})
    assert says in in_english(refusal.value.reason)


@pytest.mark.parametrize(("deck", "prize"), [("first", 4), ("make_24", 4), ("full", 6), ("big_numbers", 6)])
def test_following_the_hints_and_giving_each_result_wins_the_cards_on_the_table(deck, prize):
    table = Table(deck=deck, deal=CHOSEN[deck], results="asked")
    while table.state.phase == "thinking":
        while (work := table.view().work).hint is None or work.hint.step is None:
            table.play(AskHint(work.next_hint))
        asked = table.play(work.hint.step).work
        assert asked.asked_tap == work.hint.step
        for _ in range(3):
            told = table.play(GiveResult("99999")).work.verdict
        table.play(GiveResult(told.values["value"]))
    assert (table.view().prize, table.view().totals) == (prize, (str(prize),))
    card_skill = "using-enough-cards" if deck in ("first", "big_numbers") else "using-every-card"
    assert Counter(mark.skill for mark in table.marks)[card_skill] == 1


@pytest.mark.parametrize(
    ("deck", "cards", "target", "says"),
    [
        ("first", [1, 3, 4, 5], 9, "add up to 9"),
        ("first", [1, 1, 5, 5], 4, "so that 4 is left"),
        ("first", [2, 2, 2, 2], 6, "make 4 first"),
        ("big_numbers", [100, 7, 3, 1, 1, 2], 703, "Can you make 700?"),
        ("big_numbers", [50, 3, 9, 1, 1, 2], 477, "multiple of 9"),
    ],
)
def test_tips_suit_the_deck(deck, cards, target, says):
    table = Table(deck=deck, deal={"cards": cards, "target": target})
    assert says in in_english(table.play(AskHint("tip")).work.hint.text)


def test_a_hint_leads_out_of_a_dead_end_with_six_tiles():
    table = Table(deck="big_numbers", deal=BIG)
    assert table.play(Merge(0, "-", 1), Merge(6, "-", 3), AskHint("check")).work.hint.keep == 0


@pytest.mark.parametrize("deck", OTHERS)
def test_computers_answer_rightly_and_sooner_at_each_level(deck):
    waits, answered, table = Counter(), 0, Table([None, "expert"], deck=deck, deal=None)
    for _ in range(6):
        for level in ("easy", "medium", "hard", "expert"):
            waits[level] += GAME.pause(table.state, 1, Computer(level), False, table.chance)
        move = GAME.choose(GAME.recall(table.state, 1), Computer("expert"), table.chance)
        if isinstance(move, Answer):
            assert table.play(move, seat=1).result.winners == (1,)
            answered += 1
        table.next_round()
    assert answered >= 4
    assert waits["easy"] > waits["medium"] > waits["hard"] > waits["expert"]


@pytest.mark.parametrize("deck", OTHERS)
def test_a_chosen_deal_can_be_taught_from_the_front(deck):
    teaching, options, chance = GAME.teaching, GAME.read_options({"deck": deck}), Random(0)
    state = teaching.start(options, "class", CHOSEN[deck], chance)
    assert in_english(teaching.reveals(state)[-1].text).endswith(f"= {CHOSEN[deck]['target']}")
    odds = teaching.odds(teaching.dilemma(Position(state, None), True, chance), chance)
    assert set(odds.chances) == {0, 1}
    with pytest.raises(BadOptions):
        teaching.start(options, "class", {"cards": [1, 2, 3], "target": 6}, chance)


@pytest.mark.parametrize("deck", OTHERS)
def test_a_worksheets_key_solves_its_deals(deck):
    pdf = PdfDocument(render(SHEETS, "target-number", "a4", {"deck": deck, "seed": 1}))
    sheet, key = (page.get_textpage().get_text_range() for page in pdf)
    answers = re.findall(r"(\d)\. ([\d, ]+?)\s+Target (\d+)\s+(.+) = \d+\r?\n", key)
    assert len(answers) == 6
    for number, cards, target, answer in answers:
        assert check(answer, map(int, cards.split(", ")), int(target), Rules(deck=deck))
        assert f"{number}.{cards.replace(', ', '')}Target{target}" in re.sub(r"\s", "", sheet)


def test_a_worksheet_is_filled_even_if_its_level_has_too_few_deals():
    assert len(deals(WorksheetSettings("easy", operations="+-", pages=4, deck="make_24"), seed=0)) == 24


@pytest.mark.parametrize("deck", DECKS)
def test_a_seed_gives_one_solvable_deal(deck):
    rules = Rules(deck=deck)
    one, again, other = (
        random_deal(Random(seed), rules, "medium") for seed in ("today", "today", "tomorrow")
    )
    assert one == again != other
    assert solve(one.cards, one.target, rules)


def test_an_unknown_deck_or_level_is_refused():
    with pytest.raises(ValueError, match="deck must be"):
        Rules(deck="tarot")
    with pytest.raises(ValueError, match="level must be"):
        random_deal(Random(0), level="tricky")
