"""One device, and several people who pick it up."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness import api


def reopen(screen, path=""):
    screen.page.close()
    screen.page = screen.context.new_page()
    return screen.open(path)


def leave(screen):
    screen.tap("Leave")
    screen.tap("Leave")
    screen(".home").wait_for()


def type_in(screen, code, name):
    screen.fill("Room code", code)
    screen.fill("Your first name", name)
    screen.tap(screen.control("Join", exact=True))


def names_in(host):
    return [member["name"] for member in host.view()["controls"]["members"]]


def test_two_children_who_share_a_tablet_each_get_their_own_seat(device, server):
    host = api.open_room(server)
    screen = device(server, size=PHONE).join(host.code, "Mia")
    for name, answer in (("Bo", "No, I am someone else"), ("Mia", "Yes, I am Mia")):
        leave(screen)
        screen.tap("Join a class")
        type_in(screen, host.code, name)
        expect(screen(".are-you")).to_contain_text("Are you Mia?")
        screen.tap(answer)
        expect(screen(".lobby")).to_contain_text(f"Hello, {name}!")
        screen.page.reload()
        expect(screen(".lobby")).to_contain_text(f"Hello, {name}!")

    expect(reopen(screen, f"/join/{host.code}")(".are-you")).to_contain_text("Are you Mia?")
    screen.tap("No, I am someone else")
    type_in(screen, host.code, "Cy")
    expect(screen(".lobby")).to_contain_text("Hello, Cy!")
    assert names_in(host) == ["Mia", "Bo", "Cy"]

    host.act(type="configure", generated_names=True)
    leave(screen)
    screen.tap("Join a class")
    type_in(screen, host.code, "bo")
    expect(screen(".are-you")).to_contain_text(f"Are you {names_in(host)[1]}?")


@pytest.mark.parametrize(
    "since", ["the game ended", "another game began", "it lay idle", "it lay idle, open"]
)
def test_the_next_class_is_asked_before_it_gets_the_last_childs_seat(device, server, since):
    host = api.open_room(server)
    screen = device(server)
    screen.context.clock.install()
    screen.join(host.code, "Ann")
    host.act(type="start")
    screen(".seat").wait_for()
    if since.startswith("it lay idle"):
        screen.context.clock.set_system_time(screen.page.evaluate("Date.now() / 1000") + 30 * 60)
    else:
        screen.page.goto("about:blank")
        host.act(type="finish")
    if since == "another game began":
        host.act(type="start")
    if since.endswith("open"):
        screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        reopen(screen)
    expect(screen(".are-you")).to_contain_text("Are you Ann?")
    screen.page.reload()
    screen.tap("No, I am someone else")
    type_in(screen, api.open_room(server).code, "Zoë")
    expect(screen(".lobby")).to_contain_text("Hello, Zoë!")


def test_a_reload_on_the_results_asks_nothing(device, server):
    host = api.open_room(server)
    screen = device(server).join(host.code, "Ann")
    host.act(type="start")
    host.act(type="finish")
    screen(".final").wait_for()
    screen.page.reload()
    expect(screen(".final")).to_be_visible()


def test_a_teacher_who_tried_joining_gets_their_room_back(device, server):
    host = api.open_room(server)
    screen = device(server).take_seat(host, "teach").open(f"/join/{host.code}")
    type_in(screen, host.code, "Test")
    screen(".lobby").wait_for()
    expect(screen.control("Back to the teacher's screen")).to_be_visible()
    expect(reopen(screen)(".invitation")).to_be_visible()


def test_a_teacher_on_another_device_is_told_the_way_and_a_link_takes_them_in(device, server):
    host = api.open_room(server)
    screen = device(server)
    screen.expected.append("status of 401")
    for path in (f"/teach/{host.code}", f"/teach/{host.code}/mistyped"):
        expect(reopen(screen, path)("main")).to_contain_text(f"http://localhost:{server.port}")
    first = device(server).take_seat(host, "teach")
    first.tap("Room settings")
    first.tap(first.text("Move to another device"))
    expect(first.control("Show the link")).to_be_enabled()
    assert host.token not in first.page.content()
    first.tap("Show the link")
    screen.page.goto(first("textarea").input_value())
    expect(screen(".invitation")).to_be_visible()
    assert screen.page.url.endswith(f"#/teach/{host.code}")
