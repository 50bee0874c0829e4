"""The charts and number lines that a child has from the first try."""

from random import Random

import pytest

from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.nasty.options import NastyOptions
from deckdice.learning.answers import answer
from deckdice.learning.number_lines import JumpLine, ScaleLine
from deckdice.learning.view import sum_view
from deckdice.learning.workbook import Workbook
from tests.games.results import results, seating, sums
from tests.learning.examples import answered, digit, hand, ordering, total


def asking(asked):
    return sum_view([asked], Workbook())


def test_the_columns_are_as_many_whether_or_not_the_answer_needs_them_all():
    short, long = asking(total("12.5", "3.1")), asking(total("98.5", "3.1"))
    assert short.chart.places == long.chart.places == (2, 1, 0, -1)
    assert short.chart.rows == ((None, 1, 2, 5), (None, None, 3, 1))


def test_only_totals_without_fractions_are_answered_in_columns():
    asked = (total("12", "9"), total("12 1/2", "9"), hand("2 3 4 5"), digit("47", 0))
    assert [asking(each).in_columns for each in asked] == [True, False, False, False]


def test_carries_are_shown_only_with_the_answer():
    asked = total("19", "18", "9")
    assert asking(asked).carries == ()
    assert sum_view([asked], answered(asked, "46")[0]).carries == (0, 2, 0)


def test_counters_hold_the_whole_numbers_of_a_sum_with_fractions():
    assert asking(hand("10 Q 3 joker")).chart.rows == ((None, 1, 0), (None, None, 3))
    assert asking(hand("K Q 3 joker")).chart is None


@pytest.mark.parametrize(
    ("asked", "jumps"),
    [
        (total("305", "4721"), "4721+300+5"),
        (total("19.70", "2.05"), "19.7+2+0.05"),
        (total("47", "8"), "47+3+5"),
        (total("7 1/2", "12 1/4"), "12 1/4+7+1/2"),
        (hand("2 Q 9 joker"), "9+2+1/2"),
        (digit("4.37", 2), "0+0.1+0.1+0.1"),
    ],
)
def test_counting_on_starts_at_the_largest_and_goes_a_place_at_a_time(asked, jumps):
    line = asking(asked).line
    assert "+".join(map(str, [line.start, *(jump.size for jump in line.jumps)])) == jumps


def test_close_numbers_are_spread_along_a_close_scale():
    line = asking(ordering("12.37 12.4 12.3 12.345")).line
    assert [str(tick) for tick in line.ticks[::5]] == ["12.3", "12.35", "12.4"]
    assert line.dots == (0, 4.5, 7, 10)


@pytest.mark.parametrize(
    "options",
    [
        LowScoreOptions("mixed", 3, sums="all"),
        LowScoreOptions("whole", 3, sums="all"),
        NastyOptions(squares=2, rounds=3, sums=True),
        NastyOptions(squares=6, decimals=3, rounds=3, sums=True),
    ],
)
def test_every_line_leads_to_the_answer_or_holds_every_number(options):
    states = [state for seed in range(15) for state in results(options, seating(), Random(seed))]
    for asked in (each for state in states for each in sums(state, 0)):
        line = asking(asked).line
        if isinstance(line, JumpLine):
            landing = line.start.value + sum(jump.size.value for jump in line.jumps)
            assert landing == answer(asked.question).value
        elif isinstance(line, ScaleLine):
            assert 0 <= line.dots[0] < line.dots[-1] <= len(line.ticks) - 1 <= 10
