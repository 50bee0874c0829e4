import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.api import Device, eventually, lesson, open_room, whose_turn
from tests.harness.sockets import hear, socket_of


def test_a_move_is_answered_and_pushed_to_the_table(server):
    _, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    with socket_of(mover) as own, socket_of(next(p for p in pupils if p is not mover)) as other:
        (roll,) = hear(own, "view")["view"]["choices"]
        hear(other, "view")
        for _ in range(2):
            own.send(json.dumps({"id": "a", "action": roll}))
            assert "error" not in hear(own, "id")
        assert hear(other, "view")["view"]["table"]["game"] == mover.table()["game"]
        assert mover.table()["game"]["event_count"] == 1
        own.send(json.dumps({"id": "b", "action": roll}))
        assert hear(own, "id")["status"] == 409


@pytest.mark.parametrize(
    "nonsense", ["", "{", b"\xff", "[" * 9000, '{"id": "a", "action": {"type": "dance"}}']
)
def test_nonsense_gets_a_message_and_the_socket_lives(server, nonsense):
    with socket_of(open_room(server)) as socket:
        hear(socket, "view")
        socket.send(nonsense)
        assert hear(socket, "error")["status"] == 400
        socket.send("ping")
        assert hear(socket, "now")


def test_a_wrong_token_is_turned_away(server):
    with socket_of(Device(server.url, open_room(server).code, "guess")) as socket:
        assert hear(socket, "error")["status"] == 401
        with pytest.raises(ConnectionClosed):
            socket.recv(20)


def test_closing_the_room_tells_everyone(server):
    teacher, (pupil,) = lesson(server, pupils=1)
    with socket_of(pupil) as socket:
        hear(socket, "view")
        teacher.request("DELETE", "")
        assert hear(socket, "error")["error"]["code"] == "room.closed"


def test_an_open_socket_counts_as_present_and_a_closed_one_does_not(server):
    teacher, (first, second) = lesson(server, pupils=2, start=False)

    def offline():
        return [member["offline"] for member in teacher.view()["controls"]["members"]]

    with socket_of(first) as socket:
        hear(socket, "view")
        eventually(lambda: offline() == [False, True])
    eventually(lambda: second.view() and offline() == [True, False])


def test_views_of_any_size_arrive_whole(server):
    teacher, _ = lesson(server, pupils=200, table_size=2)
    with socket_of(teacher) as socket:
        view = hear(socket, "view")["view"]
    assert (len(view["tables"]), len(json.dumps(view)) > 1 << 16) == (100, True)
