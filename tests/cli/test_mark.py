import json

import pytest
from typer.testing import CliRunner

from deckdice.cli import app
from deckdice.wording.catalogue import catalogue


def mark(*arguments):
    return CliRunner().invoke(app, ["mark", *arguments])


@pytest.mark.parametrize(
    ("addition", "answer", "correct", "misconception"),
    [
        ("5.61 + 23", "28.61", True, None),
        ("5.61 + 23", "28,610", True, None),
        ("0.826 + 0.12", ".946", True, None),
        ("1.234 + 1,000", "1001.234", True, None),
        ("1/2 + 1/3", "10/12", True, None),
        ("7½ + 0.25 =", "7 3/4", True, None),
        ("5.61 + 23", "5.84", False, "lined_up_right"),
        ("5.61 + 23", "584", False, "lined_up_right"),
        ("2.46 + 4.1", "2.87", False, "lined_up_right"),
        ("2.46 + 4.1", "28.7", False, "lined_up_right"),
        ("0.415 + 52", "0.467", False, "lined_up_right"),
        ("0.826 + 0.12", "0.838", False, "lined_up_right"),
        ("5.61 + 23", "7.91", False, "misaligned"),
        ("5.61 + 23", "79.1", False, "misaligned"),
        ("0.415 + 52", "0.935", False, "misaligned"),
        ("0.415 + 52", "5.615", False, "misaligned"),
        ("2.46 + 4.1", "0.656", False, "counted_places"),
        ("2.46 + 4.1", "0.287", False, "counted_places"),
        ("12.3 + 5.6", "1.79", False, "counted_places"),
        ("2.46 + 4.1", "6.47", False, "decimals_apart"),
        ("2.46 + 4.1", "656", False, "ignored_point"),
        ("5.61 + 23", "28.62", False, None),
        ("47 + 38", "75", False, "forgot_carry"),
        ("2/3 + 3/5", "5/8", False, "added_denominators"),
        ("3 + 4 1/2", "71/2", None, None),
        ("3 + 4", "-7", None, None),
    ],
)
def test_it_marks_as_a_child_is_marked(addition, answer, correct, misconception):
    result = mark(addition, answer, "--json")
    report = json.loads(result.output)
    assert (report["correct"], report["misconception"]) == (correct, misconception)
    assert result.exit_code == (0 if correct else 1)
    assert mark(addition, answer).output == report["message"] + "\n"


@pytest.mark.parametrize(
    "addition", ["5", "5 - 2", "5 +", "1/0 + 2", "a + b", "1+" * 5000 + "1", "9" * 99 + "+1"]
)
def test_what_is_not_an_addition_is_a_bad_argument(addition):
    result = mark(addition, "5")
    assert result.exit_code == 2
    assert "Give from 2 to 10 numbers" in result.output


@pytest.mark.parametrize(
    ("language", "addition", "answer", "correct"),
    [
        ("fr", "1,234 + 1", "deux virgule deux cent trente-quatre", True),
        ("fr", "1,234 + 1", "1235", False),
        ("es", "1.234 + 1", "1235", True),
        ("ar", "١٫٢٣٤ + ١", "٢٫٢٣٤", True),
        ("zh", "一半 + 四分之一", "四分之三", True),
    ],
)
def test_both_numbers_are_read_in_the_language(language, addition, answer, correct):
    assert json.loads(mark(addition, answer, "--json", "--language", language).output)["correct"] is correct


def test_the_reply_is_in_the_language_as_far_as_the_terminal_allows():
    arguments = ["mark", "1 + 2", "три", "--language", "uk"]
    assert CliRunner().invoke(app, arguments).output == catalogue("uk").say("sums.right") + "\n"
    assert CliRunner(charset="cp1252").invoke(app, arguments).exit_code == 0
    assert mark("1 + 2", "3", "--language", "xx").exit_code == 2
