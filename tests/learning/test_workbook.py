from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.nasty.options import NastyOptions
from deckdice.learning.evidence import Mark, WrongAnswer
from deckdice.learning.moves import SumAnswer, SumMove, SumNext, SumOrder, SumShow, SumSkip
from deckdice.learning.pictures import BarsPicture, BarsRow
from deckdice.learning.view import sum_view
from deckdice.learning.workbook import Workbook, attempt, finished, sum_choices
from deckdice.wording.catalogue import in_english
from deckdice.wording.encoding import decode_data, encode_data, encode_reply
from deckdice.wording.messages import Refusal
from tests.games.results import results, seating, sums
from tests.learning.examples import answered, digit, hand, ordering, total

HAND = hand("5 Q 3 A")
NINETEEN = WrongAnswer("sum", "5 + 1/2 + 3 + 1", "19", "9 1/2", None, "face_as_ten")


def worked(asked):
    return sum_view([asked], attempt([asked], Workbook(), SumShow(0))[0])


def test_slips_get_a_nudge_then_a_picture_then_the_worked_answer():
    tries = ("19", "3", "4")
    nudged, pictured, shown = (sum_view([HAND], answered(HAND, *tries[:count])[0]) for count in (1, 2, 3))
    assert (nudged.stage, nudged.picture, nudged.answer) == ("nudged", None, None)
    assert (pictured.stage, pictured.answer, pictured.steps) == ("picture", None, ())
    assert pictured.picture
    assert (shown.stage, shown.answer) == ("worked", "9 1/2")
    assert answered(HAND, *tries)[1] == Mark("skill", False, 3, ("face_as_ten",), 1, NINETEEN)


def test_unreadable_answers_are_not_slips():
    assert answered(HAND, "", "what", "what", "91/2", "9½")[1] == Mark("skill", True, level=1)


def test_a_misconception_counts_once_a_sum():
    assert answered(HAND, "19", "19.0", "9.5")[1] == Mark("skill", False, 2, ("face_as_ten",), 1, NINETEEN)


def test_show_me_counts_as_a_hint():
    assert attempt([HAND], Workbook(), SumShow(0))[1] == Mark("skill", False, 1, level=1)


def test_a_skip_is_marked_only_after_a_slip():
    assert attempt([HAND], Workbook(), SumSkip(0)) == (Workbook(1), None)
    assert attempt([HAND], answered(HAND, "19")[0], SumSkip(0))[1] == Mark(
        "skill", False, 1, ("face_as_ten",), 1, NINETEEN
    )


@pytest.mark.parametrize("move", [SumAnswer(0, "9.5"), SumAnswer(0, "3"), SumShow(0), SumSkip(0)])
def test_a_double_tap_is_refused(move):
    book, _ = attempt([HAND, HAND], Workbook(), move)
    with pytest.raises(Refusal):
        attempt([HAND, HAND], book, move)


@pytest.mark.parametrize(
    ("asked", "move"),
    [
        (HAND, SumNext(0)),
        (HAND, SumSkip(1)),
        (HAND, SumOrder(0, (0, 1))),
        (ordering("1 2"), SumAnswer(0, "2 1")),
        *((ordering("1 2"), SumOrder(0, order)) for order in ((), (0,), (0, 0), (0, 2), (0, 1, 2))),
    ],
)
def test_a_move_that_does_not_fit_is_refused(asked, move):
    with pytest.raises(Refusal):
        attempt([asked], Workbook(), move)


@pytest.mark.parametrize(
    "move",
    [
        {"type": "sum_answer", "index": 0, "text": "9" * 61},
        {"type": "sum_order", "index": 0, "order": [0] * 9},
        {"type": "sum_skip", "index": -1},
        {"type": "sum_skip", "index": 0, "extra": 1},
    ],
)
def test_moves_are_bounded(move):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(move, SumMove)


def test_thirds_and_quarters_are_drawn_and_worked_as_twelfths():
    shown = worked(hand("2 J Q 10", "mixed"))
    assert shown.picture == BarsPicture(12, (BarsRow(2, 0), BarsRow(0, 3), BarsRow(0, 4), BarsRow(10, 0)))
    assert list(map(in_english, shown.steps)) == [
        "Add the whole numbers, biggest first: 10 + 2 = 12.",
        "Cut the fractions into twelfths: 1/4 = 3/12, 1/3 = 4/12.",
        "Add the fractions: 3/12 + 4/12 = 7/12.",
        "Put the wholes and the fractions together: 12 + 7/12 = 12 7/12.",
    ]


def test_a_total_is_worked_in_columns():
    shown = worked(total("19.7", "2.5"))
    assert shown.picture.rows == ((1, 9, 7), (None, 2, 5))
    assert list(map(in_english, shown.steps)) == [
        "Add the tenths: 7 + 5 = 12. Write 2 and carry 1 one.",
        "Add the ones: 9 + 2 + 1 = 12. Write 2 and carry 1 ten.",
        "Add the tens: 1 + 1 = 2.",
        "So 19.7 + 2.5 = 22.2.",
    ]


def test_a_digit_is_pointed_out_in_its_column():
    shown = worked(digit("47.21", 4))
    assert in_english(shown.picture.headings[shown.picture.highlight]) == "hundredths"
    assert in_english(shown.steps[-1]) == "So it is worth 1 hundredth, which is 0.01."


def test_short_decimals_are_filled_out_and_compared_where_they_differ():
    shown = worked(ordering("1.34 1.4"))
    assert (shown.picture.rows, shown.picture.highlight, shown.order) == (((1, 3, 4), (1, 4, 0)), 1, (1, 0))
    assert in_english(shown.steps[-1]) == "1.4 is bigger than 1.34, because 4 tenths is more than 3 tenths."


OPTIONS = [
    LowScoreOptions("mixed", 2, sums="all"),
    NastyOptions(rounds=2, sums=True),
    NastyOptions(squares=6, decimals=3, rounds=2, sums=True),
]
TEXTS = st.text("0123456789./, ", max_size=5)
ORDERS = st.permutations(range(4)).map(tuple)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.sampled_from(OPTIONS), st.integers(0, 999), st.lists(TEXTS | ORDERS | st.none(), max_size=20))
def test_any_work_keeps_the_answer_back_is_marked_once_and_can_be_finished(options, seed, tries):
    *_, state = results(options, seating(), Random(seed))
    asked, book, marked = sums(state, 0), Workbook(), []
    while not finished(asked, book):
        shown = sum_view(asked, book)
        assert msgspec.json.decode(encode_reply(shown))["answer"] == shown.answer
        assert decode_data(encode_data(book), Workbook) == book
        assert (shown.answer is not None) == bool(shown.steps) == (shown.stage in ("worked", "right"))
        assert shown.order is None or shown.answer
        (move,) = sum_choices(asked, book)
        if tries and not book.settled and (given := tries.pop()) is not None:
            move = SumAnswer(book.index, given) if isinstance(given, str) else SumOrder(book.index, given)
        with suppress(Refusal):
            book, mark = attempt(asked, book, move)
            marked += [move.index] if mark else []
    assert len(marked) == len(set(marked))
    assert sum_choices(asked, book) == []
