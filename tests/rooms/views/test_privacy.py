"""What a token can do, what replies hold, and what is left afterwards."""

import re
from pathlib import Path

import pytest

from tests.harness.api import Device, eventually, lesson, open_room, play_out, whose_turn

CARD = re.compile(r"'((?:10|[2-9AJQK])[SHDC]|joker)'")
TEACHER_ACTIONS = [
    {"type": "start"},
    {"type": "pause"},
    {"type": "restart_table", "table": 0},
    {"type": "move_on", "table": 0, "decision": ""},
    {"type": "finish"},
    {"type": "lobby"},
    {"type": "plan", "game": "nasty"},
    {"type": "configure", "locked": True},
    {"type": "talking_point", "point": 0},
    {"type": "swap_players", "player": 1, "other": 2},
    {"type": "support", "player": 1, "supports": {"pictures": True}},
    {"type": "front"},
    {"type": "front_move", "seat": 0, "decision": "", "move": {"type": "roll"}},
    {"type": "front_outcome", "decision": ""},
    {"type": "front_undo", "decision": ""},
    {"type": "front_reveal", "decision": "", "count": 1},
    {"type": "enlarge", "table": 0},
    {"type": "ask"},
    {"type": "methods", "ids": ["a"]},
    {"type": "take_down"},
    {"type": "shuffle_seats"},
    {"type": "move_player", "player": 1, "table": 0},
    {"type": "add_computer", "table": 0},
    {"type": "table_options", "table": 0, "options": None},
    {"type": "host_plays", "name": "Bo"},
    {"type": "rename", "player": 1, "name": "Bo"},
    {"type": "remove", "player": 1},
    {"type": "readmit", "player": 1},
    {"type": "hand_over", "player": 1},
]


def cards_in(view):
    return CARD.findall(str(view))


def on_disk(server):
    return b"".join(path.read_bytes() for path in Path(server.folder).iterdir())


def test_only_the_teacher_has_the_teachers_controls(server):
    teacher, (pupil, _) = lesson(server, pupils=2)
    for device in (pupil, teacher.projector()):
        assert [device.refused(action)[0] for action in TEACHER_ACTIONS] == [403] * len(TEACHER_ACTIONS)
        assert device.view()["controls"] is None
        summaries = [("GET", f"/summary{kind}") for kind in ("", ".csv", ".xlsx")]
        for method, path in (*summaries, ("GET", "/methods"), ("DELETE", "")):
            assert device.request(method, path).status_code == 403


def test_nobody_can_move_for_another_seat(server):
    teacher, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (roll,) = mover.view()["choices"]
    for device in (teacher, teacher.projector(), *(pupil for pupil in pupils if pupil is not mover)):
        assert device.refused(roll)[0] == 403


def test_a_pupil_cannot_interfere_with_another_table(server):
    teacher, pupils = lesson(server, pupils=4, table_size=2)
    other = teacher.view()["tables"][1 - pupils[0].table()["number"]]
    action = {"type": "stand_in", "table": other["number"], "seat": 0, "decision": other["decision"]}
    assert pupils[0].refused(action)[0] == 403


def test_a_token_opens_one_room_only(server):
    mine, other = open_room(server), open_room(server)
    for token in (mine.token, mine.admit("Bo").token, other.code, "x"):
        stranger = Device(server.url, other.code, token)
        assert stranger.request("GET", "/view").status_code == 401
        assert stranger.send({"type": "start"}).status_code == 401


def test_no_reply_holds_a_hidden_card(server):
    teacher, pupils = lesson(server, "low-score", 3)
    onlookers = [teacher, teacher.projector()]
    for pupil in pupils:
        assert len(cards_in(pupil.play("look"))) == 2
        assert not any(cards_in(other.view()) for other in (*onlookers, *pupils) if other is not pupil)
        view = pupil.play("ready")
    top = {view["table"]["game"]["discard"]}
    assert all(set(cards_in(device.view())) == top for device in (*onlookers, *pupils))
    (drawer,) = (pupil for pupil in pupils if pupil.offered("draw"))
    assert drawer.play("draw")["table"]["game"]["held"]["card"]
    assert all(set(cards_in(other.view())) == top for other in (*onlookers, *pupils) if other is not drawer)


def test_a_shared_screen_shows_a_card_only_behind_the_curtain(server):
    device = open_room(server, "low-score", home={"people": 2})
    for _ in range(2):
        assert cards_in(device.play("lift_curtain")) == []
        assert len(cards_in(device.play("look"))) == 2
        view = device.play("ready")
    assert set(cards_in(view)) == {view["table"]["game"]["discard"]}
    assert device.play("draw")["table"]["game"]["held"]["card"] is None
    assert device.play("lift_curtain")["table"]["game"]["held"]["card"]
    assert device.play("swap")["table"]["game"]["hands"] == [[None] * 4] * 2


def test_work_on_a_deal_is_private_and_wakes_nobody(server):
    teacher, (worker, other) = lesson(server, "target-number", 2)
    before = [other.table()["game"], teacher.view()["tables"][0]["game"]]
    worker.move(type="merge", left=0, operation="+", right=1)
    assert len(worker.table()["game"]["work"]["steps"]) == 1
    assert [other.table()["game"], teacher.view()["tables"][0]["game"]] == before
    assert len(set(cards_in(other.view()))) == 6


def test_closing_a_room_leaves_nothing_of_it_on_disk_or_in_the_log(own_server):
    server = own_server()
    teacher = open_room(server, options={"rounds": 1, "sums": True})
    pupils = [teacher.admit(name) for name in ("Quillon", "Xanthippe")]
    teacher.act(type="start")
    play_out(pupils)
    assert b"Quillon" in on_disk(server)
    assert not any(device.token.encode() in on_disk(server) for device in (teacher, *pupils))
    assert teacher.request("DELETE", "").status_code == 204
    assert pupils[0].request("GET", "/view").status_code == 404
    assert not any(trace.encode() in on_disk(server) for trace in ("Quillon", "Xanthippe", teacher.code))


def test_a_room_goes_once_the_class_has_left_and_not_before(own_server):
    server = own_server(keep_class=3)
    left, stayed, at_home = open_room(server), open_room(server), open_room(server, home={"people": 2})
    left.admit("Quillon")
    version = stayed.view()["version"]
    eventually(lambda: stayed.view(after=version, wait=1) and b"Quillon" not in on_disk(server))
    stayed.view(after=version, wait=4)
    assert [device.request("GET", "/view").status_code for device in (left, stayed, at_home)] == [
        404,
        200,
        200,
    ]


@pytest.mark.parametrize("moving", [True, False])
def test_a_game_at_home_is_kept_from_its_last_move(own_server, moving):
    server = own_server(keep_home=3)
    device, untouched = (open_room(server, "target-number", home={}) for _ in range(2))

    def the_untouched_game_has_gone():
        if moving:
            device.move(type="merge", left=0, operation="+", right=1)
            device.move(type="undo", keep=0)
        return untouched.request("GET", "/view").status_code == 404

    eventually(the_untouched_game_has_gone)
    assert device.request("GET", "/view").status_code == (200 if moving else 404)
