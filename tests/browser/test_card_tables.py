"""The tables of Low Score and The Nasty Game, on one screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import at_home
from tests.harness import api

PHONE = (390, 664)
TWELVE = """Christopher Christabel Alexandria Muhammad Bo Anastasia
Maximilian Oluwaseun Mary-Jane Guinevere Li Bartholomew"""
# Every name or total that is cut short, leaves its board, or lies under a badge.
SPOILT = """() => {
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const badges = [...document.querySelectorAll(".give span, .passed-digit")].map(box);
  return [...document.querySelectorAll(":is(.board, .rival) :is(.name, .total, .squares)")]
    .filter((text) => text.scrollWidth > text.clientWidth + 1
      || box(text).right > box(text.closest(".board, .rival")).right
      || (!text.matches(".squares") && badges.some((badge) => meet(badge, box(text)))))
    .map((text) => text.textContent);
}"""


def in_phase(phase):
    return lambda view: view["table"]["game"]["phase"] == phase


def test_cards_stay_as_they_were_arranged_through_a_reload(device, server):
    screen = device(server, size=PHONE)
    at_home(screen, "low-score", names="Ava", computers=["easy"])
    cards = screen(".own-hand .slot")
    for pair in ((0, 1), (0, 3)):
        for position in pair:
            screen.tap(cards.nth(position))
        screen.control("Ready").wait_for()
    expect(cards.first).to_contain_text("face down")
    arranged = cards.all_text_contents()
    screen.page.reload()
    expect(cards).to_have_text(arranged)


def test_play_stops_at_the_tap_and_a_mistake_lets_it_go_on(device, own_server):
    screen = device(own_server(computer_pace=0.3), size=PHONE)
    held = at_home(screen, "low-score", names="Ava\nBo", computers=["easy"] * 6)
    api.play_until([held], in_phase("play"))
    for move in ("take_discard", "swap") * 2:
        held.play(move)
    expect(screen(".rival.active")).to_have_count(1)
    screen.tap("Low score!")
    screen.control("it was a mistake").wait_for()
    stopped = held.table()
    assert stopped["waiting_on"] == [0]
    screen.page.reload()
    screen.control("it was a mistake").wait_for()
    assert held.table()["game"] == stopped["game"]
    screen.tap("it was a mistake")
    expect(screen(".prompt")).to_contain_text("Ava, draw a card")
    expect(screen(".guide")).to_contain_text("you add 10")
    screen.tap("Low score!")
    screen.tap(screen(".who .button").nth(1))
    expect(screen(".results h2")).to_contain_text("Bo called")


@pytest.mark.parametrize(("players", "squares"), [(12, 4), (12, 6), (4, 4)])
def test_every_board_can_be_read_on_a_phone_and_the_prompt_comes_back(device, server, players, squares):
    screen = device(server, size=PHONE, settings={"largeDie": False})
    names = "\n".join(TWELVE.split()[:players])
    held = at_home(screen, "nasty", {"squares": squares, "decimals": 2}, names=names)
    api.play_until([held], lambda view: view["table"]["game"]["round"] == 2)
    held.play("roll")
    expect(screen(".bar")).to_contain_text("Round 2")
    expect(screen(".give")).to_have_count(players - 1)
    assert screen.page.evaluate(SPOILT) == []
    screen(".give").last.evaluate("give => give.scrollIntoView()")
    screen.tap(screen(".give").last)
    expect(screen(".guide")).to_contain_text("Big digits are best on the left")
    expect(screen(".prompt")).to_be_in_viewport(ratio=1)
    expect(screen(".square.open").first).to_be_in_viewport()
    assert screen.page.evaluate(SPOILT) == []


def test_twelve_names_at_low_score_are_whole(device, server):
    screen = device(server, size=PHONE)
    held = at_home(screen, "low-score", names="\n".join(TWELVE.split()))
    api.play_until([held], in_phase("play"))
    screen(".piles").wait_for()
    assert screen.page.evaluate(SPOILT) == []


def test_the_decimal_point_shows_in_forced_colours(device, server):
    screen = device(server, size=PHONE)
    screen.page.emulate_media(forced_colors="active")
    at_home(screen, "nasty", {"decimals": 2}, names="Ava\nBo")
    point = screen(".front .point")
    drawn = point.screenshot()
    point.evaluate("point => point.style.opacity = 0")
    assert point.screenshot() != drawn
