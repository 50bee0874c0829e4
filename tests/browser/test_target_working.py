"""Working on a Target Number deal as children do: tapping, typing, changing their minds."""

import pytest
from playwright.sync_api import expect

from deckdice.games.target_number import Rules, solve
from tests.browser.screen import PHONE
from tests.harness import api

DEAL = {"cards": [2, 3, 8, 8, 9], "target": 4}
STEPS = ".steps li:not(.building)"


@pytest.fixture
def seated(device, server):
    def seat(home=None, size=PHONE, at=server, **options):
        held = api.open_room(at, "target-number", home=home or {}, options={"deal": DEAL, **options})
        return device(at, size=size).take_seat(held), held

    return seat


def tap(screen, *names):
    for name in names:
        screen.tap(screen(".tiles, .signs").get_by_role("button", name=name, exact=True, pressed=False).first)


def test_enter_adds_a_line_and_hands_in_only_a_finished_answer(seated):
    screen, held = seated()
    screen.tap("Type")
    box = screen("textarea")
    box.press_sequentially("9-3=6\n6-2=4\n8-8")
    screen.tap(screen.control("equals", exact=True))
    box.press_sequentially("0\n")
    api.eventually(lambda: len(held.table()["game"]["work"]["steps"]) == 3)
    expect(box).to_have_value("9-3=6\n6-2=4\n8-8=0\n")
    expect(screen(".remark")).to_have_count(0)
    box.press_sequentially("4+0=4")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        box.dispatch_event("keydown", {"key": "Enter", **composing})
    box.press_sequentially(" \n")
    screen(".results").wait_for()
    assert held.table()["game"]["work"]["text"].endswith("4+0=4 ")


def test_tapped_and_typed_work_are_one_and_outlive_a_reload(seated):
    screen, _ = seated()
    tap(screen, "9", "minus", "3")
    expect(screen(STEPS)).to_have_count(1)
    screen.tap("Type")
    screen.fill("Your answer", "8/8=1\n6 x")
    screen.page.reload()
    expect(screen("textarea")).to_have_value("8/8=1\n6 x")
    screen.tap(screen.control("Tap", exact=True))
    expect(screen(STEPS)).to_have_text(["9 − 3 = 6", "8 ÷ 8 = 1"])
    screen.tap("Type")
    expect(screen("textarea")).to_have_value("8/8=1\n6 x")
    screen.fill("Your answer", "8/8=1\n6x1=6")
    screen.tap("Hint")
    expect(screen(".remark")).to_contain_text("Good so far")
    screen.tap(screen.control("Tap", exact=True))
    tap(screen, "minus", "2")
    screen(".results").wait_for()


def test_a_sign_goes_on_from_the_last_result_even_before_it_has_come(seated):
    screen, _ = seated(deal={"cards": [3, 7, 2, 9, 9], "target": 8})
    screen(".tile").first.wait_for()
    # All in one go, so that no reply can come between them.
    screen.page.evaluate("""() => {
        const tiles = document.querySelectorAll(".tile"), signs = document.querySelectorAll(".sign");
        for (const each of [tiles[0], signs[0], tiles[1], signs[1], tiles[2]]) each.click();
    }""")
    expect(screen(STEPS)).to_have_text(["3 + 7 = 10", "10 − 2 = 8"])
    tap(screen, "plus", "9")
    expect(screen(STEPS).last).to_have_text("8 + 9 = 17")


def test_a_huge_result_fits_and_the_target_stays_in_sight(seated):
    screen, held = seated(size=(320, 300), advanced=True)
    held.move(type="answer", text="(8*8)!", draft=True)
    screen(".tile.made").wait_for()
    tap(screen, "plus")
    screen.tap("Hint")
    expect(screen(".remark")).to_be_in_viewport()
    assert screen.page.evaluate("document.documentElement.scrollWidth") == 320
    screen.control("Pass", exact=True).scroll_into_view_if_needed()
    expect(screen(".target")).to_be_in_viewport(ratio=1)


def test_on_one_screen_a_hint_stays_for_the_claimant_and_a_pass_is_everybodys(seated):
    screen, held = seated(home={"names": "Ann\nBen"})
    screen.tap("Hint")
    hint = screen(".remark").inner_text()
    screen.tap("I've got it")
    screen.tap("Ben")
    screen(".signs").wait_for()
    expect(screen(".remark")).to_have_text(hint)
    screen.tap("Let others try")
    screen.tap("We all pass")
    screen.tap("We all pass")
    screen(".results").wait_for()
    assert [(row["answers"], row["hints"]) for row in held.get("/summary")["pupils"]] == [(1, 0), (1, 1)]


def test_typing_against_a_computer_claims_the_deal(seated, own_server):
    screen, held = seated(home={"computers": ["easy"]}, at=own_server(computer_pace=1))
    screen.tap("Type")
    screen.fill("Your answer", "9")
    expect(screen.text("will wait a minute")).to_be_visible()
    assert held.table()["game"]["claimant"] == 0


def test_a_junior_can_take_up_the_invitation(seated):
    screen, held = seated(home={"names": "Ann"}, junior=True)
    for number in range(3):
        if number:
            held.play("carry_on")
        deal = held.table()["game"]["deal"]
        held.move(type="answer", text=str(solve(deal["cards"], deal["target"], Rules(junior=True))))
    screen.tap("Play with all five")
    screen.tap(screen.control("Play", exact=True))
    expect(screen(".prompt")).to_contain_text("Use all five cards")
    expect(screen(".players")).to_contain_text("Ann")
