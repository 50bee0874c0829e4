"""A round of each preset of The Nasty Game and Low Score, and what moves in them."""

import pytest
from playwright.sync_api import expect

from deckdice.games.registry import GAMES
from tests.browser.players import play_until
from tests.browser.scenes import at_home
from tests.browser.screen import PHONE
from tests.harness import api

# Each animation is held at its start, as it would be seen by the quickest child.
HOLD = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    return animation;
  };
}"""
TURNS = """() => [...document.querySelectorAll(".low-turning > .card:first-child")].flatMap((card) => {
  const { animationName, animationDelay } = getComputedStyle(card);
  return animationName === "none" ? [] : [parseFloat(animationDelay)];
})"""


@pytest.mark.parametrize("game", ["nasty", "low-score"])
def test_a_round_of_each_preset(device, own_server, game):
    screen = device(own_server(computer_pace=0.002), size=PHONE, settings={"largeDie": False})
    for at, preset in enumerate(GAMES[game].presets):
        screen.open(f"/new/{game}").tap(screen(".age-presets input").nth(at))
        screen.tap(screen.control("Play", exact=True))
        screen(".prompt").wait_for()
        play_until(game, [screen], ".results")
        view = screen.api().table()["game"]
        assert GAMES[game].read_options(view["options"]) == GAMES[game].read_options(preset.options)
        expect(screen(".hand-result .total")).to_have_count(2)
        expect(screen(".nasty-distance")).to_have_count(2 if preset.options.get("goal") == "target" else 0)


def test_a_typed_target_is_played_to_and_one_too_big_is_explained(device, server):
    screen = device(server, size=PHONE).open("/new/nasty")
    screen.tap("Hit the target")
    screen.more_options()
    screen.fill("Target (if you like)", "12345")
    screen.expected.append("status of 4")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".problem")).to_contain_text("from 0 to 9999")
    screen.fill("Target (if you like)", "1234")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".nasty-target")).to_have_text("Target 1234")


@pytest.mark.parametrize("motion", [True, False])
def test_things_move_only_if_wanted_and_hold_nobody_up(device, server, motion):
    screen = device(server, motion=motion, settings={"largeDie": False})
    at_home(screen, "nasty", names="Ava\nBo")
    screen.page.evaluate(HOLD)
    screen.tap(screen(".roller"))
    screen.tap(screen(".give"))
    digit, die = screen(".passed-digit").bounding_box(), screen(".roller").bounding_box()
    assert (abs(digit["x"] + digit["width"] / 2 - die["x"] - die["width"] / 2) < 5) == motion
    screen.tap(screen(".square.open").first)
    expect(screen(".square.passed")).to_have_count(1)

    held = at_home(screen, "low-score", {"cards": "whole"}, names="Ava\nBo")
    api.play_until([held], lambda view: view["table"]["game"]["phase"] == "play")
    screen.page.evaluate("performance.now = () => 0")
    held.play("call")
    expect(screen(".count-up")).to_have_text(held.table()["game"]["totals"])
    assert bool(screen("[data-count='0']").count()) == motion
    turns = screen.page.evaluate(TURNS)
    assert (len(turns), turns) == (8 * motion, sorted(set(turns)))
    screen(".results .primary").press("Enter")
    expect(screen(".bar")).to_contain_text("Round 2")


def test_a_distance_is_worked_in_columns_with_an_exchange(device, server):
    screen = device(server, size=PHONE)
    # No roll of this die has a 0, so the ones always need an exchange.
    options = {"goal": "target", "target": 70, "squares": 2, "die": "1-6", "sums": True}
    held = at_home(screen, "nasty", options, names="Ava\nBo")
    api.play_until([held], lambda view: view["table"]["sum"] and view["table"]["sum"]["sum"]["in_columns"])
    expect(screen(".sum h2")).to_have_text("How far is your number from the target?")
    screen.tap("Get 10")
    expect(screen(".exchange-note")).to_have_text(["6", "10"])
    distance = 70 - int(held.table()["sum"]["sum"]["question"]["smaller"])
    for digit in reversed(str(distance)):
        screen.tap(screen.control(digit, exact=True))
    screen.tap("Check")
    expect(screen(".remark.right")).to_be_visible()
