"""Each game from the home page to the final screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import play_until
from tests.browser.screen import GAMES, PHONE, TABLET
from tests.harness import api

DEAL = "/new/target-number?deal=2-3-8-8-9-make-4"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["Me and the computer", "Friends on this screen"])
def test_a_game_is_played_to_the_end(device, own_server, game, way):
    # A computer that solved deals as briskly as it takes turns would win every race at once.
    server = own_server(computer_pace=1 if game == "target-number" else 0.002)
    together = way.startswith("Friends")
    screen = device(server, size=TABLET if together else PHONE, touch=not together).open()
    screen.tap(GAMES[game])
    screen.tap(way)
    if together:
        screen.fill("Names", "1. Ava\r\n2. <b>Al</b>\r\n")
    screen.step_to("Computer players", 1 if together else 2)
    if game != "target-number":
        screen.more_options()
        screen.step_to("Rounds", 2)
    screen.tap(screen.control("Play", exact=True))
    play_until(game, [screen], ".final")

    table = screen.api().table()
    winners = [
        seat["name"]
        for seat, place in zip(table["seats"], table["standings"]["places"], strict=True)
        if place == 1
    ]
    expect(screen(".standing")).to_have_count(3)
    assert screen(".standing.first .name").all_inner_texts() == winners
    assert ("<b>Al</b>" in screen(".standing .name").all_inner_texts()) == together
    assert screen.page.evaluate("isSecureContext") is False
    screen.tap("Play again")
    expect(screen(".bar")).to_contain_text("Round 1 of")


@pytest.mark.parametrize("game", GAMES)
def test_play_is_two_taps_away(device, server, game):
    screen = device(server).open()
    screen.tap(GAMES[game])
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".prompt.yours")).to_be_visible()
    expect(screen(".guide")).to_be_visible()
    screen.tap("I know how to play")
    screen.page.reload()
    expect(screen(".prompt.yours")).to_be_visible()
    expect(screen(".guide")).to_have_count(0)


def tap_step(screen, *names):
    steps = screen(".steps li:not(.building)").count()
    for name in names:
        screen.tap(screen(".tiles, .signs").get_by_role("button", name=name, exact=True, pressed=False).first)
    screen(f".steps li:not(.building) >> nth={steps}").or_(screen(".results")).wait_for()


def test_an_answer_is_built_by_tapping_and_outlives_a_reload(device, server):
    screen = device(server).open(DEAL)
    screen.tap(screen.control("Play", exact=True))
    tap_step(screen, "9", "minus", "3")
    tap_step(screen, "8", "8", "plus")
    screen.tap("Undo")
    expect(screen(".tile")).to_have_count(4)
    screen.page.reload()
    expect(screen(".steps li").first).to_have_text("9 − 3 = 6")
    tap_step(screen, "8", "divided by", "8")
    tap_step(screen, "6", "times", "1")
    tap_step(screen, "6", "minus", "2")
    expect(screen(".results h2")).to_have_text("You win the six cards!")
    screen.tap("Share")
    link = screen("#deal-link").input_value()
    friend = device(server)
    friend.page.goto(link)
    friend.tap(friend.control("Play", exact=True))
    assert friend.api().table()["game"]["deal"] == {"cards": [2, 3, 8, 8, 9], "target": 4}


def test_hints_climb_to_the_solution(device, server):
    screen = device(server).open(DEAL)
    screen.tap(screen.control("Play", exact=True))
    said = [""]
    while not said[-1].startswith("Try "):
        screen.tap("Hint")
        expect(screen(".remark")).not_to_have_text(said[-1])
        said.append(screen(".remark").inner_text())
    assert len(said) == 3
    expect(screen(".tile.hinted")).to_have_count(2)
    screen.tap("Hint")
    screen.tap("Show me")
    expect(screen(".results")).to_contain_text("One way to do it")


def test_a_game_waits_on_the_home_page_until_it_is_carried_on_or_deleted(device, server):
    screen = device(server).open("/new/nasty")
    screen.tap(screen.control("Play", exact=True))
    screen.tap("Roll")
    screen(".square.open").first.wait_for()
    held, prompt = screen.api(), screen(".prompt").inner_text()
    for then in ("Carry on", "Delete this game"):
        screen.tap("Leave")
        screen.tap("Leave")
        screen(".carry-on li").wait_for()
        api.eventually(lambda: held.view()["paused"])
        screen.tap(then)
        if then == "Carry on":
            expect(screen(".prompt")).to_have_text(prompt)
    screen.tap(screen.control("Delete", exact=True))
    expect(screen(".carry-on li")).to_have_count(0)
    assert held.request("GET", "/view").status_code == 404


def test_a_refused_set_up_says_why_and_keeps_what_was_typed(device, server):
    screen = device(server).open("/new/nasty")
    screen.expected.append("status of 400")
    screen.fill("Your name", "Ava")
    screen.more_options()
    screen.tap("Closest to the average")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".problem")).to_contain_text("needs 3 to 30 players")
    screen.step_to("Computer players", 2)
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".board.front")).to_contain_text("Ava")


def test_the_nasty_games_display_settings(device, server):
    held = api.open_room(server, options={"squares": 4, "decimals": 1}, home={"people": 2})
    screen = device(server, motion=True).take_seat(held)
    headings = screen(".board.front .heading")
    expect(headings).to_have_text(["hundreds", "tens", "ones", "tenths"])
    screen.tap("Roll")
    screen(".large-die").wait_for()
    screen.tap(screen(".give"))
    screen(".passed-digit").wait_for()
    digit = held.table()["game"]["digit"]
    screen(".square.open").last.hover()
    expect(screen(".front .digit-value")).to_have_text(f"{digit} in the tenths is worth {digit / 10 or 0}")
    screen.tap(screen(".square.open").last)
    expect(screen(".square.passed")).to_have_count(1)

    screen.tap("Settings")
    for name in (
        "Numbers",
        "Show digit values",
        "Mark digits you were given",
        "Large die",
        "Quick computers",
        "Dark",
    ):
        screen.tap(name)
    api.eventually(lambda: held.view()["you"]["quick"])
    screen.page.reload()
    expect(headings).to_have_text(["100", "10", "1", "0.1"])
    screen.tap("Roll")
    screen(".give").wait_for()
    assert screen(".square.passed, .digit-value, .large-die").count() == 0
    expect(screen("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("motion", [True, False])
def test_things_move_unless_motion_is_reduced(device, server, motion):
    held = api.open_room(server, home={"people": 2})
    screen = device(server, motion=motion).take_seat(held)
    screen.page.evaluate("""() => {
        window.moved = 0;
        new MutationObserver(() => { moved += document.getAnimations().length; })
            .observe(document.body, { subtree: true, childList: true });
    }""")
    screen.tap("Roll")
    screen.tap(screen(".give"))
    screen(".passed-digit").wait_for()
    assert bool(screen.page.evaluate("moved")) == motion


def test_a_sheet_is_downloaded_from_the_print_page(device, server):
    screen = device(server).open("/print")
    for sheet in ("Cards", "Low Score", "Fraction pieces", "The Nasty Game", "Target Number"):
        screen.tap(screen.page.get_by_role("radio", name=sheet, exact=True))
        with screen.page.expect_download() as download:
            screen.tap("Download the PDF")
        assert download.value.path().read_bytes().startswith(b"%PDF-")


def test_the_curtain_is_down_again_for_whoever_comes_back_to_a_private_look(device, server):
    held = api.open_room(server, "low-score", home={"names": "Ava\nBo"})
    held.play("lift_curtain")
    held.play("look")
    screen = device(server).take_seat(held)
    expect(screen(".curtain")).to_contain_text("Pass the screen to Ava")
    assert screen(".own-hand").count() == 0
    screen.tap("I am Ava")
    expect(screen(".own-hand .card text").first).to_be_visible()
