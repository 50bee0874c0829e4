"""Networks, browsers and fingers as they are in a school."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import GAMES
from tests.harness import api

NETWORK_ERRORS = "net::ERR_|WebSocket"


def first_to_roll(device, server, prepare=lambda screen: None):
    host, pupils = api.lesson(server, pupils=2)
    mover = api.whose_turn(pupils)
    screen = device(server)
    prepare(screen)
    return screen.take_seat(mover), mover, host


def no_sockets(screen):
    screen.page.route_web_socket("**/socket", lambda socket: socket.close())


@pytest.mark.parametrize("game", GAMES)
def test_a_reopened_browser_is_back_in_its_seat_in_every_phase(device, server, game):
    options = {"nasty": {"rounds": 1, "squares": 2, "sums": True}, "low-score": {"rounds": 1, "sums": "own"}}
    host, (other,) = api.lesson(server, game, 1, start=False, options=options.get(game, {}))
    screen = device(server).join(host.code, "Ava")
    me, seen = screen.api(), set()

    def reopen_if_new():
        view = me.view()
        table = view["table"] or {}
        phase = (view["status"], table.get("game", {}).get("phase"), bool(table.get("sum")))
        if phase not in seen:
            seen.add(phase)
            screen.page.close()
            screen.page = screen.context.new_page()
            screen.open()
            if view["status"] == "finished":
                screen.tap("Yes, I am Ava")
            expect(screen(".lobby, .seat, .final")).to_be_visible()
            assert screen.api().token == me.token
        return view["status"] == "finished"

    reopen_if_new()
    host.act(type="start")
    while not reopen_if_new():
        mover = next(pupil for pupil in (me, other) if pupil.view()["choices"])
        mover.act(mover.view()["choices"][-1])
    assert len(seen) >= 4


def test_the_teachers_page_comes_back_and_games_go_on_meanwhile(device, server):
    host, pupils = api.lesson(server, pupils=2, options={"rounds": 1})
    teacher = device(server).take_seat(host, "teach")
    teacher(".table-card").wait_for()
    teacher.page.close()
    api.play_out(pupils)
    teacher.page = teacher.context.new_page()
    expect(teacher.open()(".leaderboard h2")).to_have_text("Class results")


def test_while_the_wifi_is_down_the_page_says_so_and_a_tap_is_not_lost(device, server):
    screen, mover, _ = first_to_roll(device, server)
    screen.expected.append(NETWORK_ERRORS)
    screen.context.set_offline(True)
    expect(screen(".offline")).to_contain_text("No connection")
    screen.tap("Roll")
    screen.context.set_offline(False)
    expect(screen(".square.open")).to_have_count(4)
    expect(screen(".offline")).to_have_count(0)
    assert mover.table()["game"]["event_count"] == 1


def test_the_page_carries_on_when_a_killed_server_comes_back(device, own_server):
    server = own_server()
    screen, _, _ = first_to_roll(device, server)
    screen.expected.append(NETWORK_ERRORS)
    screen.tap("Roll")
    screen(".square.open").first.wait_for()
    server.kill()
    expect(screen(".offline")).to_be_visible()
    server.start()
    screen.tap(screen(".square.open").first)
    expect(screen(".board.front .square b")).to_have_count(1)


@pytest.mark.parametrize("filtered", ["refused", "silent", "silent after the first view"])
def test_play_goes_on_by_polling_whatever_the_filter_does_to_sockets(device, server, filtered):
    passed_on = []

    def interfere(socket):
        if filtered == "refused":
            socket.close()
        elif filtered != "silent" and not passed_on:
            socket.connect_to_server().on_message(lambda text: pass_on_once(socket, text))

    def pass_on_once(socket, text):
        if not passed_on:
            passed_on.append(socket.send(text))

    def prepare(screen):
        screen.page.route_web_socket("**/socket", interfere)

    screen, mover, host = first_to_roll(device, server, prepare)
    if filtered.endswith("view"):
        api.eventually(lambda: screen.page.wait_for_timeout(20) or passed_on)
    screen.tap("Roll")
    expect(screen(".square.open")).to_have_count(4)
    host.act(type="pause")
    expect(screen(".paused")).to_be_visible()
    assert mover.table()["game"]["event_count"] == 1


def test_a_lost_reply_is_retried_and_counts_once(device, server):
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json["id"])
        if len(sent) > 1:
            return route.continue_()
        mover.request("POST", "/actions", json=route.request.post_data_json).raise_for_status()
        return route.abort()

    screen, mover, _ = first_to_roll(device, server, no_sockets)
    screen.expected.append(NETWORK_ERRORS)
    screen.page.route("**/actions", lose_the_first_reply)
    screen.tap("Roll")
    api.eventually(lambda: screen.page.wait_for_timeout(20) or len(sent) == 2)
    expect(screen(".square.open")).to_have_count(4)
    assert (sent[0], mover.table()["game"]["event_count"], screen(".toast").count()) == (sent[1], 1, 0)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_button(device, server):
    held = api.open_room(server, home={"people": 2})
    screen = device(server).take_seat(held)
    screen.page.evaluate("""async () => {
        const tap = (selector, timeStamp) => {
            const event = new MouseEvent('click', { bubbles: true, detail: 1, clientX: 99, clientY: 99 });
            Object.defineProperty(event, 'timeStamp', { value: timeStamp });
            document.querySelector(selector).dispatchEvent(event);
        };
        tap('.roller', 1e6);
        while (!document.querySelector('.give')) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        tap('.give', 1e6 + 200);
        tap('.square.open', 1e6 + 900);
    }""")
    expect(screen(".square b")).to_have_count(1)
    assert [event["type"] for event in held.table()["game"]["events"]] == ["rolled", "placed"]


def test_a_hidden_tab_holds_no_poll_open(device, server):
    screen, _, host = first_to_roll(device, server, no_sockets)

    def hide(hidden):
        screen.page.evaluate(
            """hidden => {
                Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            hidden,
        )

    hide(True)
    api.eventually(lambda: host.view()["tables"][0]["offline"] == [0, 1])
    host.act(type="pause")
    hide(False)
    expect(screen(".paused")).to_be_visible()


def test_a_pupil_who_comes_back_takes_over_from_the_stand_in(device, server):
    host, (away, _) = api.lesson(server, "low-score", 2)
    table = away.table()
    host.act(type="stand_in", table=0, seat=table["mine"][0], decision=table["decision"], until_back=True)
    screen = device(server).take_seat(away)
    api.eventually(lambda: screen.page.wait_for_timeout(20) or away.table()["stand_ins"] == [])


def test_with_storage_blocked_the_game_works_and_outlives_a_reload(device, server):
    screen = device(server)
    screen.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked'); } })"
    )
    screen.open("/new/nasty").tap(screen.control("Play", exact=True))
    screen.tap("Roll")
    screen(".square.open").first.wait_for()
    screen.page.reload()
    expect(screen(".square.open")).to_have_count(4)


def test_a_browser_too_old_for_the_script_gets_a_plain_message(device, server):
    screen = device(server)
    screen.expected.append("Unexpected")
    screen.page.route(
        "**/*.js", lambda route: route.fulfill(body="syntax from the future", content_type="text/javascript")
    )
    expect(screen.open()("body")).to_contain_text("this browser is too old")


@pytest.mark.parametrize("date", ["2001-01-01", "2099-01-01"])
def test_a_wrong_clock_makes_no_difference(device, server, date):
    screen = device(server)
    screen.page.clock.set_system_time(date)
    screen.take_seat(api.open_room(server, "target-number", home={}, options={"minutes": 15}))
    minutes = int(screen(".clock").inner_text().split()[-1].split(":")[0])
    assert 13 <= minutes <= 15


def test_a_wrong_code_gets_a_clear_message_and_loses_nothing(device, server):
    host = api.open_room(server)
    screen = device(server).open("/join")
    screen.expected.append("status of 404")
    screen.fill("Your first name", "Ava")
    for wrong in ("AAA AAA", "../?#", host.code + "7"):
        screen.fill("Room code", wrong)
        screen.tap(screen.control("Join", exact=True))
        expect(screen(".problem")).to_contain_text("no room with that code")
    screen.fill("Room code", host.code)
    screen.tap(screen.control("Join", exact=True))
    expect(screen(".lobby")).to_contain_text("Hello, Ava!")


@pytest.mark.parametrize(
    ("interfere", "finding"),
    [(None, "working"), (lambda socket: socket.close(), "blocked"), (lambda socket: None, "passes nothing")],
)
def test_the_connection_check_names_what_is_blocked(device, server, interfere, finding):
    screen = device(server)
    screen.page.route(
        "**/check?wait=10", lambda route: route.continue_(url=route.request.url.replace("=10", "=1"))
    )
    if interfere:
        screen.page.route_web_socket("**/socket", interfere)
    expect(screen.open("/check")(".check").filter(has_text="WebSockets").locator(".badge")).to_contain_text(
        finding
    )
    expect(screen(".remark")).to_contain_text("will work on this device" if interfere else "Everything works")
