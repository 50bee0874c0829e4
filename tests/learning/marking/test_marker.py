from decimal import Decimal
from random import Random

import pytest

from deckdice.learning.misconceptions import Misconception
from deckdice.learning.moves import SumOrder
from deckdice.learning.workbook import Workbook, attempt
from tests.learning.examples import answered, deal, digit, distance, hand, ordering, shown_hand, total

MISTAKES = [
    (hand("5 Q K 3"), "8 2/4", "added_denominators"),
    (hand("5 Q K 3"), "8 1/4", "added_denominators"),
    (hand("5 Q K J"), "5 3/6", "added_denominators"),
    (hand("5 Q K 3", "mixed"), "8 2/5", "added_denominators"),
    (total("7 1/3", "2 3/4"), "9 4/7", "added_denominators"),
    (hand("5 Q K 3", "mixed"), "8 2/3", "unlike_parts"),
    (hand("5 J Q 3", "mixed"), "8 2/12", "unlike_parts"),
    (total("7 3/4", "2 3/4"), "9 1/2", "lost_whole"),
    (hand("5 Q 3 A"), "9", "fractions_left_out"),
    (hand("5 Q 3 A"), "10", "fraction_as_whole"),
    (hand("5 Q 3 A"), "9.2", "fraction_as_decimal"),
    (hand("5 Q 3 A"), "9.12", "fraction_as_decimal"),
    (hand("5 Q 3 A"), "19", "face_as_ten"),
    (hand("5 Q 3 A"), "29", "face_as_ten"),
    (hand("5 Q K joker"), "30", "face_as_rank"),
    (hand("5 2 3 A"), "21", "ace_high"),
    (shown_hand("JD QS 2S 3S", "equivalents"), "30 1/2", "percentage_as_whole"),
    (shown_hand("QH 4S 2S 3S", "equivalents"), "9 1/5", "digits_as_denominator"),
    (distance("37", "52"), "25", "smaller_from_larger"),
    (distance("632", "458"), "284", "forgot_exchange"),
    (total("47", "38"), "75", "forgot_carry"),
    (total("867", "758"), "1515", "forgot_carry"),
    (total("47", "38"), "715", "carry_written"),
    (total("1234", "421"), "5444", "misaligned"),
    (total("1.7", "2.5"), "42", "ignored_point"),
    (total("1.7", "2.5"), "3.12", "decimals_apart"),
    (digit("4721", 1), "7", "face_value"),
    (digit("4721", 2), "2.000", "wrong_column"),
    (digit("4721", 1), "70", "wrong_column"),
    (digit("4727", 3), "7,000", "wrong_column"),
    (digit("47.21", 3), "2 tens", "tenths_as_tens"),
    (digit("47.21", 0), "4000", "ignored_point"),
    (ordering("1.3 1.37 1.4 1.34"), "1.37 1.34 1.4 1.3", "longer_is_larger"),
    (ordering("1.3 1.37 1.4 1.34", "smallest"), "1.3 1.4 1.34 1.37", "longer_is_larger"),
    (ordering("13 12.9"), "12.9 13", "longer_is_larger"),
    (ordering("1.3 1.37 1.4 1.34"), "1.4 1.3 1.37 1.34", "shorter_is_larger"),
    (ordering("987 1234 5000"), "987 5000 1234", "first_digit"),
    (total("5.61", "23"), "5.84", "lined_up_right"),
    (total("12.3", "5.6"), "1.79", "counted_places"),
    (deal("3 + 2 × 8 = ?"), "40", "order-of-operations"),
    (deal("8 + 4 = ? + 5"), "12", "equals-as-next-step"),
    (deal("? − 8 = 3"), "5", "subtraction-reversed"),
    (deal("? ÷ 8 = 2"), "4", "division-reversed"),
    (deal("7 ÷ 7 + 3 = ?"), "3", "divided-by-itself-is-zero"),
    (deal("7 × 0 + 3 = ?"), "10", "times-zero-changes-nothing"),
    (deal("5 ^ 2 = ?"), "10", "power-as-multiplication"),
]


@pytest.mark.parametrize(("asked", "text", "misconception"), MISTAKES)
def test_a_misconception_is_recognised_and_answered_specifically(asked, text, misconception):
    book, _ = answered(asked, text)
    assert (book.stage, book.misconceptions) == ("nudged", (misconception,))
    assert book.feedback.code == f"sums.slip.{misconception}"


def test_every_misconception_has_an_example():
    assert {misconception for _, _, misconception in MISTAKES} == set(Misconception)


@pytest.mark.parametrize(
    ("asked", "text", "nudge"),
    [
        (hand("5 Q K 3"), "8 1/2", "every_card"),
        (hand("5 Q 3 A"), "6 1/2", "every_card"),
        (hand("5 Q 3 A"), "11/2", "wholes_first"),
        (hand("5 4 3 2"), "15", "largest"),
        (total("47", "38"), "86", "columns"),
        (digit("4721", 1), "4721", "digit"),
        (ordering("2 1 3"), "1 2 3", "backwards.largest"),
        (ordering("2 1 3", "smallest"), "2 1 3", "order.smallest"),
    ],
)
def test_a_plain_slip_is_not_called_a_misconception(asked, text, nudge):
    book, _ = answered(asked, text)
    assert (book.feedback.code, book.misconceptions) == (f"sums.nudge.{nudge}", ())


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        *((hand("4 Q 2 A"), text) for text in ("7 1/2", "7½", "15/2", "7 2/4", "7.5", "7,5", "7,500")),
        (hand("joker joker J K"), "2/2"),
        (total("1000", "234"), "1,234"),
        (total("1.000", "0.234"), "1,234"),
        (total("1.25", "1.25"), "2.5"),
        (digit("4721", 0), "4,000"),
        (digit("1721", 0), "1.000"),
        (digit("7.25", 0), "7.000"),
        (digit("312345", 0), "3,00,000"),
        (digit("47.21", 3), "zero point two"),
        (total("9000", "892"), "9.892"),
        (total("1000.2", "200.2"), "1.200,4"),
        *((hand("10 Q 7 A"), text) for text in ("18 half", "18 and half", "eighteen & a half", "18 1 half")),
        (hand("4 3 A A"), "18 halves"),
        (digit("4721", 1), "7 hundreds"),
        (digit("4.721", 4), "0,001"),
        (digit("47.21", 3), "2/10"),
    ],
)
def test_any_equal_value_is_right(asked, text):
    book, mark = answered(asked, text)
    assert (book.stage, mark.first_try) == ("right", True)


@pytest.mark.parametrize("marks", [",.", ".,", " ,", " .", "'.", "’,"])
def test_notation_never_changes_the_verdict_on_a_total(marks):
    chance = Random(0)
    for _ in range(100):
        places = chance.randrange(4)
        first, second = (Decimal(chance.randrange(1, 10**6)).scaleb(-places) for _ in range(2))
        asked = total(str(first), str(second))
        for value in (first + second, first + second - Decimal(1).scaleb(-places)):
            plain, _ = answered(asked, str(value))
            grouped, _ = answered(asked, f"{value:,}".translate(str.maketrans(",.", marks)))
            assert (grouped.stage, grouped.misconceptions) == (plain.stage, plain.misconceptions)
            assert (plain.stage == "right") == (value == first + second)


def test_an_unsimplified_answer_is_praised_and_shown_simply():
    assert answered(hand("4 Q 2 A"), "15/2")[0].feedback.values == {"answer": "7 1/2"}


@pytest.mark.parametrize(
    ("asked", "text", "meant"),
    [
        (hand("4 Q 2 A"), "71/2", "7 1/2"),
        (hand("5 Q 2 A"), "71/2", "7 1/2"),
        (hand("10 2 J Q", "mixed"), "127/12", "12 7/12"),
    ],
)
def test_a_missing_space_gets_a_question_whether_or_not_the_answer_is_right(asked, text, meant):
    book, mark = answered(asked, text)
    assert (book.stage, book.feedback.values, mark) == ("asking", {"meant": meant}, None)


def test_a_right_improper_fraction_is_not_taken_for_a_missing_space():
    assert answered(hand("2 Q 2 A"), "11/2")[0].stage == "right"


def test_a_rounded_third_is_neither_right_nor_a_slip():
    book, _ = answered(hand("4 Q 2 A", "mixed"), "7.33")
    assert (book.stage, book.feedback.code) == ("asking", "sums.read.rounded")


def test_equal_numbers_may_go_in_either_order():
    for order in ((0, 2, 1), (2, 0, 1)):
        assert attempt([ordering("5 3 5")], Workbook(), SumOrder(0, order))[0].stage == "right"
