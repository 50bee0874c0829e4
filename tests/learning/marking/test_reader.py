from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.learning.marking.reader import Unreadable, read
from deckdice.wording.number_words import in_words
from deckdice.wording.numerals import Numeral

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def values(text):
    return [reading.value for reading in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        *("7 1/2", "7½", "7 ½", "15/2", "7 2/4", "7.5", "7,5", "7.50", "07.5", "6 3/2", "7·5", "7 1 / 2"),
        *("7¹⁄₂", "7 ¹/₂", "¹⁵⁄₂", "7 1⁄2", "7 1∕2", "7-1/2", "7+½", "7 & 1/2", "7 and 1/2", "7⅟2"),
        *(
            "７．５",
            "７　１／２",
            "７，５",
            "٧٫٥",
            "۷.۵",
            "७.५",
            "7\u00a01/2",
            "7\u20091/2",
            "\u200f7.5\u200e",
        ),
        *(" 7.5\n", "= 7.5", "7.5.", "7 and a half", "Seven and a half", "15 halves", "seven and one half"),
    ],
)
def test_every_way_of_writing_seven_and_a_half(text):
    assert values(text) == [Fraction(15, 2)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7 hundreds", 700),
        ("7hundred", 700),
        ("Seven hundred", 700),
        ("seventy", 70),
        ("1 ten", 10),
        ("one ten", 10),
        ("one one", 1),
        ("ten thousand", 10_000),
        ("a hundred", 100),
        ("7 ten thousands", 70_000),
        ("seven ten-thousands", 70_000),
        ("seventy thousand", 70_000),
        ("7 hundred thousand", 700_000),
        ("7 units", 7),
        ("twenty-one", 21),
        ("3 tenths", Fraction(3, 10)),
        ("three hundredths", Fraction(3, 100)),
        ("3/100", Fraction(3, 100)),
        (".03", Fraction(3, 100)),
        ("0,003", Fraction(3, 1000)),
        ("half", Fraction(1, 2)),
        ("⅓", Fraction(1, 3)),
        ("12 345", 12_345),
        ("1,234,567", 1_234_567),
        ("1,234.5", Fraction(2469, 2)),
        ("1 234,5", Fraction(2469, 2)),
        ("0", 0),
        ("3,00,000", 300_000),
        ("1.234.567", 1_234_567),
        ("1.200,4", Fraction("1200.4")),
        ("1, 200, 000", 1_200_000),
        ("nought point oh three", Fraction("0.03")),
        ("point 25", Fraction("0.25")),
        ("7 point 05", Fraction("7.05")),
        ("one point twenty-five", Fraction("1.25")),
        ("twelve hundred", 1200),
        ("2 and three quarters", Fraction("2.75")),
        ("3 1 over 2", Fraction("3.5")),
        ("7'5", Fraction("7.5")),
    ],
)
def test_words_groups_and_places(text, value):
    assert values(text) == [value]


def test_a_comma_or_a_point_before_three_digits_is_read_both_ways():
    assert values("1,234") == values("1.234") == [1234, Fraction(1234, 1000)]


@seeded
@given(st.integers(0, 99_999), st.integers(0, 3))
def test_numbers_of_up_to_five_digits_can_be_written_in_words(units, decimals):
    number = Numeral.of_units(units, decimals)
    assert number.value in values(in_words(number))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" \u200b ", "empty"),
        ("7 1/0", "zero_denominator"),
        ("hundreds", "how_many"),
        *((text, "unreadable") for text in ("7 12", "5+2", "7²", "-3", "1e3", "nan", "1/2/3", "7..5", "⑦")),
        *((text, "unreadable") for text in ("7 1/", "/2", "1,23,4", "7 and 3 tens", "9" * 61, "\ud800")),
        *((text, "unreadable") for text in ("point", "two two", "one point two point", "and", "minus two")),
    ],
)
def test_what_is_not_a_number_gets_a_question(text, reason):
    with pytest.raises(Unreadable) as raised:
        read(text)
    assert raised.value.reason.code == f"sums.read.{reason}"


@seeded
@given(st.integers(0, 999), st.integers(0, 24), st.integers(1, 24), st.sampled_from("0０٠०"))
def test_mixed_numbers_are_read_exactly_in_any_digits(whole, top, bottom, zero):
    digits = {ord("0") + digit: ord(zero) + digit for digit in range(10)}
    assert values(f"{whole} {top}/{bottom}".translate(digits)) == [whole + Fraction(top, bottom)]


PIECES = [
    *"0179 .,/-+'½⅓²¹₂⁄７ﷺ",
    "and",
    "a",
    "one",
    "ten",
    "half",
    "tenths",
    "000",
    "twenty",
    " point ",
    " hundred ",
]


@settings(seeded, max_examples=600)
@given(st.text(max_size=70) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_exactly_or_asked_about(text):
    with suppress(Unreadable):
        found = values(text)
        assert found
        assert all(isinstance(value, Fraction) and value >= 0 for value in found)
