"""Stars, badges, bests and the ladder, for each child in a family."""

import json

from playwright.sync_api import expect

from deckdice.games.target_number import Rules, solutions, solve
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
    screen.open("/daily").tap("10 to 11")
    expect(screen(".ways-found li")).to_have_count(2)
    screen.page.reload()
    screen.tap("I have finished")
    screen.tap("Final scores")
    for _ in range(2):
        expect(screen(".final h2")).to_have_text("You found 2 ways!")
        expect(screen(".gains")).to_contain_text("2 new stars")
        expect(screen(".gains")).to_contain_text("Two ways")
        screen.page.reload()
    screen.open("/daily").tap("10 to 11")
    screen(".tiles").wait_for()
    screen.api().move(type="answer", text=str(way))
    expect(screen(".ways-found li")).to_have_count(1)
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
    screen = device(own_server(computer_pace=100), size=PHONE).open("/new/target-number")
    screen.tap("Me and the computer")
    screen.fill("Your name", "Zoë")
    screen.tap(screen.control("Play", exact=True))
    win_deals(screen, 6)
    expect(screen(".opponent")).to_contain_text("Pixel")
    offer, bar = screen.control("Bolt wants").bounding_box(), screen(".final .actions").bounding_box()
    assert offer["y"] + offer["height"] <= bar["y"]
    screen.tap("Bolt wants to play you next!")
    expect(screen(".players")).to_contain_text("Bolt")
    assert corners(screen)["Zoë"]["beaten"] == {"target-number": ["easy"]}
    expect(screen.open("/new/target-number").control("Medium")).to_be_checked()
    expect(screen(".chip:has(.beaten)")).to_contain_text("Pixel")
    expect(screen.open("/new/nasty").control("Easy")).to_be_checked()


def test_each_child_keeps_their_own_age_and_can_find_the_sums(device, server):
    screen = device(server, size=PHONE)
    for name, age in (("Mia", "5 to 6"), ("Sam", "11 to 12")):
        screen.open("/new/nasty").fill("Your name", name)
        expect(screen.control("11 to 12")).to_be_in_viewport()
        screen.tap(age)
        screen.tap(screen.control("Play", exact=True))
        screen(".prompt").wait_for()
    screen.open("/new/nasty").tap("Mia")
    expect(screen.control("5 to 6")).to_be_checked()
    screen.tap(screen(".launch").get_by_text("More options"))
    expect(screen.control("Same roll")).to_be_in_viewport()
    screen.tap(screen.control("Play", exact=True))
    screen(".prompt").wait_for()
    api.play_until([screen.api()], lambda view: view["table"]["over"])
    screen.tap("Win stars with sums")
    screen(".prompt").wait_for()
    options = screen.api().table()["game"]["options"]
    assert (options["sums"], options["squares"]) == (True, 2)


def test_stars_follow_a_child_who_steps_up_and_then_gives_a_name(device, server):
    screen = device(server).open("/new/target-number")
    screen.tap("6 to 7")
    screen.tap(screen.control("Play", exact=True))
    screen(".tiles").wait_for()
    held = screen.api()
    for number in range(3):
        if number:
            held.play("carry_on")
        deal = held.table()["game"]["deal"]
        rules = Rules(junior=True, operations="+-", numbers="whole")
        held.move(type="answer", text=str(solve(deal["cards"], deal["target"], rules)))
    screen.tap("Play with all five")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".prompt")).to_contain_text("Use all five cards")
    api.eventually(lambda: held.view()["paused"])
    deal = screen.api().table()["game"]["deal"]
    rules = Rules(operations="+-", numbers="whole")
    screen.api().move(type="answer", text=str(solve(deal["cards"], deal["target"], rules)))
    screen(".results").wait_for()
    expect(screen.open("/")(".home-own")).to_contain_text("4")
    screen.open("/new/nasty").fill("Your name", "Mia")
    screen.tap("I won the 4 stars")
    screen.tap(screen.control("Play", exact=True))
    screen(".prompt").wait_for()
    assert {name: each["stars"] for name, each in corners(screen).items()} == {"Mia": 4}
