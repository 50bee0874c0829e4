"""A second tap in the same place. The page's clock is the test's, so a slow machine changes nothing."""

import pytest
from playwright.sync_api import expect

from tests.harness import api

STILL_CLOCK = """
    window.now = 0;
    performance.now = () => now;
    void Object.defineProperty(Event.prototype, 'timeStamp', { get() { return this.at ??= now; } });
"""


class Finger:
    def __init__(self, screen):
        self.page = screen.page
        self.page.evaluate(STILL_CLOCK)

    def tap(self, control):
        control.hover()
        box = control.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.again(after=5000)

    def again(self, after):
        self.page.evaluate(f"now += {after}")
        self.page.mouse.click(*self.spot)


def test_discard_tapped_twice_does_not_take_the_card_for_the_next_player(device, server):
    held = api.open_room(server, "low-score", home={"people": 2})
    api.play_until([held], lambda view: view["table"]["game"]["phase"] == "play")
    screen = device(server).take_seat(held)
    screen.tap(screen(".pile").first)
    screen.tap("I am")
    finger, pile = Finger(screen), screen(".pile").last
    expect(pile).to_contain_text("Throw away")
    finger.tap(pile)
    expect(pile).to_contain_text("Take")
    finger.again(after=400)
    finger.tap(screen(".pile").first)
    expect(screen(".curtain")).to_be_visible()
    assert held.table()["game"]["held"]["source"] == "draw"


@pytest.mark.parametrize(("after", "lands"), [(100, False), (400, False), (600, True)])
def test_a_tap_lands_on_what_a_dialog_uncovers_only_once_it_can_have_been_seen(device, server, after, lands):
    screen = device(server).take_seat(api.open_room(server, home={"people": 2}))
    screen("main").evaluate("""main => {
        const sheet = main.appendChild(document.createElement('button'));
        sheet.style = 'position: fixed; inset: 5rem 0 0; width: 100%; height: 100%; z-index: 20';
        window.landed = false;
        sheet.onclick = () => landed = true;
    }""")
    screen.tap("Leave")
    finger = Finger(screen)
    finger.tap(screen.control("Cancel"))
    expect(screen(".dialog")).to_have_count(0)
    finger.again(after)
    assert screen.page.evaluate("landed") == lands


def test_quick_taps_on_what_was_already_there_all_count(device, server):
    screen = device(server).open("/new/nasty")
    screen.more_options()
    screen.tap("Rounds: fewer")
    rounds = screen.page.get_by_role("group", name="Rounds", exact=True).locator("output")
    before, finger = int(rounds.inner_text()), Finger(screen)
    finger.tap(screen.control("Rounds: fewer"))
    finger.again(after=80)
    expect(rounds).to_have_text(str(before - 2))
