"""Each Target Number preset and deck, played by tapping as a child would."""

import pytest
from playwright.sync_api import expect

from deckdice.games.target_number.game import TargetNumber
from tests.browser.players import deal_on
from tests.browser.screen import PHONE
from tests.harness import api

SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
OFF_THE_SCREEN = """() => [...document.querySelectorAll('.tile, .card')]
    .map(each => each.getBoundingClientRect())
    .filter(({ left, right }) => left < 0 || right > innerWidth).length"""


def tap(screen, *names):
    for name in names:
        screen.tap(screen(".tiles, .signs").get_by_role("button", name=name, exact=True, pressed=False).first)


def win_by_hints(screen):
    """Taps the cards and the sign that each hint names, which works for any deal under any rules."""
    held = screen.api()
    screen(".signs").wait_for()
    assert screen.page.evaluate(OFF_THE_SCREEN) == 0
    while (game := held.table()["game"])["phase"] == "thinking":
        work = game["work"]
        if not (step := (work["hint"] or {}).get("step")):
            held.move(type="hint", rung=work["next_hint"])
            continue
        expect(screen(".tile.hinted")).to_have_count(2)
        left, right = ([tile["id"] for tile in work["tiles"]].index(step[side]) for side in ("left", "right"))
        screen.tap(screen(".tile").nth(left))
        tap(screen, SIGNS[step["operation"]])
        screen.tap(screen(".tile").nth(right))
        expect(screen(".tile.hinted")).to_have_count(0)
    expect(screen(".results h2")).to_contain_text("You win")
    assert screen.page.evaluate(OFF_THE_SCREEN) == 0


@pytest.mark.parametrize("preset", TargetNumber.presets, ids=lambda preset: f"from {preset.youngest}")
def test_each_preset_is_played(device, server, preset):
    screen = device(server, size=PHONE, touch=True).open("/new/target-number")
    screen.tap(f"{preset.youngest} to {preset.oldest}" if preset.oldest else f"{preset.youngest} and up")
    screen.tap(screen.control("Play", exact=True))
    options = screen.api().table()["game"]["options"]
    assert options.items() >= preset.options.items()
    win_by_hints(screen)


def test_the_form_follows_the_deck_and_a_link_carries_it(device, server):
    screen = device(server, size=PHONE).open("/new/target-number")
    screen.more_options()
    screen.fill("Five cards of your own", "2 7 9 12 20")
    screen.fill("Target", "25")
    screen.tap(screen.control("Big numbers", exact=True))
    expect(screen.control("Powers and factorials")).to_have_count(0)
    expect(screen.page.get_by_label("Six tiles of your own")).to_have_js_property("validity.valid", False)
    screen.tap(screen.control("1 to 25", exact=True))
    expect(screen.control("Powers and factorials")).to_have_count(1)
    screen.tap(screen.control("Play", exact=True))
    win_by_hints(screen)
    screen.tap("Share")
    screen.open(screen("#deal-link").input_value().partition("#")[2])
    screen.tap(screen.control("Play", exact=True))
    screen(".signs").wait_for()
    assert deal_on(screen) == ([2, 7, 9, 12, 20], 25)


def test_a_class_of_five_year_olds_counts_out_each_step(device, server):
    options = {"deck": "first", "results": "asked", "winning": "together"}
    deal = {"cards": [1, 3, 4, 5], "target": 6}
    _, pupils = api.lesson(server, "target-number", 2, whole_class=True, options={**options, "deal": deal})
    screen = device(server, size=PHONE, touch=True).take_seat(pupils[0])
    expect(screen(".tiles circle")).to_have_count(13)
    expect(screen(".target circle")).to_have_count(6)
    for step, dots, crossed_out, result in ((("4", "plus", "3"), 7, 0, "7"), (("minus", "1"), 7, 1, "6")):
        tap(screen, *step)
        expect(screen(".target-counters span")).to_have_count(dots)
        expect(screen(".target-taken")).to_have_count(crossed_out)
        for key in (result, "Check"):
            screen.tap(screen(".result-entry").get_by_role("button", name=key, exact=True))
    expect(screen(".prompt")).to_contain_text("another way")
