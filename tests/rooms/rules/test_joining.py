"""Getting into a room, and back into it."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckdice.rooms.model.codes import new_code
from tests.harness.api import Device, client, eventually, lesson, open_room, play_out, whose_turn


def test_names_from_anywhere_can_join_and_namesakes_are_told_apart(server):
    teacher = open_room(server)
    names = ["Bo", "Ava", "Zoë", "O'Neil", "Mary-Jane", "李明", "محمد", "<b>Al</b>", "=1+1", "Oliver"]
    assert [teacher.admit(name).name for name in names] == names
    assert [teacher.admit(name).name for name in (" oliver ", "Oliver", "Zoe\u0308")] == [
        "oliver 2",
        "Oliver 3",
        "Zoë 2",
    ]


@pytest.mark.parametrize(
    ("name", "code"), [("", "name.empty"), (" \u200b\u3164\t", "name.empty"), ("x" * 25, "name.too_long")]
)
def test_a_name_that_will_not_do_gets_a_message(server, name, code):
    reply = open_room(server).join(name)
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, code)


def test_a_doubtful_name_is_seen_only_by_the_teacher_until_it_is_allowed(server):
    teacher = open_room(server)
    pupil, other = teacher.admit("Sh1t"), teacher.admit("Bo")
    assert re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", pupil.name)
    assert "Sh1t" not in str(
        [teacher.projector().view(), pupil.view(), other.view(), teacher.view()["lobby"]]
    )
    member = teacher.view()["controls"]["members"][0]
    assert (member["name"], member["real_name"], member["doubtful"]) == (pupil.name, "Sh1t", True)
    assert teacher.get("/summary")["pupils"][0]["name"] == "Sh1t"
    teacher.act(type="rename", player=pupil.player, name="Sh1t")
    assert teacher.projector().view()["lobby"] == ["Sh1t", "Bo"]


def test_with_generated_names_the_wall_has_no_real_one_and_the_teacher_has_both(server):
    teacher, pupils = lesson(server, pupils=3)
    teacher.act(type="rename", player=pupils[0].player, name="Pupil 9")
    members = teacher.act(type="configure", generated_names=True)["controls"]["members"]
    assert "Pupil" not in str([device.view() for device in (teacher.projector(), *pupils)])
    real = ["Pupil 9", "Pupil 2", "Pupil 3"]
    assert [(each["name"], each["real_name"]) for each in members] == [
        (pupil.view()["you"]["name"], name) for pupil, name in zip(pupils, real, strict=True)
    ]
    assert [row["name"] for row in teacher.get("/summary")["pupils"]] == real


@pytest.mark.parametrize(
    "mangle",
    [str.lower, " ".join, lambda code: f" {code[:3]}-{code[3:].lower()} ", lambda code: "\u00a0".join(code)],
)
def test_a_code_works_however_it_is_typed(server, mangle):
    teacher = open_room(server)
    assert Device(server.url, mangle(teacher.code), "").join("Bo").status_code == 201


def test_codes_have_no_look_alikes_and_no_words():
    for code in (new_code() for _ in range(2000)):
        assert not set(code) & set("0O1IL5S2Z8B6GUV") - set("268")
        assert not re.search(r"[AEIOUY34]|[A-Z]{3}", code)


def test_a_school_behind_one_address_mistypes_codes_and_still_gets_in(server):
    teacher = open_room(server)
    for _ in range(300):
        reply = Device(server.url, "AAAAAA", "").join("Bo")
        assert (reply.status_code, reply.json()["error"]["code"]) == (404, "room.not_found")
    assert teacher.join("Bo").status_code == 201


def test_a_room_holds_two_hundred_who_arrive_at_once(server):
    teacher = open_room(server)
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(teacher.join, ["Sam"] * 201))
    assert sorted(reply.status_code for reply in replies) == [201] * 200 + [409]
    assert len(set(teacher.view()["lobby"])) == 200
    tables = teacher.act(type="start")["tables"]
    assert [len(table["seats"]) for table in tables] == [4] * 50


def test_a_join_repeated_after_a_lost_reply_is_one_pupil(server):
    teacher = open_room(server)
    first, again = (teacher.join("Bo", id="a-long-random-request-id").json() for _ in range(2))
    assert first == again
    assert teacher.view()["lobby"] == ["Bo"]


def test_typing_a_name_never_takes_its_seat(server):
    _, (first, _) = lesson(server, pupils=2)
    impostor = first.admit(first.name)
    assert impostor.player != first.player
    assert eventually(impostor.table)["number"] != first.table()["number"]


def test_the_teacher_hands_a_seat_to_another_device(server):
    teacher, pupils = lesson(server, pupils=2)
    old = whose_turn(pupils)
    before = old.play("roll")
    teacher.act(type="configure", locked=True)
    members = teacher.act(type="hand_over", player=old.player)["controls"]["members"]
    (seat_code,) = [member["seat_code"] for member in members if member["seat_code"]]
    assert seat_code not in str([device.view() for device in (teacher.projector(), *pupils)])

    def take_over(typed):
        return client(server.url).post(f"/api/rooms/{teacher.code}/handovers", json={"seat_code": typed})

    assert take_over("AAAAAA").status_code == 403
    new = Device(server.url, teacher.code, take_over(seat_code.lower()).json()["token"])
    assert (new.view()["choices"], new.view()["you"]) == (before["choices"], before["you"])
    assert old.request("GET", "/view").status_code == 401
    assert take_over(seat_code).status_code == 403


def test_a_locked_room_lets_nobody_new_in(server):
    teacher = open_room(server)
    teacher.act(type="configure", locked=True)
    assert teacher.join("Bo").json()["error"]["code"] == "room.locked"
    teacher.act(type="configure", locked=False)
    assert teacher.join("Bo").status_code == 201


@pytest.mark.parametrize("game", ["nasty", "low-score", "target-number"])
def test_a_lone_latecomer_starts_from_round_one_with_a_computer(server, game):
    teacher, pupils = lesson(server, game, 3)
    before = [pupil.table()["game"] for pupil in pupils]
    table = eventually(teacher.admit("Late").table)
    assert (table["game"]["round"], [bool(seat["level"]) for seat in table["seats"]]) == (1, [False, True])
    assert [pupil.table()["game"] for pupil in pupils] == before


def test_latecomers_who_arrive_together_sit_together(own_server):
    teacher, _ = lesson(own_server(gather_latecomers=2), pupils=2)
    late = [teacher.admit(name) for name in ("Ava", "Bo", "Cy")]
    assert sorted(seat["name"] for seat in eventually(late[0].table)["seats"]) == ["Ava", "Bo", "Cy"]


def test_a_latecomer_joins_in_on_a_whole_class_deal(server):
    teacher, pupils = lesson(server, "target-number", 6, whole_class=True)
    late = teacher.admit("Late")
    table = eventually(late.table)
    assert (len(table["seats"]), table["game"]["cards"]) == (7, pupils[0].table()["game"]["cards"])
    play_out([*pupils, late])
    assert teacher.view()["status"] == "finished"


def test_a_latecomer_to_a_paused_room_waits_with_everyone(server):
    teacher, _ = lesson(server, pupils=2)
    teacher.act(type="pause")
    late = teacher.admit("Late")
    eventually(late.table)
    assert late.view()["choices"] == []
    teacher.act(type="pause", paused=False)
    assert late.view()["choices"]


def test_a_pupil_removed_by_mistake_is_let_back_into_their_seat(server):
    teacher, pupils = lesson(server, pupils=3)
    pupil = whose_turn(pupils)
    (roll,), seat = pupil.view()["choices"], pupil.table()["mine"]
    teacher.act(type="remove", player=pupil.player)
    view = pupil.view()
    assert (view["you"]["removed"], view["table"], view["leaderboard"]) == (True, None, None)
    assert pupil.refused(roll)[0] == 403
    whose_turn([other for other in pupils if other is not pupil])  # the table goes on without them
    teacher.act(type="readmit", player=pupil.player)
    assert (pupil.table()["mine"], pupil.table()["stand_ins"]) == (seat, [])
    play_out(pupils)


def test_a_pupil_removed_before_the_start_can_come_in_late(server):
    teacher, pupils = lesson(server, pupils=3, start=False)
    teacher.act(type="remove", player=pupils[0].player)
    assert len(teacher.act(type="start")["tables"][0]["seats"]) == 2
    teacher.act(type="readmit", player=pupils[0].player)
    assert eventually(pupils[0].table)["number"] == 1


def test_a_game_at_home_cannot_be_joined(server):
    assert open_room(server, home={"people": 2}).join("Bo").status_code == 404
