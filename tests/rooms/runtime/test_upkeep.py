"""Rooms that nobody is using leave memory, and lose nothing by it."""

from tests.harness.api import eventually, lesson, open_room, whose_turn
from tests.harness.nodes import metric
from tests.harness.sockets import hear, socket_of


def test_abandoned_games_are_unloaded_with_their_clocks_and_a_watched_one_is_not(own_server):
    server = own_server(home_wait=0.1, idle_in_memory=0.1)
    timed = {"home": {"people": 1}, "options": {"minutes": 15}}
    fetched, closed, watched = (open_room(server, "target-number", **timed) for _ in range(3))
    deadline = fetched.table()["deadline"]
    with socket_of(closed) as page:
        hear(page, "view")
    with socket_of(watched) as page:
        hear(page, "view")
        eventually(lambda: metric(server, "rooms_loaded") == metric(server, "devices") == 1)
        assert fetched.table()["deadline"] == deadline
        assert closed.table()["deadline"] > deadline + 0.1  # it stood still meanwhile


def test_a_computer_moves_when_due_though_its_room_has_been_unloaded(own_server):
    server = own_server(home_wait=0, idle_in_memory=0.01, computer_pace=0.5)
    _, (pupil,) = lesson(server, pupils=1, options={"style": "nice"})
    whose_turn([pupil]).play("roll")
    pupil.play("place")
    before = metric(server, "due_work_total")
    eventually(lambda: metric(server, "rooms_loaded") == 0)
    eventually(lambda: metric(server, "due_work_total") == before + 2)
    assert pupil.offered("roll")
