"""One ready lesson of each game, taught on a 1280×720 wall."""

import json
import re

from playwright.sync_api import expect

from tests.browser.players import play_until
from tests.browser.scenes import CLASS
from tests.browser.screen import PHONE
from tests.browser.wall import WALL, look, wall_of
from tests.harness import api


def teach(device, server, game, title):
    teacher = device(server, size=WALL, settings={"largeDie": False}).open(f"/notes/{game}")
    teacher.tap(teacher(".lesson").filter(has_text=title).get_by_role("button"))
    teacher(".on-wall").wait_for()
    return teacher


def test_nasty_with_thirty_pupils(device, server):
    teacher = teach(device, server, "nasty", "Where does it go?")
    host = teacher.api()
    wall, child = wall_of(device, server, host), device(server, size=PHONE).join(host.code, CLASS[0])
    others = [host.admit(name) for name in CLASS[1:]]

    teacher.tap("Choose the roll")
    teacher.tap(teacher.control("5", exact=True))
    for left in ("2 to go", "1 to go"):
        teacher.text(left).wait_for()
        teacher.tap(teacher.control("Roll", exact=True))
    expect(wall(".big-die")).to_contain_text(re.compile(r"The rolls were 5, \d, \d"))
    expect(wall(".square b, .revealed li")).to_have_count(0)
    look(teacher, "big-die-teacher")
    teacher.tap("Computer's number")
    teacher.tap("Best number")
    expect(wall(".revealed li")).to_have_count(2)
    look(wall, "big-die")

    teacher.tap(teacher.control("Game", exact=True))
    teacher.tap(teacher.control("Start", exact=True))
    child.tap(child(".square.open").first)
    for number, pupil in enumerate(others[:-1]):
        pupil.act(pupil.view()["choices"][number % 3])
    expect(child(".prompt")).to_have_text("29 of 30 have chosen.")
    expect(child(".square b")).to_have_count(1)
    expect(wall(".square b")).to_have_count(0)
    teacher.tap("Move everyone on")
    expect(wall(".whole-class li")).to_have_count(3)
    look(wall, "same-roll")
    for _ in range(2):
        child.tap(child(".square.open").first)
        for number, pupil in enumerate(others):
            pupil.act(pupil.view()["choices"][-(number % 2)])
    play_until("nasty", [child], ".results")
    expect(child(".results h2")).to_contain_text("round 1!")
    expect(wall(".whole-class")).to_contain_text("round 1!")
    teacher.tap("Finish now")
    teacher.tap("Finish now")
    expect(wall(".podium .step-1")).to_be_visible()
    look(wall, "podium")

    teacher.tap(teacher.control("Discussion", exact=True))
    teacher.text("What is the 7 worth").wait_for()
    look(teacher, "nasty-position-teacher")
    look(wall, "nasty-position")
    teacher.tap("What would you do?")
    child.tap("hundreds")
    for number, pupil in enumerate(others):
        pupil.act(type="vote", question=pupil.view()["question"]["number"], option=int(number % 4 == 0))
    expect(wall(".poll")).to_contain_text("30 of 30 have voted")
    expect(wall(".votes, .stars")).to_have_count(0)
    teacher.tap("Show the votes")
    expect(wall(".votes")).to_have_text(["22 votes", "8 votes"])
    look(wall, "votes")
    teacher.tap("Show the chances")
    for screen in (wall, child):
        expect(screen(".stars")).to_have_count(2)
        expect(screen(".option.best")).to_contain_text("hundreds")
    look(wall, "truth")
    look(teacher, "truth-teacher")


def test_low_score_with_no_devices(device, server):
    teacher = teach(device, server, "low-score", "When should I call?")
    for _ in ("class", "teacher"):
        teacher.text("pick two cards").wait_for()
        for position in (0, 1):
            teacher.tap(teacher(".own-hand .slot").nth(position))
        teacher.tap("Ready")
    teacher.tap("Choose the card")
    teacher.tap("Joker")
    expect(teacher(".held .card")).to_have_accessible_name(re.compile("joker", re.IGNORECASE))
    expect(teacher(".guide, .reminder")).to_have_count(0)
    look(teacher, "low-score-teacher")
    teacher.tap(teacher(".own-hand .slot").nth(3))
    teacher.text("Teacher, draw").wait_for()
    teacher.tap("Take back")
    teacher.page.reload()
    teacher(".held .card").wait_for()
    teacher.tap("What would you do?")
    teacher.tap("Show the chances")
    expect(teacher(".poll")).to_contain_text("This is an estimate.")
    look(teacher, "low-score-truth")
    teacher.tap("Back to the game")

    teacher.tap("New game or position")
    teacher.tap("Two teams")
    teacher.tap("Set up a position")
    for position, rank in enumerate(["A", "K", "Q", "2"], 1):
        teacher.page.get_by_label(f"Card {position}: The side to play").select_option(rank)
    teacher.page.get_by_label("Card 1: The other side").select_option("9")
    teacher.tap("Put it on the wall")
    teacher.text("Team 1, draw").wait_for()
    look(wall_of(device, server, teacher.api()), "low-score")
    teacher.tap("Low score!")
    teacher.tap("Team 1")
    expect(teacher(".results")).to_contain_text("Team 1 wins round 1!")
    look(teacher, "low-score-results-teacher")
    teacher.tap("Next round")
    teacher.text("pick two cards").wait_for()


def test_target_number_with_the_childrens_own_methods(device, server):
    teacher = teach(device, server, "target-number", "Making 0 and 1")
    host = teacher.api()
    wall, child = wall_of(device, server, host), device(server, size=PHONE, touch=True).join(host.code, "Ava")
    others = [host.admit(name) for name in CLASS[1:4]]

    def give(screen, result):
        for name in (result, "Check"):
            screen.tap(screen(".result-entry").get_by_role("button", name=name, exact=True))

    def step(screen, left, sign, right, result):
        for name in (left, sign, right):
            free = screen(".tile[aria-pressed=false]:enabled, .sign")
            screen.tap(screen.page.get_by_role("button", name=name, exact=True).and_(free).first)
        give(screen, result)

    step(teacher, "8", "minus", "2", "6")
    expect(wall(".steps")).to_have_text("8 − 2 = 6")
    expect(wall(".revealed li")).to_have_count(0)
    teacher.tap("Show a hint")
    teacher.tap("Show the next step")
    expect(wall(".revealed li")).to_have_count(2)
    look(teacher, "target-teacher")
    look(wall, "target")
    teacher.tap("What would you do?")
    teacher.tap("Show the votes")
    teacher.tap("Show the chances")
    expect(child(".poll")).to_contain_text("It can still be done")
    look(wall, "target-truth")

    teacher.tap(teacher.control("Game", exact=True))
    teacher.tap(teacher.control("Start", exact=True))
    step(child, "6", "plus", "3", "8")
    expect(child(".remark")).to_contain_text("6 + 3 is not 8")
    give(child, "9")
    for taps in (("9", "minus", "2", "7"), ("4", "minus", "4", "0"), ("7", "plus", "0", "7")):
        step(child, *taps)
    expect(child(".prompt")).to_contain_text("another way")
    child.tap("Type")
    for text, told in (
        ("4-4+3+6-2", "found already"),
        ("4+4-3+6/2-1", "no card 1"),
        ("(4+4)-6/(2*3)", "really new"),
    ):
        child.fill("Your answer", text)
        child.tap("Check")
        expect(child(".remark")).to_contain_text(told)
    for pupil, text in zip(others, ("6+3-2+4-4", "6/2+3+4/4", "3+6-2+4-4"), strict=True):
        pupil.move(type="answer", text=text)
    expect(wall("main")).to_contain_text("4 solved it")
    expect(wall(".ways")).to_have_count(0)

    teacher.tap(teacher.control("Discussion", exact=True))
    expect(teacher(".method-list .badge")).to_have_text(
        ["Found by 3", "Found by 1", "Found by 1", "A slip, made by 1"]
    )
    for index in (0, 1, 3):
        teacher.tap(teacher(".method-list .button").nth(index))
    teacher.tap("Show names")
    teacher.tap("Put on the wall")
    expect(wall(".shown-methods h3")).to_have_text(
        ["Ava, Bo and Oluwadamilola-Mmesomachi", "Ava", "What went wrong here?"]
    )
    look(wall, "methods")
    teacher.tap("Back to the class")
    expect(child(".results")).to_be_visible()
    assert "addition" in json.dumps(host.get("/summary")["skills"])


def test_a_live_table_goes_on_the_wall_and_a_finished_one_plays_a_friendly(device, server):
    host, pupils = api.lesson(server, pupils=8, options={"rounds": 1})
    first = [pupil for pupil in pupils if pupil.table()["number"] == 0]
    teacher, wall = device(server, size=WALL).take_seat(host, "teach"), wall_of(device, server, host)
    child = device(server, size=PHONE).take_seat(first[0])
    api.whose_turn(first).play("roll")
    teacher.tap("Enlarge table 1")
    expect(wall(".board")).to_have_count(4)
    look(wall, "enlarged")
    teacher.tap("What would you do?")
    child.tap("thousands")
    teacher.tap("Show the votes")
    teacher.tap("Show the chances")
    expect(wall(".stars")).to_have_count(7)
    look(wall, "enlarged-truth")
    teacher.tap("Back to the game")
    teacher.tap("Back to the class")
    api.play_out(first)
    child.tap("Play one for fun")
    expect(child(".bar")).to_contain_text("Just for fun")


def test_anyone_can_type_in_a_deal_and_it_is_dealt_only_once(device, server):
    screen = device(server).open("/new/target-number")
    screen.more_options()
    screen.fill("Five cards of your own", "a, 4 5 6")
    screen.fill("Target", "6")
    screen.tap(screen.control("Play", exact=True))
    expect(screen("input:invalid")).to_be_focused()
    screen.fill("Five cards of your own", "a, 4 5 6 10")
    screen.tap(screen.control("Play", exact=True))
    screen(".tiles").wait_for()
    assert screen.api().table()["game"]["deal"] == {"cards": [1, 4, 5, 6, 10], "target": 6}
    screen.open("/new/target-number").more_options()
    expect(screen.page.get_by_label("Five cards of your own")).to_be_empty()
