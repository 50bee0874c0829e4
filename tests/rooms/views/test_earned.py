import pytest

from tests.harness.api import lesson, open_room, play_out, play_until
from tests.harness.books import at_sums, do_sums, new_book


@pytest.mark.parametrize(("goal", "sign"), [("largest", 1), ("smallest", -1), ("average", None)])
def test_merit_follows_the_way_of_winning_and_skipped_sums_earn_nothing(server, goal, sign):
    home = open_room(
        server, options={"goal": goal, "rounds": 1, "squares": 2, "sums": True}, home={"people": 3}
    )
    assert [each["merit"] for each in home.view()["earned"]] == [None] * 3
    play_out([home])
    view = home.view()
    totals = view["table"]["standings"]["totals"]
    assert view["earned"] == [
        {"stars": 0, "badges": [], "merit": sign and sign * int(total)} for total in totals
    ]


def test_stars_go_to_the_seat_that_did_the_sum(server):
    home = open_room(
        server, options={"sums": True}, home={"names": "Ava", "characters": [4], "computers": ["hard"] * 2}
    )
    play_until([home], at_sums)
    count = home.table()["sum"]["sum"]["count"]
    do_sums(home)
    assert [each["stars"] for each in home.view()["earned"]] == [count]
    seats = [(seat["name"], seat["character"]) for seat in home.table()["seats"]]
    assert seats == [("Ava", 4), ("Gizmo", None), ("Widget", None)]


def test_a_pupil_picks_a_character_and_a_class_book_remembers_it(server):
    teacher, (ava, bo) = lesson(server, pupils=2, start=False)
    ava.act(type="character", character=7)
    assert bo.view()["lobby_characters"] == [7, None]
    assert teacher.refused(type="character", character=1) == (403, "room.not_your_seat")
    book = new_book(server)
    book.lesson()
    book.sign_in("Bo").sit().act(type="character", character=9)
    book.lesson()
    assert [book.sign_in(name).sit().view()["you"]["character"] for name in ("Bo", "Cy")] == [9, 3]
