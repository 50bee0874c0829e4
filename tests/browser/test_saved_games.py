"""Leaving a game at home, and finding it again."""

import json

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness import api


def test_back_asks_before_it_leaves_a_game(device, server):
    screen = device(server).open()
    screen.tap("The Nasty Game")
    screen.tap(screen.control("Play", exact=True))
    screen(".seat").wait_for()
    for answer in ("Cancel", "Leave"):
        api.eventually(lambda: screen.page.evaluate("history.state") == "held")
        screen.page.go_back()
        expect(screen(".dialog")).to_contain_text("within a week")
        api.eventually(lambda: screen.api().view()["paused"])
        screen.tap(answer)
    expect(screen(".carry-on li")).to_contain_text("Last played")


def test_saved_games_are_told_apart_by_date_and_score(device, server):
    games = [api.open_room(server, home={"names": "Ann\nBo"}) for _ in range(2)]
    api.play_until(games[:1], lambda view: view["table"]["game"]["round"] == 2)
    passes = [
        {"code": game.code, "token": game.token, "screen": "play", "used": used}
        for game, used in zip(games, (1.7e12, 1.7e12 + 9000), strict=True)
    ]
    screen = device(server, size=PHONE).open()
    screen.page.evaluate("text => localStorage['deckdice.rooms'] = text", json.dumps({"passes": passes}))
    screen.page.reload()
    expect(screen(".saved-game")).to_have_count(2)
    ann, bo = games[0].table()["standings"]["totals"]
    expect(screen(".saved-game").first).to_contain_text(f"Ann: {ann} and Bo: {bo}")
    assert len(set(screen(".saved-game small:last-child").all_inner_texts())) == 2
    described = screen(".saved-game").first.inner_text()
    screen.tap("Delete this game")
    assert described in screen(".dialog").inner_text()


def test_the_home_page_says_that_the_server_is_down_and_fills_in_when_it_is_back(device, own_server):
    server = own_server()
    screen = device(server).take_seat(api.open_room(server, home={"people": 2}))
    screen.open("/")(".home").wait_for()
    screen.page.go_back()
    screen(".seat").wait_for()
    screen.expected.append("net::ERR_|WebSocket")
    server.kill()
    screen.open("/")
    expect(screen(".offline")).to_contain_text("can't be reached")
    server.start()
    expect(screen(".carry-on li")).to_have_count(1)
    expect(screen(".offline")).to_have_count(0)
