"""The sums of the games' variations: a distance, and hands of eighths, decimals or equivalents."""

import pytest

from deckdice.learning.moves import SumAnswer, SumShow
from deckdice.learning.view import sum_view
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.catalogue import in_english
from tests.learning.examples import answered, distance, shown_hand


def worked(asked):
    return sum_view([asked], attempt([asked], Workbook(), SumShow(0))[0])


@pytest.mark.parametrize(
    ("asked", "right", "wrong", "reply"),
    [
        (distance("632", "458"), "174", "226", "slip.smaller_from_larger"),
        (distance("4.73", "5.00"), "0.27", "1.73", "slip.smaller_from_larger"),
        (distance("37", "52"), "15", "89", "nudge.added"),
        (distance("37", "52"), "15", "16", "nudge.take_away"),
        (shown_hand("JS KS 2S 3S", "decimals"), "5.95", "5.32", "slip.decimals_apart"),
        (shown_hand("JS 2S 3S joker", "decimals"), "5.25", "0.3", "slip.lined_up_right"),
        (shown_hand("KS QS 2S 3S", "decimals"), "6.20", "25", "slip.face_as_ten"),
        (shown_hand("JS KS 2S 3S", "eighths"), "five and four eighths", "5 4/16", "slip.added_denominators"),
        (shown_hand("JC QH 2S 3S", "equivalents"), "5 3/4", "8", "nudge.same_form"),
    ],
)
def test_a_slip_gets_its_own_reply(asked, right, wrong, reply):
    assert answered(asked, right)[1].first_try
    assert answered(asked, wrong)[0].feedback.code == f"sums.{reply}"


def test_a_distance_is_written_in_boxes_from_either_end():
    asked = distance("632", "458")
    assert attempt([asked], Workbook(), SumAnswer(0, "471", keyed="174"))[1].first_try
    assert attempt([asked], Workbook(), SumAnswer(0, "1_4"))[0].feedback.code == "sums.read.gap"


def test_a_distance_is_worked_by_exchanging_across_a_zero():
    view = worked(distance("37", "502"))
    assert list(map(in_english, view.steps)) == [
        "You can't take 7 ones from 2 ones.",
        "Exchange 1 hundred for 10 tens.",
        "Exchange 1 ten for 10 ones.",
        "Take away the ones: 12 − 7 = 5.",
        "Take away the tens: 9 − 3 = 6.",
        "In the hundreds there is just 4.",
        "So 502 − 37 = 465.",
    ]
    assert (view.carries, view.question.roles) == ((1, 1, 0), ("target", "yours"))
    assert (view.line.back, [str(jump.size) for jump in view.line.jumps]) == (True, ["30", "7"])


def test_equivalents_are_first_changed_into_fractions():
    assert list(map(in_english, worked(shown_hand("JD KC QH QS", "equivalents")).steps[:3])) == [
        "25% is the same as 1/4.",
        "The picture shows 3/4.",
        "0.5 is the same as 1/2.",
    ]


def test_a_hand_of_decimals_is_helped_by_place_value():
    view = worked(shown_hand("JS KS 10S joker", "decimals"))
    assert (view.answer, view.pieces, view.in_columns) == ("10.95", (), False)
    assert view.chart.rows == ((None, None, 0, 2, 5), (None, None, 0, 7, 0), (None, 1, 0, 0, 0))
    assert [str(jump.size) for jump in view.line.jumps] == ["0.7", "0.2", "0.05"]
