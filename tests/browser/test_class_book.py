"""One class through three lessons, on different days and devices."""

import json

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness import api
from tests.harness.books import Book, by_face_value, new_book, play_with_sums, rightly

LATER = "import time; now = time.time; time.time = lambda: now() + {} * 86400"
PICTURES = "Star Moon Sun Heart Fish Apple Tree House Boat Key Umbrella Car"


def on_day(server, day):
    server.kill()
    server.prelude = LATER.format(day)
    server.start()


def tap_pictures(screen, password):
    for picture in password:
        screen.tap(screen.control(PICTURES.split()[picture], exact=True))


def come_in(screen, book, name):
    screen.tap(screen.control(name, exact=True))
    tap_pictures(screen, book.pupil(name)["password"])


def scan(screen, link):
    screen.open(link.partition("#")[2])


def play(teacher, book, ava, answering, others=("Bo",)):
    seats = {ava.api(): answering} | {book.sign_in(name).sit(): rightly for name in others}
    teacher.tap(teacher.control("Start", exact=True))
    ava(".seat").wait_for()
    play_with_sums(seats)
    ava(".final").wait_for()


def cell(teacher, name):
    teacher(".book-grid").wait_for()
    column = teacher(".book-grid thead th").all_inner_texts().index("Place value")
    return teacher(".book-grid tbody tr").filter(has_text=name).locator("td").nth(column - 1)


def test_a_class_is_remembered_over_three_lessons(device, own_server):
    server = own_server(idle_wait=600, offline_wait=600)

    # Before anyone arrives, on the teacher's laptop.
    laptop = device(server).open("/class")
    laptop.tap("Class book")
    laptop.fill("Class name", "Otters")
    laptop.fill("Register", "Name\tClass\nLee, Ava\t4B\nDay, Bo\t4B\nFox, Cy\t4B")
    laptop.tap("Make the class book")
    printed_key = laptop(".book-key > b").inner_text()
    book = Book(server.url, printed_key.replace(" ", "")[:9], printed_key)
    laptop.tap("I have kept it")
    laptop.tap("Ava")
    laptop.tap("Pictures")
    laptop.tap("Done")
    laptop.tap("Groups")
    laptop.tap("Add a group")
    for name in ("Ava", "Bo", "Save the group"):
        laptop.tap(name)
    laptop.text("In no group").wait_for()
    laptop.tap("Lesson")
    laptop.tap("The Nasty Game")
    laptop.more_options()
    laptop.step_to("Squares", 6)
    laptop.tap("Open the lesson")

    # The first lesson. Ava types the code on the wall, and takes every digit at face value.
    tablet = device(server, touch=True).open("/join")
    tablet.expected.append("403")
    tablet.fill("Room code", laptop(".invitation .room-code").inner_text().lower())
    tablet.tap(tablet.control("Join", exact=True))
    tablet.tap("Ava")
    tap_pictures(tablet, book.pupil("Ava")["password"][::-1])
    tablet.text("Those are not your three pictures").wait_for()
    tap_pictures(tablet, book.pupil("Ava")["password"])
    tablet.text("Hello, Ava!").wait_for()
    expect(laptop("details").filter(has_text="Not here yet: 2")).to_contain_text("Bo and Cy")
    assert tablet.api().view()["you"]["supports"] == {"pictures": True}
    play(laptop, book, tablet, by_face_value)
    laptop.tap("Who needs help")
    laptop.tap("Practise this: Gives a digit's face value")
    laptop.tap("Set practice for 1 child")
    tablet.tap("Do my practice")
    tablet.tap("Counters")
    tablet.page.keyboard.type("70")
    expect(tablet.page.get_by_label("Your answer")).to_have_value("70")
    tablet.page.go_back()
    tablet(".final").wait_for()
    tablet.tap("Leave")
    tablet.tap(tablet.control("Leave", exact=True))
    tablet(".home").wait_for()
    assert json.loads(tablet.page.evaluate("localStorage['deckdice.rooms']"))["passes"] == []
    laptop.tap("Back to the class book")
    laptop.tap("Progress")
    expect(cell(laptop, "Ava")).to_contain_text("Needs help")
    for screen in (laptop, tablet):
        screen.page.goto("about:blank")

    # The next evening, with no room open, she scans her card at home.
    on_day(server, 3)
    api.eventually(lambda: not book.get()["lesson"])
    phone = device(server, size=PHONE, touch=True)
    scan(phone, book.card("Ava"))
    phone.tap("Practise: Place value")
    for number in range(1, 11):
        phone.text(f"Sum {number} of 10").wait_for()
        digit, rest = phone(".numeral mark").evaluate(
            "mark => [mark.textContent, mark.nextSibling?.data ?? '']"
        )
        phone.fill("Your answer", digit + "0" * len(rest.replace(",", "")))
        phone.tap("Check")
        phone.tap("Next")
    phone.text("You won 10 stars").wait_for()
    phone.page.goto("about:blank")

    # The second lesson is run from another computer, with the printed key and the same settings.
    on_day(server, 7)
    desktop = device(server).open("/books/key")
    desktop.fill("Your key", printed_key.lower())
    desktop.tap("Open the class book")
    desktop.tap("Open the lesson")
    desktop(".invitation").wait_for()
    assert desktop.api().view()["plan"]["options"]["squares"] == 6
    tablet.open("/join").tap("Otters")
    come_in(tablet, book, "Bo")
    tablet.tap("Leave")
    tablet.tap("not Bo")
    come_in(tablet, book, "Ava")
    tablet.text("Hello, Ava!").wait_for()
    play(desktop, book, tablet, rightly)
    desktop.tap("Back to the class book")
    desktop.tap("Progress")
    expect(cell(desktop, "Ava")).to_contain_text("Improving")
    for screen in (desktop, tablet):
        screen.page.goto("about:blank")

    # In the third, Cy is there at last, and is not in their group.
    on_day(server, 14)
    laptop.open("/class").tap("Otters")
    laptop.tap("Open the lesson")
    laptop(".invitation").wait_for()
    scan(phone, book.card("Ava"))
    phone.text("Hello, Ava!").wait_for()
    play(laptop, book, phone, rightly, ("Bo", "Cy"))
    laptop.tap("Back to the class book")
    laptop.tap("Progress")
    laptop.text("Nobody stands out").wait_for()
    laptop.tap(laptop.control("Ava", exact=True))
    expect(laptop(".book-report")).to_contain_text("on 4 days, with 10 answers in practice")
    expect(laptop(".book-report")).to_contain_text("Gives a digit's face value")
    expect(laptop(".book-report")).not_to_contain_text("Bo")
    for screen in (laptop, phone):
        screen.page.goto("about:blank")

    # Left alone for a year, it warns before it goes, and opening it keeps it.
    on_day(server, 380)
    laptop.expected.append("404")
    laptop.open("/").tap("Open it and keep it")
    laptop.text("Class book · 3 pupils").wait_for()
    assert book.get("/expiry")["days_left"] >= 396
    assert server.log.read_text() == ""


def test_a_tablet_that_has_been_left_asks_for_pictures_and_not_for_a_yes(device, server):
    book = new_book(server)
    book.lesson()
    tablet = device(server)
    tablet.page.clock.install()
    scan(tablet, book.card("Ava"))
    tablet.text("Hello, Ava!").wait_for()
    tablet.page.reload()
    tablet.text("Hello, Ava!").wait_for()
    tablet.page.clock.fast_forward("21:00")
    tablet.text("Find your name").wait_for()
    tablet.open("/me").text("Find your name").wait_for()
    while tablet.page.go_back() or tablet.page.url != "about:blank":
        expect(tablet("body")).not_to_contain_text("Hello, Ava!")


def test_back_and_a_second_tab_neither_show_the_key_nor_lose_it(device, server):
    book = new_book(server)
    laptop = device(server).open(f"/key/{book.key}")
    laptop.tap("Settings")
    first, laptop.page = laptop.page, laptop.context.new_page()
    laptop.open(f"/book/{book.id}/settings")
    for _ in ("ask", "agree"):
        laptop.tap("Replace the key")
    book.key = laptop(".book-key > b").inner_text()
    laptop.tap("I have kept it")
    laptop.text("Tap a name").wait_for()
    while laptop.page.go_back() or laptop.page.url != "about:blank":
        assert not laptop.page.url.endswith("/key")

    book.change(type="add_pupils", names="Gus")
    laptop.page = first
    laptop.tap("Pupils")
    laptop.control("Gus").wait_for()
    laptop.tap("Progress")
    laptop.tap("Set practice")
    laptop("[role=dialog]").wait_for()
    laptop.page.keyboard.press("Escape")
    laptop("[role=dialog]").wait_for(state="detached")


def test_the_class_code_leaves_room_for_the_games_name_on_the_wall(device, server):
    book = new_book(server)
    teacher = book.lesson()
    book.sign_in("Ava").sit()
    teacher.act(type="start")
    wall = device(server).take_seat(teacher.projector(), "board")
    wall.text("Join at").wait_for()
    name = wall("h1").bounding_box()
    assert name["width"] > 4 * name["height"]
