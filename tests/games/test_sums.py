import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from deckdice.games.low_score.cards import FACES, WHOLE, hand_value, written, written_score
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.view import board_number
from deckdice.learning.answers import addends
from deckdice.learning.moves import SumAnswer, SumOrder, SumShow
from deckdice.learning.questions import (
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    TotalQuestion,
)
from deckdice.learning.view import sum_view
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.catalogue import in_english
from deckdice.wording.numerals import decimal
from tests.games.results import results, seating, sums
from tests.learning.examples import answered

LOW = LowScoreOptions(sums="all")
NASTY = NastyOptions(sums=True)
EVERY_KIND = [
    *(LowScoreOptions(pack, 10, sums="all") for pack in FACES),
    *(
        NastyOptions(squares=squares, decimals=decimals, goal=goal, rounds=10, sums=True)
        for squares, decimals, goal in product((2, 4, 6), range(4), ("largest", "smallest", "target"))
        if decimals < squares
    ),
]
NUMBER = r"\d+(?:\.\d+|/\d+| \d+/\d+)?"


def last_round(options, seats):
    return list(results(options, seats, Random(1)))[-1]


def questions(state, seat, kind):
    return [each.question for each in sums(state, seat) if isinstance(each.question, kind)]


def real_hands(state, seat):
    return [hand for hand in questions(state, seat, HandQuestion) if not hand.imagined]


def exact(numeral):
    return sum(map(Fraction, numeral.split()))


@pytest.mark.parametrize(("on", "off"), [(LOW, LowScoreOptions()), (NASTY, NastyOptions())])
def test_sums_are_set_only_for_people_at_the_results_with_the_option_on(on, off):
    state = last_round(on, seating(1, 1))
    assert sums(state, 0)
    assert (
        sums(state, 1) == sums(replace(state, phase="over"), 0) == sums(replace(state, options=off), 0) == ()
    )


@pytest.mark.parametrize("options", EVERY_KIND)
def test_answers_agree_with_the_score_and_every_worked_step_is_true(options):
    for state, seat in product(results(options, seating(3), Random(2)), range(3)):
        for asked in sums(state, seat):
            question = asked.question
            shown = sum_view([asked], attempt([asked], Workbook(), SumShow(0))[0])
            if isinstance(question, HandQuestion):
                assert shown.answer == written(hand_value(question.cards, options.cards), options.cards)
            elif isinstance(question, TotalQuestion):
                units = sum(scores[seat] for scores in state.history)
                nasty = isinstance(options, NastyOptions)
                total = decimal(units, options.decimals) if nasty else written_score(units, options.cards)
                # In columns, Low Score's 7.25 + 0.25 keeps its last zero.
                assert shown.answer == total or (options.cards, exact(shown.answer)) == (
                    "decimals",
                    exact(total),
                )
                assert all(addend.value for addend in question.addends)
            elif isinstance(question, DistanceQuestion):
                assert shown.answer == decimal(state.history[-1][seat], options.decimals)
            elif isinstance(question, DigitQuestion):
                assert shown.answer in board_number(state.boards[seat].value, options.decimals).expanded
            else:
                numbers = [exact(number) for number in shown.answer.split(", ")]
                assert numbers == sorted(set(numbers), reverse=options.goal != "smallest")
            for step in shown.steps:
                for terms, result in re.findall(
                    rf"({NUMBER}(?: [+−] {NUMBER})*) = ({NUMBER})", in_english(step)
                ):
                    assert sum(map(exact, terms.replace("− ", "+ -").split(" + "))) == exact(result), step
            move = SumOrder(0, shown.order) if shown.order else SumAnswer(0, shown.answer)
            assert attempt([asked], Workbook(), move)[1].first_try


@pytest.mark.parametrize("pack", [pack for pack, faces in FACES.items() if faces])
@pytest.mark.parametrize("whose", ["own", "all"])
def test_with_a_fraction_pack_every_child_has_fractions_to_add_in_every_round(pack, whose):
    imagined = 0
    for state, seat in product(
        results(LowScoreOptions(pack, 10, sums=whose), seating(3), Random(5)), range(3)
    ):
        asked = [each.question for each in sums(state, seat)]
        adds = [sum(value.denominator > 1 for value in addends(question)) > 1 for question in asked]
        assert any(adds)
        if getattr(asked[-1], "imagined", False):
            imagined += 1
            assert not any(adds[:-1])
            assert len(set(asked[-1].cards) - {"joker"}) == 4 - asked[-1].cards.count("joker")
            assert sums(state, seat)[-1].question == asked[-1]
    assert imagined


def test_a_crowd_that_plays_to_a_target_each_work_out_their_own_distance():
    state = last_round(replace(NASTY, goal="target"), seating(6, shared=True))
    assert {tuple(each.skill for each in sums(state, seat)) for seat in range(6)} == {("subtract_columns",)}


def test_low_score_asks_for_your_own_hand_first():
    state = last_round(LOW, seating(3, 1))
    assert [question.seat for question in real_hands(state, 2)] == [2, 3, 0, 1]
    own = replace(state, options=LowScoreOptions(sums="own"))
    assert [question.seat for question in real_hands(own, 2)] == [2]


def test_on_one_screen_each_hand_is_added_once():
    for state in results(LOW, seating(5, 7, shared=True), Random(3)):
        added = [[question.seat for question in real_hands(state, seat)] for seat in range(5)]
        assert sorted(seat for seats in added for seat in seats) == list(range(12))
        assert [seats[0] for seats in added] == list(range(5))


def test_a_lost_call_adds_ten_and_a_won_call_leaves_nothing_to_add():
    state = last_round(replace(LOW, rounds=2), seating(2))
    value = hand_value(state.hands[0].cards, "halves")
    (lost,) = questions(replace(state, history=((18, 0), (value * 12 // WHOLE + 120, 0))), 0, TotalQuestion)
    assert tuple(map(str, lost.addends)) == ("1 1/2", written(value, "halves"), "10")
    assert not questions(replace(state, history=((18, 0), (0, 0))), 0, TotalQuestion)


def test_a_big_table_orders_five_numbers_with_your_own_among_them():
    state = last_round(NASTY, seating(1, 29))
    (question,) = questions(state, 0, OrderQuestion)
    assert len(question.entries) == 5
    assert 0 in [entry.seat for entry in question.entries]


def test_a_crowd_on_one_screen_gets_one_sum_each_and_orders_the_table_once():
    for state in results(NASTY, seating(30, shared=True), Random(4)):
        assert {len(sums(state, seat)) for seat in range(30)} == {1}
        assert sum(len(questions(state, seat, OrderQuestion)) for seat in range(30)) == 1


def test_boards_of_nothing_but_zeros_set_no_sums():
    assert (
        sums(
            replace(last_round(NASTY, seating(2)), history=((0, 0),), boards=(Board((0,) * 4),) * 2, round=1),
            0,
        )
        == ()
    )


@pytest.mark.parametrize("decimals", [2, 3])
def test_close_decimals_always_tell_both_length_misconceptions_from_the_truth(decimals):
    state = last_round(NastyOptions(decimals=decimals, rounds=1, sums=True), seating(2))
    for units in range(10**decimals):
        boards = (Board(tuple(map(int, f"{units:04}"))),) * 2
        asked = sums(replace(state, boards=boards, round=units), 0)[-1]
        numbers = [str(entry.number) for entry in asked.question.entries]
        longer = sorted(numbers, key=lambda number: -int(number[2:]))
        shorter = sorted(numbers, key=lambda number: (len(number), -exact(number)))
        assert answered(asked, " ".join(longer))[0].misconceptions == ("longer_is_larger",)
        assert answered(asked, " ".join(shorter))[0].misconceptions == ("shorter_is_larger",)
        book, _ = answered(asked, " ".join(numbers))
        assert (book.stage, book.misconceptions) == ("nudged", ())


@pytest.mark.parametrize(
    ("units", "decimals", "words", "parts"),
    [
        (0, 0, "zero", "0"),
        (421, 0, "four hundred and twenty-one", "400 20 1"),
        (7005, 0, "seven thousand and five", "7000 5"),
        (910_200, 0, "nine hundred and ten thousand, two hundred", "900000 10000 200"),
        (1234, 2, "twelve point three four", "10 2 0.3 0.04"),
        (1250, 2, "twelve point five zero", "10 2 0.5"),
        (7, 3, "zero point zero zero seven", "0.007"),
    ],
)
def test_numbers_in_words_and_expanded(units, decimals, words, parts):
    number = board_number(units, decimals)
    assert (number.words, number.expanded) == (words, tuple(parts.split()))
