"""A move is stored before anyone hears of it."""

import contextlib
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.harness.api import eventually, lesson, open_room, play_out


def test_a_lesson_of_thirty_survives_kill_9_with_no_acknowledged_move_lost(own_server):
    server = own_server()
    teacher, pupils = lesson(server, pupils=30, options={"rounds": 1, "squares": 6})
    acknowledged, unanswered, enough = [], [], threading.Event()

    def keep_playing(pupil):
        with contextlib.suppress(httpx.TransportError):
            view = pupil.view()
            while True:
                if not view["choices"]:
                    view = pupil.view(after=view["version"])
                    continue
                request = (pupil, view["choices"][0], uuid.uuid4().hex)
                unanswered.append(request)
                view = pupil.send(*request[1:]).raise_for_status().json()
                unanswered.remove(request)
                acknowledged.append((request, view["table"]))
                if len(acknowledged) >= 150:
                    enough.set()

    with ThreadPoolExecutor(len(pupils)) as pool:
        playing = [pool.submit(keep_playing, pupil) for pupil in pupils]
        assert enough.wait(60)
        server.kill()
    assert [future.exception() for future in playing] == [None] * len(pupils)
    server.fresh = True
    server.start()

    tables = teacher.view()["tables"]
    for _, then in acknowledged:
        now = tables[then["number"]]["game"]
        assert now["event_count"] >= then["game"]["event_count"]
        for before, after in zip(then["game"]["boards"], now["boards"], strict=True):
            assert all(
                digit in (None, kept) for digit, kept in zip(before["digits"], after["digits"], strict=True)
            )
    # Retrying everything, as devices would, leaves each move made exactly once.
    sent = [request for request, _ in acknowledged] + unanswered
    assert all(pupil.send(action, action_id).status_code == 200 for pupil, action, action_id in sent)
    moves = [action for _, action, _ in sent if action["move"]["type"] != "carry_on"]
    assert sum(table["game"]["event_count"] for table in teacher.view()["tables"]) == len(moves)
    play_out(pupils)
    assert teacher.view()["status"] == "finished"


def test_computers_take_their_turns_after_a_restart_with_nobody_watching(own_server):
    server = own_server(computer_pace=1)
    device = open_room(server, home={"computers": ["easy"] * 3}, options={"nastiness": "kind"})
    device.play("roll")
    assert device.play("place")["table"]["waiting_on"] == [1]
    server.kill()
    server.timing["computer_pace"] = 0.002
    server.start()
    eventually(lambda: device.offered("roll"))
    assert [board["digits"].count(None) for board in device.table()["game"]["boards"]] == [3] * 4


@pytest.mark.parametrize("stop", ["kill", "stop"])
def test_private_work_and_sums_are_where_they_were(own_server, stop):
    server = own_server()
    thinking = open_room(server, "target-number", home={})
    thinking.move(type="merge", left=0, operation="+", right=1)
    thinking.move(type="hint", rung=thinking.table()["game"]["work"]["next_hint"])
    looking = open_room(server, "low-score", home={"people": 2})
    for kind in ("lift_curtain", "look"):
        looking.play(kind)
    adding = open_room(server, home={"people": 2}, options={"squares": 2, "sums": True})
    while not adding.table()["sum"]:
        adding.act(adding.view()["choices"][0])
    adding.move(outer="sum", type="sum_answer", index=0, text="12345")
    devices = (thinking, looking, adding)
    before = [device.view() for device in devices]
    getattr(server, stop)()
    server.fresh = True
    server.start()
    assert [device.view() for device in devices] == before
