"""When no other device gets through, the teacher is told what to try."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness.api import client, open_room
from tests.harness.server import Server

A_MINUTE = 60_000
ADVICE = ".nobody-through"


def arrive_from_elsewhere(server):
    """Only loads the page. The server listens on loopback, and believes this header from there."""
    client(server.url).get("/", headers={"X-Forwarded-For": "192.0.2.7"}).raise_for_status()


def screen_of(device, server, seat, kind, **options):
    screen = device(server, **options)
    screen.page.clock.install()
    screen.take_seat(seat, kind)
    expect(screen(".invitation")).to_be_visible()
    return screen


def wait_a_minute(screen):
    """Returns what the server then says."""
    with screen.page.expect_response("**/reach") as asked:
        screen.page.clock.fast_forward(A_MINUTE)
    return asked.value.json()


def test_advice_comes_after_a_while_stays_off_the_wall_and_goes_when_a_device_arrives(device, own_server):
    server = own_server()
    room = open_room(server)
    teacher = screen_of(device, server, room, "teach", size=PHONE)
    wall = screen_of(device, server, room.projector(), "board")
    room.admit("Another tab")
    expect(teacher.text("Another tab")).to_be_visible()
    expect(teacher(ADVICE)).to_have_count(0)

    wall.page.clock.fast_forward(A_MINUTE)
    wait_a_minute(teacher)
    steps = ["firewall", "client isolation", "another address", "hotspot"]
    expect(teacher(f"{ADVICE} li")).to_contain_text(steps)
    assert teacher.page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    expect(wall(ADVICE)).to_have_count(0)

    arrive_from_elsewhere(server)
    expect(teacher(ADVICE)).to_have_count(0)


def test_there_is_no_advice_once_another_device_has_reached_the_server(device, own_server):
    server = own_server()
    arrive_from_elsewhere(server)
    room = open_room(server)
    teacher = screen_of(device, server, room, "teach")
    assert wait_a_minute(teacher)["reached"]
    room.admit("Mia")
    expect(teacher.text("Mia")).to_be_visible()
    expect(teacher(ADVICE)).to_have_count(0)


@pytest.mark.parametrize(("platform", "words"), [("win32", "administrator"), ("darwin", "System Settings")])
def test_the_advice_is_for_the_system_that_the_server_runs_on(device, tmp_path, platform, words):
    server = Server(tmp_path)
    server.prelude = (
        "import types, deckdice.web.arrivals\n"
        f"deckdice.web.arrivals.sys = types.SimpleNamespace(platform={platform!r})"
    )
    with server:
        teacher = screen_of(device, server, open_room(server), "teach")
        wait_a_minute(teacher)
        expect(teacher(f"{ADVICE} li").first).to_contain_text(words)
        teacher.page.close()
