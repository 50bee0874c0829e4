"""Stored parts that cannot be read, that make the game throw, or that a newer release wrote."""

import pytest

from tests.harness import stored
from tests.harness.api import eventually, lesson, open_room, play_out, play_until, whose_turn
from tests.harness.nodes import metric

SHORT = {"rounds": 1, "squares": 2}


def in_state(**changes):
    return lambda record: record["body"]["state"].update(changes)


def at_table(pupils, number):
    return [pupil for pupil in pupils if pupil.table()["number"] == number]


def test_a_damaged_table_waits_untouched_and_the_rest_of_its_room_goes_on(own_server, database):
    server = own_server(database)
    damages = [
        lambda code: stored.overwrite(database, code, "table/0", b"\xff\x00 Pupil 1"),
        lambda code: stored.edit(database, code, "table/0", in_state(phase="Pupil 1")),
        lambda code: stored.edit(database, code, "table/0", in_state(history=[[1]], boards=[])),
    ]
    rooms = []
    for _ in damages:
        teacher, pupils = lesson(server, table_size=2, options=SHORT)
        for number in (0, 1):
            whose_turn(at_table(pupils, number)).play("roll")
        rooms.append((teacher, pupils))
    # PostgreSQL's are damaged under a running node, which a file's cannot be.
    if "://" not in database:
        server.stop()
    for damage, (teacher, _) in zip(damages, rooms, strict=True):
        damage(teacher.code)
    if "://" not in database:
        server.start()
    for teacher, pupils in rooms:
        eventually(lambda teacher=teacher: teacher.request("GET", "/view").json().get("damaged") == [0])
        before = stored.parts(database, teacher.code)["table/0"]
        stuck = [pupil for pupil in pupils if pupil.view()["damaged"]]
        assert [pupil.view()["choices"] for pupil in stuck] == [[], []]
        assert stuck[0].refused(type="restart_table", table=0) == (403, "room.teacher_only")
        assert teacher.refused(type="restart_table", table=1) == (409, "move.stale")
        for paused in (True, False):
            assert teacher.act(type="pause", paused=paused)["status"] == "playing"
        assert stored.parts(database, teacher.code)["table/0"] == before
        teacher.act(type="restart_table", table=0)
        assert [(t["number"], t["game"]["event_count"]) for t in teacher.view()["tables"]] == [(0, 0), (1, 1)]
        play_out(pupils)
        assert teacher.view()["status"] == "finished"
    assert metric(server, "repairs_total") >= len(damages)
    assert "damaged" in server.log.read_text()
    assert "Pupil" not in server.log.read_text()


@pytest.fixture
def restarted(own_server):
    """Gives a server, and a way to alter its database while it is stopped."""
    server = own_server()

    def restart(*alterations):
        server.stop()
        for alter, *arguments in alterations:
            alter(server.database, *arguments)
        server.start()

    return server, restart


def test_a_table_that_throws_only_when_it_is_played_waits_for_its_owner(restarted):
    server, restart = restarted
    person = open_room(server, "low-score", home={"computers": ["easy"]}, options={"rounds": 1})
    computer = open_room(server, home={"computers": ["easy"]}, options=SHORT)

    def computer_to_place_no_digit(record):
        record["body"]["due"] = {"1": 1.0}
        record["body"]["state"].update(phase="decide", actor=1, roller=1, digit=None)
        record["body"]["state"]["boards"][1]["digits"] = [1, 1]
        record["body"]["state"]["boards"][0]["digits"] = [1, 1]

    def nothing_to_draw(record):
        record["body"]["due"] = {}
        record["body"]["state"].update(phase="play", player=0, draw_pile=[], discards=[])

    restart(
        (stored.edit, person.code, "table/0", nothing_to_draw),
        (stored.edit, computer.code, "table/0", computer_to_place_no_digit),
    )
    assert person.refused(person.offered("draw")[0]) == (409, "room.table_damaged")
    for device in (person, computer):
        eventually(lambda device=device: device.request("GET", "/view").json().get("damaged") == [0])
        device.act(type="restart_table", table=0)
    play_out([person, computer])


def test_a_damaged_desk_costs_only_its_work_and_a_damaged_room_only_itself(restarted):
    server, restart = restarted
    teacher, (pupil, mate) = lesson(server, "target-number", 2)
    for device in (pupil, mate):
        device.move(type="merge", left=0, operation="+", right=1)
    untouched, lost, desk = mate.table()["game"], open_room(server), f"desk/{pupil.player}"
    restart((stored.overwrite, pupil.code, desk, b"{"), (stored.overwrite, lost.code, "room", b"{"))
    assert lost.refused(type="start") == (404, "room.damaged")
    assert (mate.view()["damaged"], stored.parts(server.database, pupil.code)[desk]) == ([0], b"{")
    teacher.act(type="restart_table", table=0)
    assert mate.table()["game"] == untouched
    assert pupil.table()["game"]["work"]["steps"] == []
    play_out([pupil, mate])


@pytest.mark.parametrize("broken", ["view", "rank", "choices", "scores", "waiting_on"])
def test_a_game_is_whole_again_once_the_code_that_failed_on_it_is_mended(own_server, broken):
    server = own_server()
    device = open_room(server, home={"people": 3}, options={"rounds": 4, "squares": 2, "goal": "average"})
    play_until([device], lambda view: view["table"]["game"]["round"] == 3)
    view, parts = device.view(), stored.parts(server.database, device.code)
    server.stop()
    server.prelude = f"from deckdice.games.nasty.game import Nasty; Nasty.{broken} = None"
    server.start()
    assert (device.view()["damaged"], device.view()["status"]) == ([0], "playing")
    assert device.refused(view["choices"][0]) == (409, "room.table_damaged")
    assert device.refused(type="start") == (409, "room.already_playing")
    server.stop()
    assert stored.parts(server.database, device.code) == parts
    server.prelude = ""
    server.start()
    assert device.view() == view


def test_a_record_of_a_newer_format_is_never_overwritten(own_server, database):
    server = own_server(database)
    teacher, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (roll,) = mover.view()["choices"]
    stored.overwrite(database, teacher.code, "table/0", b'{"format": 999, "shape": "unknown"}')
    before = stored.parts(database, teacher.code)
    for _ in ("with the room in memory", "and loading it afresh"):
        assert mover.send(roll).status_code == teacher.send({"type": "finish"}).status_code == 503
        assert open_room(server).view()["status"] == "lobby"
        assert stored.parts(database, teacher.code) == before
        server.stop()
        server.start()
