"""`deckdice odds` and `deckdice simulate`."""

import json

import pytest
import typer
from typer.testing import CliRunner

from deckdice.cli.odds import odds
from deckdice.cli.simulate import simulate
from deckdice.games.registry import GAMES
from deckdice.games.simulation import interval
from tests.games.positions import states

app = typer.Typer()
app.command()(odds)
app.command()(simulate)


def run(command: str):
    return CliRunner().invoke(app, command.split())


def report(command: str):
    result = run(f"{command} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_odds():
    figures = report("odds nasty --squares 2 --die 0-9")
    assert figures["first_player_wins"] == 0.6028
    assert sum(roll["wins"] for roll in figures["first_rolls"]) / 10 == pytest.approx(0.6028)
    assert figures["first_rolls"][9]["best"] == "tens"
    assert "60.28000%" in run("odds nasty --squares 2").stdout


def test_odds_with_a_lead_and_a_limit():
    figures = report("odds nasty --squares 2 --die 1-6 --pass-limit 1 --lead -20")
    assert sum(roll["wins"] for roll in figures["first_rolls"]) / 6 == pytest.approx(
        figures["first_player_wins"]
    )
    assert figures["first_player_wins"] < 0.5


@pytest.mark.parametrize("game", ["nasty", "low-score", "target-number"])
def test_shares_are_in_the_order_given_and_add_up(game):
    players = report(f"simulate {game} --players easy,hard,medium --games 6")["players"]
    assert [player["level"] for player in players] == ["easy", "hard", "medium"]
    assert sum(player["win_share"] for player in players) == pytest.approx(1)
    assert all(0 <= player["low"] <= player["win_share"] <= player["high"] <= 1 for player in players)


def test_the_seed_decides_the_result_and_the_cores_do_not():
    match = "simulate nasty --players medium,medium,easy --games 70 --option rounds=1"
    alone = report(f"{match} --seed 5 --cores 1")["players"]
    assert report(f"{match} --seed 5 --cores 2")["players"] == alone
    assert report(f"{match} --seed 6 --cores 1")["players"] != alone


def test_seats_rotate():
    # The first to roll would win 60% of these.
    match = (
        "simulate nasty --players expert,expert --games 1000 --option rounds=1 --option squares=2 --cores 1"
    )
    assert report(match)["players"][0]["win_share"] == pytest.approx(0.5, abs=0.045)


def test_the_quicker_thinker_wins_the_race_from_any_seat():
    for levels in (["expert", "easy"], ["easy", "expert"]):
        *_, end = states(GAMES["target-number"], levels)
        totals = dict(zip(levels, GAMES["target-number"].scores(end).totals, strict=True))
        assert totals["expert"] > totals["easy"]


def test_the_clock_ends_a_deal():
    game = GAMES["target-number"]
    *_, unhurried = states(game, ["easy"])
    *_, hurried = states(game, ["easy"], minutes=1)
    assert game.scores(hurried).totals < game.scores(unhurried).totals


def test_wilsons_interval():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    "command",
    [
        "odds low-score",
        "odds nasty --squares 5",
        "odds nasty --squares 1",
        "odds nasty --die 1-8",
        "odds nasty --pass-limit 0",
        pytest.param(f"odds nasty --lead {10**400}", id="a huge lead"),
        "simulate chess",
        "simulate nasty --players expert",
        "simulate nasty --players expert,genius",
        "simulate nasty --games 0",
        "simulate nasty --option rounds",
        f"simulate nasty --games {10**30}",
        'simulate target-number --option deal={"cards":[1,1,1,1,1],"target":1}',
        'simulate target-number --option deal={"cards":[1,1,1,1,2],"target":10}',
        pytest.param("simulate nasty --option rounds=" + "[" * 100_000, id="deeply nested"),
        pytest.param("simulate nasty --option goal=\udcff", id="not text"),
        r'simulate nasty --option goal="\udcff"',
        "simulate nasty --option rounds=99",
        "simulate nasty --option decimals=3 --option squares=2",
        "simulate nasty --option goal=average",
        "simulate low-score --players " + ",".join(["easy"] * 13),
    ],
)
def test_bad_arguments(command):
    result = run(command)
    assert result.exit_code == 2
    assert result.stderr
    assert not result.stdout
