"""A child's sum on a phone, and the teacher's summary on paper."""

import re

import pypdfium2
from playwright.sync_api import expect

from deckdice.learning.evidence import Evidence, Mark, with_marks
from deckdice.learning.skills import Skill
from deckdice.learning.summary import summarise
from deckdice.wording.catalogue import in_english
from deckdice.wording.encoding import encode_data
from tests.browser.screen import PHONE
from tests.harness import api


def at_a_total(server):
    """A device that is asked for a running total with a fraction in it."""
    while True:
        options = {"cards": "mixed", "sums": "own", "rounds": 5}
        held = api.open_room(server, "low-score", options=options, home={"people": 2})
        api.play_until([held], lambda view: api.at_results(view) and view["table"]["game"]["round"] == 4)
        held.play("sum_skip")
        addends = held.table()["sum"]["sum"]["question"].get("addends", [])
        if "/" in "".join(addends):
            return held


def test_a_sum_keeps_what_is_typed_points_at_boxes_and_opens_a_tool(device, server):
    held = at_a_total(server)
    screen = device(server, size=PHONE).take_seat(held)
    screen.expected.append("status of 409")
    screen.fill("Whole number", "999")
    screen.fill("Numerator", "1")
    screen.page.reload()
    expect(screen(".entry .whole")).to_have_value("999")
    screen.tap("Check")
    expect(screen(".remark")).to_contain_text("The bottom box is empty")
    expect(screen(".entry .bottom")).to_be_focused()
    screen.fill("Denominator", "2")
    screen.tap("Check")
    screen(".remark.nudged").wait_for()
    screen.tap("Check")
    expect(screen(".sum .repeated")).to_contain_text("tried that one")
    assert screen(".toast").count() == 0
    screen.fill("Whole number", "998")
    expect(screen(".repeated")).to_have_count(0)
    screen.tap("Check")

    screen(".remark.picture").wait_for()
    expect(screen(".tool")).to_be_visible()
    assert screen.page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    screen.tap("Skip")
    expect(screen(".tool")).to_have_count(0)
    expect(screen(".entry .whole")).to_have_value("")


def test_a_summary_of_every_game_prints_whole_under_its_own_heading(device, server):
    skills = [
        *Skill,
        "multiplication",
        "subtraction",
        "longer-expressions",
        "equals-sign",
        "using-every-card",
    ]
    slips = [Mark("add_like_fractions", False, 1, ("added_denominators", "fraction_as_decimal"))] * 3
    right = [Mark(skill, True) for skill in skills] * 3
    doubtful = [Mark("place_value", at == 0) for at in range(4)]
    records = [with_marks(Evidence(), marks) for marks in (right + slips, doubtful, *[right] * 28)]
    summary = summarise([(at, f"Christopher-James {at}", each) for at, each in enumerate(records)])
    host, _ = api.lesson(server, pupils=2)
    teacher = device(server)
    teacher.page.route("**/summary", lambda route: route.fulfill(body=encode_data(summary)))
    teacher.take_seat(host, "teach").tap(teacher(".tabs button").last)
    teacher(".summary table").first.wait_for()

    pdf = pypdfium2.PdfDocument(teacher.page.pdf(format="A4", margin={"left": "15mm", "right": "15mm"}))
    text = " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())
    assert text.startswith(f"Who needs help · room {host.code}")
    assert "Nasty" not in text + pdf.get_metadata_value("Title")
    for heading in (*(in_english(each.label) for each in summary.skills), "Skipped", "Misconceptions seen"):
        assert heading in text
    assert "James 0 Needs help" in text
    assert "James 1 Keep an eye on" in text
    expect(teacher.page).to_have_title(re.compile("Nasty"))
