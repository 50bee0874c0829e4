"""What the class sees on the projector, which nobody can scroll."""

import pytest
from playwright.sync_api import expect

from tests.browser.wall import WALL, look, wall_of
from tests.harness import api

SHORT = {"rounds": 3, "squares": 2}


def by_table(pupils):
    tables = {}
    for pupil in pupils:
        tables.setdefault(pupil.table()["number"], []).append(pupil)
    return [tables[number] for number in sorted(tables)]


def test_every_result_is_on_the_wall_when_tables_finish_on_different_rounds(device, server):
    teacher, pupils = api.lesson(server, pupils=31, options=SHORT)
    for number, table in enumerate(by_table(pupils)):
        api.play_until(
            table, lambda view, n=number: api.at_results(view) and view["table"]["game"]["round"] > n % 3
        )
    wall = wall_of(device, server, teacher)
    expect(wall(".table-card")).to_have_count(8)
    look(wall, "playing")
    teacher.act(type="finish")
    expect(wall(".standing")).to_have_count(31)
    look(wall, "results")
    assert wall(".standing .name").first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 20


def test_two_tables_fill_the_wall_and_a_pause_is_written_large(device, server):
    teacher, _ = api.lesson(server, pupils=8)
    wall = wall_of(device, server, teacher)
    expect(wall(".table-card")).to_have_count(2)
    look(wall, "two-tables")
    box = wall(".overview").bounding_box()
    assert box["width"] * box["height"] > 0.4 * WALL[0] * WALL[1]
    teacher.act(type="pause")
    assert wall.text("Paused").evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 48
    look(wall, "paused")


@pytest.mark.parametrize("screen", ["board", "teach"])
def test_nothing_on_a_projected_screen_shows_who_has_easier_work(device, server, screen):
    teacher, pupils = api.lesson(server, pupils=8, start=False, options={"rounds": 2})
    teacher.act(type="shuffle_seats")
    teacher.act(type="table_options", table=1, options={"squares": 2, "rounds": 3})
    wall = device(server, size=WALL).take_seat(teacher.projector() if screen == "board" else teacher, screen)
    expect(wall("main")).to_contain_text("Pupil 8")
    assert "Squares" not in wall("main").inner_text()
    teacher.act(type="start")
    api.play_until(pupils, api.at_results)
    expect(wall(".leaderboard")).to_contain_text("Who is winning at each table")
    assert (wall(".square").count(), "Squares" in wall("main").inner_text()) == (0, False)
    expect(wall(".table-card small")).to_have_text(["Round 1", "Round 1"])
    look(wall, f"mixed-{screen}")
    if screen == "teach":
        wall.tap("Show everything")
        expect(wall(".leaderboard")).to_contain_text("Squares: 2")


def test_the_teacher_allows_a_doubtful_name_and_is_offered_the_lock_on_removing_a_pupil(device, server):
    host = api.open_room(server)
    doubtful = host.admit("poopoo")
    teacher, wall = device(server).take_seat(host, "teach"), wall_of(device, server, host)
    expect(wall("main")).to_contain_text(doubtful.name)
    assert "poopoo" not in teacher("main").inner_text() + wall("main").inner_text()
    teacher.tap("check name")
    teacher.tap("Allow this name")
    expect(wall("main")).to_contain_text("poopoo")
    teacher.tap("poopoo")
    teacher.tap("Remove")
    teacher.tap("Lock the room")
    expect(wall("main")).to_contain_text("Locked")


def test_a_childs_colour_is_the_same_in_the_lobby_and_at_the_table(device, server):
    teacher, pupils = api.lesson(server, pupils=4, start=False)
    screen = device(server).take_seat(pupils[0])

    def colours(tags):
        expect(screen(tags)).to_have_count(4)
        return set(
            screen(tags).evaluate_all(
                "tags => tags.map(tag => tag.querySelector('bdi').textContent + tag.firstChild.className)"
            )
        )

    before = colours(".name-cloud .name-tag")
    teacher.act(type="start")
    assert colours(".board .name-tag") == before


def test_finishing_before_any_round_has_leaves_the_guide_on(device, server):
    teacher, pupils = api.lesson(server, pupils=2)
    screen = device(server).take_seat(pupils[0])
    teacher.act(type="finish")
    expect(screen(".final h2").first).to_contain_text("before the end of round 1")
    teacher.act(type="start")
    expect(screen(".guide")).to_be_visible()
