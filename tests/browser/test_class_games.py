"""A lesson, with the teacher and each pupil in a browser of their own."""

import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.players import play_until
from tests.browser.screen import GAMES, PHONE
from tests.harness import api

NAMES = ["Ava", "Bo", "Zoë", "=1+1", "李明"]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_reaches_the_class_result_whatever_the_pupils_do(device, own_server, game):
    server = own_server(offline_wait=2)
    teacher = device(server).open()
    teacher.tap("Run a class")
    teacher.tap(teacher.page.get_by_role("radio", name=GAMES[game]))
    if game != "target-number":
        teacher.more_options()
        teacher.step_to("Rounds", 1)
    teacher.tap("Open the room")
    code = teacher(".room-code").inner_text()
    expect(teacher(".address")).to_have_text(teacher.url.removeprefix("http://").rstrip("/"))

    pupils = reloader, wanderer, filtered, *_ = [device(server, size=PHONE) for _ in NAMES]
    filtered.page.route_web_socket("**/socket", lambda socket: socket.close())
    filtered.expected.append("status of 409")  # a browser logs a late tap's refusal, unless it came by socket
    for pupil, name in zip(pupils, NAMES, strict=True):
        pupil.join(code.lower(), name)
    expect(reloader(".lobby")).to_contain_text("5 players are here")
    expect(reloader(".lobby")).to_contain_text(GAMES[game])
    teacher.tap("Room settings")
    teacher.tap(teacher.control("Everyone", exact=True))
    teacher.tap(teacher.control("Close", exact=True))
    teacher.tap("Start")
    for pupil in pupils:
        pupil(".seat").wait_for()

    seat = reloader.api().table()["mine"]
    reloader.page.reload()
    reloader(".seat").wait_for()
    assert reloader.api().table()["mine"] == seat
    wanderer.page.close()
    playing = [pupil for pupil in pupils if pupil is not wanderer] + [device(server).join(code, "Late")]

    def get_round_the_wanderer():
        for pupil in playing:
            pupil.tap_if_there(".stall .button:text-matches('until|End this deal')")

    play_until(game, playing, ".final", also=get_round_the_wanderer)
    for screen in (teacher, *playing):
        expect(screen(".leaderboard h2")).to_have_text("Class results")
        assert sorted(screen(".leaderboard .name").all_inner_texts()) == sorted([*NAMES, "Late"])

    teacher.tap("Room settings")
    teacher.tap("Close the room")
    with teacher.page.expect_download() as download:
        teacher.tap("Download for Excel")
    assert download.value.suggested_filename.endswith(".xlsx")
    sheet = load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    assert {"Zoë", "李明", "=1+1"} <= {cell.value for cell in sheet["A"] if cell.data_type == "s"}
    for screen in (teacher, *playing):
        screen.expected.append("status of 404")
    teacher.tap("Close and delete")
    for pupil in playing:
        expect(pupil("main")).to_contain_text("put away")


def test_the_teachers_controls_reach_pupils_and_the_projector(device, server):
    host, (other,) = api.lesson(server, pupils=1, start=False)
    teacher = device(server).take_seat(host, "teach")
    pupil = device(server).open(f"/join/{host.code}")
    pupil.fill("Your first name", "<b>Al</b>")
    pupil.page.keyboard.press("Enter")
    with teacher.context.expect_page() as opened:
        teacher.tap("Projector")
    expect(opened.value.locator(".name-cloud")).to_contain_text("<b>Al</b>")
    assert opened.value.url.endswith(f"#/board/{host.code}")
    opened.value.close()  # a window behind another is drawn once a second
    wall = device(server).open(teacher.control("Projector").get_attribute("href")[1:]).page

    teacher.tap("<b>Al</b>")
    teacher.fill("Name", "Al")
    teacher.tap("Rename")
    expect(pupil(".lobby")).to_contain_text("Hello, Al!")
    teacher.tap("I'm playing too")
    teacher.tap("Arrange tables")
    teacher.tap("Set up table 1")
    teacher.tap("7 to 8")
    teacher.tap("Add a computer player")
    teacher(".table-card .badge").filter(has_text="Easy").wait_for()
    teacher.tap("Start")
    for screen in (teacher, pupil):
        expect(screen(".board")).to_have_count(4)
        expect(screen(".board.front .square")).to_have_count(3)

    teacher.tap("Pause")
    expect(pupil(".paused")).to_be_visible()
    teacher.tap("Talking points")
    teacher.tap("You roll a 6")
    expect(wall.locator(".talking-point")).to_contain_text("You roll a 6")
    teacher.tap("Take it down")
    teacher.tap("Carry on")
    expect(pupil(".paused")).to_have_count(0)
    expect(wall.locator(".seat-row")).to_have_count(4)
    assert wall.locator("button, a, input").count() == 0

    teacher.tap("Pupils")
    teacher.tap(teacher.control("Al", exact=True))
    teacher.tap("Remove")
    expect(pupil(".lobby")).to_contain_text("out of the game for now")
    teacher.tap("Leave it open")
    teacher.tap(teacher("summary"))
    teacher.tap(teacher.control("Al", exact=True))
    teacher.tap("Let back in")
    expect(pupil(".board")).to_have_count(4)

    teacher.tap(teacher.control("Al", exact=True))
    teacher.tap("Move to another device")
    spare = device(server).open("/join")
    spare.tap("I was playing on another device")
    spare.fill("Room code", host.code)
    spare.fill("Seat code", teacher(".remark .room-code").inner_text())
    pupil.expected.append("status of 401")
    spare.tap(spare.control("Join", exact=True))
    expect(spare(".board.front")).to_contain_text("Al")
    expect(pupil("main")).to_contain_text("moved to another device")

    teacher.tap("Close")
    teacher.tap("Finish now")
    teacher.tap("Finish now")
    teacher.tap("Another game")
    teacher.tap("Target Number")
    teacher.tap("Whole class")
    teacher.tap("Done")
    teacher.tap("Start")
    expect(wall.locator(".whole .card")).to_have_count(6)
    expect(spare(".tile")).to_have_count(5)
    assert len(other.table()["seats"]) == 3


def test_a_public_servers_passphrase_is_asked_for_once(device, own_server):
    teacher = device(own_server(settings={"passphrase": "open sesame"})).open("/class")
    teacher.expected.append("status of 403")
    teacher.tap("Open the room")
    teacher.fill("passphrase", "open sesame")
    teacher.tap("Open the room")
    teacher(".invitation").wait_for()
    teacher.open("/new/nasty").tap(teacher.control("Play", exact=True))
    expect(teacher(".seat")).to_be_visible()
