"""Two nodes on one PostgreSQL, with no sticky routing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import stored
from tests.harness.api import client, eventually, lesson, open_room, play_out, whose_turn
from tests.harness.nodes import Lesson, metric, nodes, on
from tests.harness.sockets import hear, see, socket_of


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    with nodes(tmp_path_factory.mktemp("pair"), postgres.new_database()) as servers:
        yield servers
        assert [server.log.read_text() for server in servers] == ["", ""]


@pytest.fixture(scope="module")
def unprompted(postgres, tmp_path_factory):
    """Nodes that never read a room again of their own accord."""
    with nodes(tmp_path_factory.mktemp("unprompted"), postgres.new_database(), tick=3600) as servers:
        yield servers


def test_what_one_node_has_acknowledged_the_other_knows_at_once(unprompted):
    a, b = unprompted
    teacher = open_room(a)
    on(b, teacher).view()
    ava = teacher.admit("Ava")
    assert on(b, ava).view()["you"]["name"] == "Ava"
    pupils = [ava, on(a, on(b, teacher).admit("Ava"))]
    assert pupils[1].name == "Ava 2"
    on(b, teacher).act(type="start")
    for here, there in [(a, b), (b, a)] * 4:
        mover = next(pupil for pupil in pupils if on(here, pupil).view()["choices"])
        choice = on(here, mover).view()["choices"][0]
        made = on(there, mover).send(choice, json.dumps(choice)).json()
        assert (
            on(here, mover).send(choice, json.dumps(choice)).json()["table"]["game"] == made["table"]["game"]
        )
        assert on(here, mover).refused(choice)[0] == 409
    teacher.act(type="hand_over", player=ava.player)
    body = {"seat_code": teacher.view()["controls"]["members"][0]["seat_code"]}
    client(b.url).post(f"/api/rooms/{teacher.code}/handovers", json=body).raise_for_status()
    assert ava.refused(type="here") == (401, "room.unknown_token")
    on(b, teacher).request("DELETE", "").raise_for_status()
    assert teacher.request("GET", "/view").status_code == 404


def test_a_notification_brings_a_move_to_a_socket_on_the_other_node(unprompted):
    teacher, pupils = lesson(unprompted[0], pupils=2)
    mover = whose_turn(pupils)
    with socket_of(on(unprompted[1], next(pupil for pupil in pupils if pupil is not mover))) as socket:
        hear(socket, "view")
        mover.play("roll")
        see(socket, lambda view: view["table"]["game"]["event_count"] == 1)
        teacher.request("DELETE", "")
        assert hear(socket, "error")["error"]["code"] == "room.closed"


def test_an_action_on_a_socket_is_judged_by_a_change_that_no_notification_announced(unprompted):
    _, pupils = lesson(unprompted[0], pupils=2)
    mover = whose_turn(pupils)
    with socket_of(mover) as socket:
        (roll,) = hear(socket, "view")["view"]["choices"]
        stored.edit(unprompted[0].database, mover.code, "room", lambda room: room["body"].update(match=2))
        socket.send(json.dumps({"id": "a", "action": roll | {"decision": "2" + roll["decision"][1:]}}))
        assert "error" not in hear(socket, "id")


def test_a_change_that_no_notification_announced_still_reaches_a_socket(pair):
    teacher = open_room(pair[0])
    with socket_of(teacher) as socket:
        hear(socket, "view")
        stored.edit(pair[0].database, teacher.code, "room", lambda room: room["body"].update(locked=True))
        see(socket, lambda view: view["locked"])


def test_requests_that_race_on_both_nodes_each_count_once(pair):
    teacher = open_room(pair[0], table_size=2)
    with ThreadPoolExecutor(12) as pool:
        pupils = list(pool.map(lambda n: on(pair[n % 2], teacher).admit("Sam"), range(12)))
        assert len({pupil.name for pupil in pupils}) == len(teacher.view()["lobby"]) == 12
        teacher.act(type="start")
        mover = whose_turn(pupils)
        (roll,) = mover.view()["choices"]
        replies = pool.map(lambda n: on(pair[n % 2], mover).send(roll, "tap").status_code, range(12))
        assert set(replies) == {200}
    assert mover.table()["game"]["event_count"] == 1


def test_each_computer_move_is_made_once_by_one_node_or_the_other(postgres, tmp_path):
    with nodes(tmp_path, postgres.new_database()) as pair, Lesson(*pair) as playing:
        playing.finish_with_every_move_made_once(pair[1])
        eventually(lambda: sum(metric(node, "due_work_total") for node in pair) == 3 * 2 * 6)


@pytest.mark.parametrize(
    ("game", "options"), [("low-score", {"rounds": 1, "sums": "own"}), ("target-number", {})]
)
def test_a_table_split_between_nodes_plays_to_the_end(pair, game, options):
    teacher, (first, second) = lesson(pair[0], game, 2, options=options)
    play_out([first, on(pair[1], second)])
    boards = [on(node, teacher).view()["leaderboard"] for node in pair]
    assert boards[0] == boards[1]
    assert boards[0]["final"]


def test_a_pupil_is_present_everywhere_until_their_node_dies(postgres, tmp_path):
    with nodes(tmp_path, postgres.new_database(), 3, offline_wait=1.5, idle_wait=600) as (a, b, c):
        teacher, pupils = lesson(a, pupils=3)
        mover = whose_turn(pupils)
        mate, absent = (pupil for pupil in pupils if pupil is not mover)
        (seat,), (absent_seat,) = mover.table()["mine"], absent.table()["mine"]
        with socket_of(on(b, mover)) as socket, socket_of(mate) as mates_socket:
            hear(socket, "view")
            # By the time that the third pupil is missed, the mover has been away from this node as long.
            view = see(mates_socket, lambda view: view["table"]["offline"] == [absent_seat])
            assert view["table"]["stalled"] == []
            # A node that has only now loaded the room knows who has gone.
            assert absent_seat in on(c, teacher).view()["tables"][0]["offline"]
            b.kill()
            see(mates_socket, lambda view: view["table"]["stalled"] == [seat])
        eventually(lambda: on(c, mate).table()["stalled"] == [seat])
        on(c, mate).act(type="stand_in", table=0, seat=seat, decision=view["table"]["decision"])
        eventually(lambda: mate.table()["game"]["event_count"])


def test_a_room_is_kept_while_anyone_is_on_any_node_and_expires_when_that_node_dies(postgres, tmp_path):
    with nodes(tmp_path, postgres.new_database(), keep_class=3) as (a, b):
        used = open_room(a)
        with socket_of(on(b, used)) as socket:
            hear(socket, "view")
            used.view()
            unused = open_room(a)
            unused.view()
            eventually(lambda: not stored.parts(a.database, unused.code))
            assert stored.parts(a.database, used.code)
            b.kill()
            eventually(lambda: not stored.parts(a.database, used.code))
        assert used.request("GET", "/view").status_code == 404
