"""Adding in columns, and the counters and number line beside it."""

import re
from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness import api


def at_an_addition(server, **options):
    """A device that is asked for a running total in which something is carried, and the total."""
    while True:
        held = api.open_room(server, options={"rounds": 2, "sums": True, **options}, home={"people": 2})
        api.play_until([held], lambda view: api.at_results(view) and view["table"]["game"]["round"] == 2)
        api.play_until(
            [held], lambda view: not view["table"]["sum"] or view["table"]["sum"]["sum"]["in_columns"]
        )
        if turn := held.table()["sum"]:
            addends = turn["sum"]["question"]["addends"]
            total = sum(map(Decimal, addends))
            carried = digit_sum(str(total)) < digit_sum("".join(addends))
            jumps = turn["sum"]["line"]["jumps"]
            if carried and len(jumps) > 1 and total >= 10 ** (options["squares"] - options["decimals"] - 1):
                return held, total


def digit_sum(text):
    return sum(map(int, re.findall(r"\d", text)))


def boxes(screen):
    return "".join(screen(".digit-box").all_inner_texts())


def test_columns_are_filled_from_the_right_by_touch_and_outlive_a_reload(device, server):
    held, total = at_an_addition(server, squares=6, decimals=3)
    screen = device(server, size=PHONE, touch=True).take_seat(held)
    digits = str(total).replace(".", "")
    expect(screen(".digit-box")).to_have_count(len(held.table()["sum"]["sum"]["chart"]["places"]))
    screen.tap(screen.control(str(9 - int(digits[-1])), exact=True))
    screen.tap("Carry")
    expect(screen("#column-in-hand")).to_have_text(
        re.compile(r"hundredths column: \d\s+plus\s+\d. Carried: 1")
    )
    for digit in digits[-2::-1]:
        screen.tap(screen.control(digit, exact=True))
    screen.page.reload()
    expect(screen(".carry").last).to_have_text("1")
    screen.tap("Check")
    screen(".remark.nudged").wait_for()
    screen.tap(screen(".digit-box").nth(-2))
    screen.tap("Rub out")
    screen.tap("Check")
    expect(screen(".remark")).to_contain_text("You missed a box")
    screen.tap("One box to the right")
    for digit in digits[:-3:-1]:
        screen.tap(screen.control(digit, exact=True))
    assert boxes(screen) == digits
    assert screen.page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    screen.tap("Check")
    expect(screen(".remark.right")).to_have_text("Yes, that's right!")


def test_the_tools_keep_the_answer_back_and_it_may_be_typed_from_the_left(device, server):
    held, total = at_an_addition(server, squares=6, decimals=1)
    screen = device(server, motion=True).take_seat(held)

    def keeps_it_back():
        assert str(total) not in screen(".sum").inner_text().replace(",", "")

    screen.tap("Number line")
    screen.tap("Jump")
    screen.page.get_by_label("I land on").press_sequentially("54321\n")
    expect(screen(".stop.lowered")).to_have_text("54,321")
    assert boxes(screen) == ""
    while not screen.control("Start again").count():
        screen.tap("Jump")
        keeps_it_back()
    screen.tap("Counters")
    screen.tap("Put them together")
    screen.page.evaluate(
        """() => new MutationObserver(() => window.flew ??= document.querySelectorAll('.flying').length)
            .observe(document.querySelector('.counters'), { childList: true })"""
    )
    while screen.control("Exchange 10").count():
        before = screen("table .counter").count()
        screen.tap("Exchange 10")
        expect(screen("table .counter")).to_have_count(before - 9)
    assert screen.page.evaluate("flew") == 10
    counts = [column.locator(".counter").count() for column in screen(".counter-chart td").all()]
    assert int("".join(map(str, counts))) == total * 10
    assert screen(".counter-chart b").count() == 0
    keeps_it_back()

    screen.page.keyboard.type(f"{total}\n")
    screen(".remark.right").wait_for()
    assert boxes(screen) == str(total).replace(".", "")
    expect(screen.page.get_by_role("img", name=f"{total:,}")).to_be_visible()
