from collections import Counter
from itertools import product
from random import Random
from statistics import median

import msgspec
import pytest

from deckdice.games.core.game import BadOptions, Computer, IllegalMove, Seat
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number import check
from deckdice.games.target_number.computer import attempt
from deckdice.games.target_number.moves import Answer, AskHint, Claim, Merge, Pass, Release
from deckdice.wording.catalogue import in_english
from deckdice.wording.encoding import encode_data
from tests.games.target_number.table import GAME, RIGHT, Table

LEVELS = ("easy", "medium", "hard", "expert")


def test_the_first_right_answer_wins_a_race():
    table = Table([None, Seat(carried=12)])
    assert table.play(Answer("9-3-2")).phase == "thinking"
    view = table.play(RIGHT, seat=1)
    assert (view.phase, view.totals, view.result.winners) == ("results", ("0", "18"), (1,))
    assert view.result.answers[0].expression == "((9 − 3) × (8 ÷ 8)) − 2"
    assert len(view.result.other_ways) == 3
    with pytest.raises(IllegalMove):
        table.play(RIGHT)


def test_together_every_right_answer_earns_cards_and_none_is_given_away():
    table = Table([None] * 3, winning="together")
    table.play(RIGHT)
    for seat in (1, None):
        assert b"(" not in encode_data(table.view(seat))
    table.play(Pass(), seat=1)
    view = table.play(RIGHT, seat=2)
    assert (view.phase, view.totals) == ("results", ("6", "0", "6"))
    assert view.statuses == ("solved", "passed", "solved")


@pytest.mark.parametrize("winning", ["race", "together"])
def test_computers_do_not_hold_up_people_who_are_done(winning):
    assert Table([None, "easy"], winning=winning).play(Pass()).phase == "results"


def test_results_wait_for_every_person_and_the_game_ends_after_six():
    table, decisions = Table([None, None, "easy"]), []
    for _ in range(6):
        decisions.append(GAME.decision(table.state))
        table.solve()
        decisions.append(GAME.decision(table.state))
        table.play(CarryOn())
        assert GAME.waiting_on(table.state) == (1,)
        table.play(CarryOn(), seat=1)
    assert len(set(decisions)) == 12
    assert (table.state.phase, GAME.waiting_on(table.state), len(table.state.deck)) == ("over", (), 4)
    assert GAME.rank(table.state.options, GAME.scores(table.state).totals).places == (1, 2, 2)


def test_the_clock():
    table = Table(minutes=2)
    assert GAME.time_limit(table.state) == 120
    table.state = GAME.stop_thinking(table.state)
    assert table.view().result.timed_out
    assert GAME.time_limit(table.state) is None
    with pytest.raises(IllegalMove):
        GAME.stop_thinking(table.state)


def test_a_late_pupil_joins_in_and_a_full_class_stays_small():
    table = Table([None] * 199, winning="together")
    table.state = GAME.add_seat(table.state)
    for seat in range(200):
        table.play(RIGHT, seat=seat)
    assert table.view(199).totals == ("6",) * 200
    assert len(encode_data(table.state)) < 4500


def test_on_one_screen_a_deal_is_claimed_before_it_is_answered():
    table = Table([None, None], shared_screen=True)
    with pytest.raises(IllegalMove, match=r"target\.claim_first"):
        table.play(RIGHT)
    table.play(Claim(), Claim(), Merge(4, "-", 1), seat=1)
    assert GAME.holder(table.state) == 1
    for move in (Claim(), RIGHT, Release(), AskHint("tip")):
        with pytest.raises(IllegalMove):
            table.play(move)
    assert table.play(Release(), seat=1).work.steps == ()
    assert table.play(Claim(), RIGHT).result.winners == (0,)


def test_on_one_screen_hints_stay_and_belong_to_whoever_claims():
    table = Table([None, None], shared_screen=True, winning="together")
    hint = table.play(AskHint("tip"), AskHint("step")).work.hint
    assert hint.step
    assert table.play(Claim(), seat=1).work.hint == hint
    table.play(RIGHT, seat=1)
    table.play(Claim(), RIGHT)
    assert [mark.hints for mark in table.marks if mark.skill == "solving-deals"] == [2, 0]


def computer_moves(table, seat):
    computer = Computer(table.state.seating.seats[seat].level)
    table.play(GAME.choose(GAME.recall(table.state, seat), computer, table.chance), seat=seat)
    return GAME.pause(table.state, seat, computer, False, table.chance)


@pytest.mark.parametrize("people", [1, 2])
def test_a_claim_holds_a_computer_off_for_a_minute(people):
    table = Table([None] * people + ["expert"], shared_screen=people > 1)
    assert Claim() in GAME.choices(table.state, 0)
    table.play(Claim())
    assert (computer_moves(table, people), table.state.phase) == (60, "thinking")
    if people > 1:
        table.play(Release())
        table.play(Claim(), seat=1)
        assert (computer_moves(table, people), table.state.phase) == (60, "thinking")
    computer_moves(table, people)
    assert table.state.winners == (people,)


@pytest.mark.parametrize("minutes", [None, 1])
def test_a_race_that_every_person_passes_goes_to_the_computer_that_would_have_won(minutes):
    outcomes = set()
    for seed in range(40):
        table = Table([None, "easy", "medium"], seed=seed, minutes=minutes)
        deal = table.state.deal
        tries = {seat: attempt(deal.rating, deal.luck, seat, LEVELS[seat - 1]) for seat in (1, 2)}
        able = [seat for seat, (took, found) in tries.items() if found and (took <= 60 or not minutes)]
        assert table.play(Pass()).result.winners == tuple(sorted(able, key=tries.get)[:1])
        outcomes.add(table.state.winners)
    assert len(outcomes) > 1


def test_cards_count_when_the_round_ends():
    table = Table([None, None], winning="together")
    table.play(RIGHT)
    assert GAME.scores(table.state).totals == (0, 0)
    table.play(Pass(), seat=1)
    assert GAME.scores(table.state).totals == (6, 0)


@pytest.mark.parametrize("move", [Pass(everybody=True), AskHint("solution")])
def test_on_one_screen_the_group_can_give_up_together(move):
    assert Table([None] * 3, shared_screen=True).play(move).statuses == ("passed",) * 3


def test_on_separate_devices_nobody_passes_for_another():
    for move in (Pass(everybody=True), Claim()):
        with pytest.raises(IllegalMove):
            Table([None] * 2).play(move)


def test_a_junior_who_keeps_succeeding_is_invited_to_use_all_five():
    table, invited = Table(junior=True), []
    for _ in range(3):
        invited.append(table.solve().result.invitation is not None)
        table.next_round()
    assert invited == [False, False, True]


@pytest.mark.parametrize(
    ("junior", "operations", "difficulty"),
    list(product((False, True), ("+-", "+-*", "+-/", "+-*/"), ("any", "easy", "hard"))),
)
def test_one_deck_gives_six_possible_deals_mostly_of_the_band_wanted(junior, operations, difficulty):
    bands = Counter()
    for seed in range(8 if operations == "+-" else 2):
        options = {"junior": junior, "operations": operations, "difficulty": difficulty, "numbers": "whole"}
        table, dealt = Table(seed=seed, deal=None, **options), []
        while (view := table.view()).phase != "over":
            dealt += [*view.cards, view.target]
            bands[view.band] += 1
            sent = encode_data((view, GAME.recall(table.state, 0))).decode()
            assert not any(f'"{card}"' in sent for card in table.state.deck)
            for way in table.state.deal.ways:
                assert check(way.expression, view.deal.cards, view.deal.target, view.options.rules).correct
            table.next_round()
        assert len({*dealt, *table.state.deck}) == 40
    assert len(bands) > 1 if difficulty == "any" else bands[difficulty] >= 0.8 * bands.total()


def test_a_shared_deal_comes_out_of_the_deck():
    table = Table()
    assert msgspec.to_builtins(table.view().deal) == {"cards": (2, 3, 8, 8, 9), "target": 4}
    assert len({*table.state.deal.cards, table.state.deal.target, *table.state.deck}) == 40


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"deal": {"cards": [1, 1, 1, 1, 2], "target": 10}}, "can't be solved"),
        ({"deal": {"cards": [2, 2, 2, 4, 4], "target": 3}, "operations": "+-"}, "can't be solved"),
        ({"deal": {"cards": [1, 1, 1, 1, 2], "target": 1}}, "only 4 of the number 1"),
        ({"deal": {"cards": [1, 2, 3, 4, 11], "target": 1}}, "no 11 in this deck"),
        ({"operations": "*/"}, "do not fit"),
    ],
)
def test_unplayable_options_are_refused(options, says):
    with pytest.raises(BadOptions) as refusal:
        Table(**options)
    assert says in in_english(refusal.value.reason)


def test_adaptive_deals_follow_the_player():
    table, bands = Table(deal=None, difficulty="adaptive"), []
    for solved in (True, True, True, False, False, False):
        bands.append(table.view().band)
        if solved:
            table.solve()
        table.next_round()
    assert bands == ["easy", "medium", "medium", "hard", "medium", "medium"]


def test_a_deal_solved_with_hints_does_not_make_the_next_harder():
    table = Table(deal=None, difficulty="adaptive")
    table.play(AskHint("tip"))
    table.solve()
    table.next_round()
    assert table.view().band == "easy"


@pytest.mark.parametrize("options", [{}, {"winning": "together", "junior": True}, {"advanced": True}])
def test_a_table_of_computers_finishes(options):
    table = Table(LEVELS, deal=None, **options)
    while waiting := GAME.waiting_on(table.state):
        seat = waiting[-1]
        table.play(
            GAME.choose(GAME.recall(table.state, seat), Computer(LEVELS[seat]), table.chance), seat=seat
        )
    assert sum(GAME.scores(table.state).totals) >= 30
    assert not table.marks


def test_better_computers_are_quicker_and_harder_deals_take_longer():
    def tries(level, rating):
        return [attempt(rating, luck, 0, level) for luck in range(300)]

    usual = [median(seconds for seconds, _ in tries(level, 0)) for level in LEVELS]
    assert usual == sorted(usual, reverse=True)
    for level in LEVELS:
        easy, hard = tries(level, -150), tries(level, 250)
        assert 8 <= min(easy)[0] < median(each[0] for each in easy) < median(each[0] for each in hard)
        assert 0 < sum(not found for _, found in easy) < sum(not found for _, found in hard) < 300


def test_a_computer_thinks_as_long_when_asked_again_or_hurried():
    state = Table([None, "hard"]).state
    assert len({GAME.pause(state, 1, Computer("hard"), quick, Random(quick)) for quick in (False, True)}) == 1
