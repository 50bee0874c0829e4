"""What a teacher does from their own screen, and what the wall then shows."""

from playwright.sync_api import expect

from tests.browser.wall import WALL
from tests.harness import api

QUESTION = "Is <b>3/4</b> more than 0.7? Why?"


def test_two_taps_swap_two_pupils(device, server):
    host, _ = api.lesson(server, pupils=4, table_size=2, start=False)
    host.act(type="shuffle_seats")
    teacher = device(server).take_seat(host, "teach")
    first, second = (teacher(".table-card").nth(number).locator("bdi") for number in (0, 1))
    expect(second).to_have_count(2)
    (ann, bo), (cy, di) = first.all_inner_texts(), second.all_inner_texts()
    for name in (bo, bo, ann, cy):  # a name tapped again is let go
        teacher.tap(name)
    expect(first).to_have_text(sorted([bo, cy]))
    expect(second).to_have_text(sorted([ann, di]))


def test_the_teachers_own_question_leaves_every_table_on_the_wall(device, server):
    host, _ = api.lesson(server, pupils=30)
    teacher = device(server).take_seat(host, "teach")
    wall = device(server, size=WALL).take_seat(host.projector(), "board")
    teacher.tap("Talking points")
    teacher.fill("Your own question", QUESTION)
    teacher.tap("Show it")
    expect(wall(".talking-point")).to_contain_text("Is <b>")
    expect(wall(".table-card")).to_have_count(8)
    for card in wall(".table-card").all():
        expect(card).to_be_in_viewport(ratio=1)
    teacher.tap("Take it down")
    expect(wall(".talking-point")).to_have_count(0)
    teacher.tap("Talking points")
    teacher.tap("more than 0.7")
    expect(wall(".talking-point")).to_contain_text("Why?")


def test_only_the_teacher_sees_who_is_still_doing_sums(device, server):
    host, pupils = api.lesson(server, pupils=2, options={"squares": 2, "rounds": 2, "sums": True})
    api.play_until(pupils, api.at_results)
    summing = [pupil for pupil in pupils if pupil.table()["sum"]]
    marks = device(server).take_seat(host, "teach").page.get_by_role("img", name="Still doing sums")
    assert host.projector().view()["tables"][0]["doing_sums"] == pupils[0].table()["doing_sums"] == []
    for done, pupil in enumerate(summing):
        expect(marks).to_have_count(len(summing) - done)
        while pupil.table()["sum"]:
            pupil.act(pupil.view()["choices"][0])
    expect(marks).to_have_count(0)
