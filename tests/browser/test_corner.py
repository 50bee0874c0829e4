"""Stars, badges, bests and the ladder, for each child in a family."""

import json

from playwright.sync_api import expect

from deckdice.games.target_number import solutions, solve
from tests.browser.screen import PHONE
from tests.harness import api


def corners(screen):
    return {
        each["name"]: each
        for each in json.loads(screen.page.evaluate("localStorage['deckdice.corners']"))["all"]
    }


def win_deals(screen, count):
    """The rest are passed."""
    held = screen.api()
    for number in range(6):
        deal = api.eventually(lambda: (game := held.table()["game"])["phase"] == "thinking" and game["deal"])
        held.move(
            type="answer", text=str(solve(deal["cards"], deal["target"]))
        ) if number < count else held.play("pass")
        held.play("carry_on")
    screen(".final").wait_for()


def test_todays_deal_earns_stars_and_a_badge_once_and_for_the_right_child(device, server):
    screen = device(server, size=PHONE, touch=True).open()
    for opening, animal, name in (("My corner", "Owl", "Zoë"), ("Add another child", "Fox", "Bo")):
        screen.tap(opening)
        screen.tap(animal)
        screen.fill("Your name", name)
        screen.tap("Done")
    screen.open("/").tap("Today's deal")
    screen.tap("Zoë")
    screen.tap("Play with sounds")
    screen.tap("10 to 11")
    screen(".tiles").wait_for()
    deal = screen.api().table()["game"]["deal"]
    for count, way in enumerate(list(solutions(deal["cards"], deal["target"]))[:2], 1):
        screen.tap("Type")
        screen.fill("Your answer", str(way))
        screen.tap("Check")
        expect(screen(".ways-found li")).to_have_count(count)
    screen.page.reload()
    screen.tap("I have finished")
    screen.tap("Final scores")
    for _ in range(2):
        expect(screen(".final h2")).to_have_text("You found 2 ways!")
        expect(screen(".gains")).to_contain_text("2 new stars")
        expect(screen(".gains")).to_contain_text("Two ways")
        screen.page.reload()
    expect(screen.open("/")(".home-own")).to_contain_text("Zoë 2")
    assert [(each["stars"], each["character"]) for each in corners(screen).values()] == [(2, 10), (0, 6)]
    screen.tap("Target Number")
    expect(screen.page.get_by_label("Your name")).to_have_value("Zoë")
    expect(screen.control("Play with sounds")).to_have_count(0)


def test_a_better_game_is_a_best_and_a_perfect_one_says_so(device, server):
    screen = device(server).open("/new/target-number")
    screen.tap(screen.control("Play", exact=True))
    win_deals(screen, 1)
    expect(screen(".celebration")).to_have_count(0)
    screen.tap("Play again")
    screen(".tiles").wait_for()
    win_deals(screen, 6)
    expect(screen(".final h2")).to_contain_text("A perfect game!")
    expect(screen(".celebration")).to_be_visible()
    expect(screen(".gains")).to_contain_text("6 new stars")
    expect(screen(".gains")).to_contain_text("Your best ever!")
    screen.open("/corner").text("Your best: 36").wait_for()


def test_beating_a_computer_opens_the_next(device, own_server):
    screen = device(own_server(computer_pace=100)).open("/new/target-number")
    screen.tap("Me and the computer")
    screen.fill("Your name", "Zoë")
    screen.tap(screen.control("Play", exact=True))
    win_deals(screen, 6)
    expect(screen(".opponent")).to_contain_text("Pixel")
    screen.tap("Bolt wants to play you next!")
    expect(screen(".players")).to_contain_text("Bolt")
    assert corners(screen)["Zoë"]["beaten"] == {"target-number": ["easy"]}
    expect(screen.open("/new/target-number").control("Medium")).to_be_checked()
    expect(screen.open("/new/nasty").control("Easy")).to_be_checked()
