import pytest

from deckdice.learning.moves import SumAnswer
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.messages import Refusal
from tests.learning.examples import total


def written(addends, text, keyed, book=None):
    return attempt([total(*addends.split())], book or Workbook(), SumAnswer(0, text, keyed=keyed))[0]


@pytest.mark.parametrize(
    ("addends", "text", "keyed", "code"),
    [
        ("47 38", "85", "58", "sums.right"),
        ("47 38", "085", "", "sums.right"),
        ("47 38", "58", "85", "sums.right.from_left"),
        ("47 38", "85_", "85", "sums.right.from_left"),
        ("60 40", "001", "100", "sums.right.from_left"),
        ("10.15 2.19", "43.21", "12.34", "sums.right.from_left"),
        ("10.15 2.19", "43.21", "1234", "sums.right.from_left"),
        ("10.15 2.15", "3.21", "123", "sums.right.from_left"),
        ("10.15 2.15", "12.3", "321", "sums.right"),
        ("0.2 0.3", ".5", "5", "sums.right"),
    ],
)
def test_a_right_answer_is_right_from_either_end(addends, text, keyed, code):
    book = written(addends, text, keyed)
    assert (book.stage, book.feedback.code, book.hints) == ("right", code, 0)


@pytest.mark.parametrize(
    ("addends", "text", "keyed", "misconceptions"),
    [
        ("47 38", "75", "57", ("forgot_carry",)),
        ("47 38", "57", "75", ("forgot_carry",)),
        ("47 38", "75_", "75", ("forgot_carry",)),
        ("47 38", "751", "157", ("carry_written",)),
        ("87 68", "541", "1415", ("carry_written",)),
        ("1234 421", "5444", "4445", ("misaligned",)),
        ("1.7 2.5", "21.3", "3.12", ("decimals_apart",)),
        ("1.7 2.5", "42", "", ("ignored_point",)),
        ("47 38", "58", "58", ()),
        ("47 38", "86", "68", ()),
        ("47 38", "957", "75", ()),
    ],
)
def test_a_slip_is_seen_in_the_boxes_or_in_the_keys(addends, text, keyed, misconceptions):
    book = written(addends, text, keyed)
    assert (book.stage, book.misconceptions) == ("nudged", misconceptions)


@pytest.mark.parametrize(("text", "keyed"), [("1_5", "1"), ("8_", ""), ("1_.5", "..")])
def test_a_missed_box_is_asked_about_and_costs_no_try(text, keyed):
    book = written("47 38", text, keyed)
    assert (book.stage, book.feedback.code) == ("asking", "sums.read.gap")


def test_the_same_boxes_are_not_a_second_slip():
    with pytest.raises(Refusal):
        written("47 38", "86", "", written("47 38", "86", "68"))
