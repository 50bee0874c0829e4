import json

import pytest
import typer
from typer.testing import CliRunner

from deckdice.cli import target_number
from deckdice.games.target_number import Rules, solutions, solve
from deckdice.games.target_number.maths.decks import DECKS

app = typer.Typer()
app.command()(target_number.check)
app.command()(target_number.solve)
app.command()(target_number.deal)
DEAL = ["--cards", "2 3 8 8 9", "--target", "4"]


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["check", "(9-3)*(8/8)-2", *DEAL], 0, "Yes!"),
        (["check", "9-3-2", *DEAL], 1, "both 8s"),
        (["check", "9-3-2", *DEAL, "--junior"], 0, "Yes!"),
        (["check", "", *DEAL], 1, "no answer"),
        (["check", "2/3", *DEAL, "--numbers", "whole"], 1, "whole number"),
        (["check", "2*3", *DEAL, "--operations", "+-"], 1, "is off"),
        (["check", "3^2", "--cards", "2,3", "--target", "9", "--advanced"], 0, "Yes!"),
        (["check", "1", "--cards", "2 x", "--target", "4"], 2, "whole numbers"),
        (["check", "1", *DEAL, "--numbers", "reals"], 2, "reals"),
        (["check", "nueve menos 3 menos 2", *DEAL, "--junior", "--language", "es"], 0, "¡Sí!"),
        (["check", "9 razy 3 = 26", *DEAL, "--language", "pl"], 1, "9 · 3"),
        (["check", "три плюс т", "--cards", "Т 3", "--target", "4", "--language", "uk"], 0, "Так!"),
        (["check", "1", *DEAL, "--language", "xx"], 2, "--language"),
        (["solve", "2", "3", "8", "8", "9", "--target", "4"], 0, "= 4"),
        (["solve", "A", "3", "--target", "-2"], 0, "1 − 3"),
        (["solve", "1", "1", "1", "1", "2", "--target", "10"], 1, "can't make 10"),
        (["solve", "1", "1", "--target", "10", "--advanced", "--all"], 1, "within the bounds"),
        (["solve", "1", "--target", "1"], 2, "2 to 6"),
        (["solve", "1", "2"], 2, "target"),
        (["check", "3+4", "--cards", "1 3 4 5", "--target", "7", "--deck", "first"], 0, "Yes!"),
        (["check", "3*4", "--cards", "1 3 4 5", "--target", "7", "--deck", "first"], 1, "is off"),
        (["check", "8/(3-8/3)", "--cards", "3 3 8 8", "--deck", "make_24"], 0, "makes 24"),
        (["solve", "1 1 1 1", "--deck", "make_24"], 1, "can't make 24"),
        (["solve", "100 75 50 25 6 3", "--target", "952", "--deck", "big_numbers", "--all"], 0, "= 952"),
        (["solve", "1 1 2 2 3 3", "--target", "999", "--deck", "big_numbers", "--advanced"], 1, "can't make"),
        (["solve", "1", "2", "--target", "3", "--deck", "tarot"], 2, "tarot"),
        (["deal", "--deck", "make_24"], 0, "Make 24 from"),
        (["deal", "--operations", "*"], 2, "operations"),
    ],
)
def test_exit_status_and_message(arguments, status, says):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == status
    assert says in result.output


def test_json():
    checked = json.loads(CliRunner().invoke(app, ["check", "9-3-2", *DEAL, "--json"]).output)
    assert (checked["correct"], checked["code"]) == (False, "target.unused")
    solved = CliRunner().invoke(app, ["solve", "3 3 8 8", "--target", "24", "--all", "--json"])
    assert json.loads(solved.output) == {"solved": True, "solutions": ["8 ÷ (3 − (8 ÷ 3))"], "message": None}


def test_every_deck_deals_the_same_solvable_cards_for_a_seed():
    assert list(target_number.DeckKind) == list(DECKS)
    for deck in DECKS:
        arguments = ["deal", "--deck", deck, "--count", "2", "--seed", "5", "--difficulty", "easy", "--json"]
        output = CliRunner().invoke(app, arguments).output
        first, second = map(json.loads, output.splitlines())
        assert first != second
        assert solve(**first, rules=Rules(deck=deck))
        assert CliRunner().invoke(app, arguments).output == output


def test_a_terminal_without_the_signs_gets_plain_ones():
    result = CliRunner(charset="cp1252").invoke(app, ["solve", "9", "3", "--target", "6"])
    assert result.exit_code == 0
    assert result.stdout_bytes.decode().strip() == "9 - 3 = 6"


def test_a_long_listing_says_so_first_and_keeps_its_output_clean():
    result = CliRunner().invoke(app, ["solve", "1 1 1 1 2 2", "--target", "9", "--all", "--json"])
    assert "Listing every solution" in result.stderr
    assert json.loads(result.stdout)["solutions"] == list(map(str, solutions([1, 1, 1, 1, 2, 2], 9)))
