"""The computer sleeps, is switched off, or has its clock changed."""

import pytest

from tests.harness import stored
from tests.harness.api import eventually, lesson, open_room
from tests.harness.nodes import metric
from tests.harness.sockets import hear, see, socket_of

HOUR = 3600
WRONG_CLOCK = """
import pathlib, time
true_time, shift = time.time, pathlib.Path({path!r})
time.time = lambda: true_time() + float(shift.read_text())
"""


@pytest.fixture
def laptop(own_server, tmp_path):
    """A server, and a way to move its computer's clock."""
    server, shift, total = own_server(computer_pace=1), tmp_path / "shift", [0]

    def move_clock(seconds):
        total[0] += seconds
        shift.with_suffix(".new").write_text(str(total[0]))
        shift.with_suffix(".new").replace(shift)

    move_clock(0)
    server.stop()
    server.prelude = WRONG_CLOCK.format(path=str(shift))
    return server.start(), move_clock


def time_left(device):
    reply = device.request("GET", "/view")
    return reply.json()["table"]["deadline"] - float(reply.headers["Server-Time"])


def let_it_notice(server):
    """The clock's reading is stored at each scan."""
    for _ in range(2):
        before = stored.clock(server.database)
        eventually(lambda before=before: stored.clock(server.database) != before)


@pytest.mark.parametrize("seconds", [3 * HOUR, -3 * HOUR])
@pytest.mark.parametrize("restart", [False, True])
def test_a_timed_deal_goes_on_from_where_it_was(laptop, seconds, restart):
    server, move_clock = laptop
    _, (pupil, _) = lesson(server, "target-number", 2, options={"minutes": 15})
    if restart:
        server.kill()
    move_clock(seconds)
    if restart:
        server.start()
    let_it_notice(server)
    assert 10 * 60 < time_left(pupil) <= 15 * 60 + 5


@pytest.mark.parametrize("restart", [False, True])
def test_a_computer_that_was_due_moves_after_the_clock_is_set_back(laptop, restart):
    server, move_clock = laptop
    device = open_room(server, home={"computers": ["easy"]}, options={"nastiness": "kind"})
    device.play("roll")
    device.play("place")
    move_clock(-HOUR)
    if restart:
        server.kill()
        server.start()
    assert eventually(lambda: device.offered("roll"))


@pytest.mark.parametrize(("hours_off", "status"), [(2.5, 200), (23, 200), (27, 404)])
def test_time_switched_off_does_not_count_against_the_summary_up_to_a_day(
    own_server, database, hours_off, status
):
    server = own_server(database)
    teacher, _ = lesson(server, pupils=2)
    server.stop()
    stored.grow_older(database, hours_off * HOUR)
    server.start()
    assert teacher.request("GET", "/summary").status_code == status


def test_nights_switched_off_do_count_against_a_game_at_home(own_server, database):
    server = own_server(database, keep_home=30 * HOUR)
    device = open_room(server, home={"people": 2})
    for _ in range(2):
        server.stop()
        stored.grow_older(database, 20 * HOUR)
        server.start()
    assert device.request("GET", "/view").status_code == 404


def test_a_game_at_home_stands_still_while_its_page_is_closed(own_server):
    server = own_server(home_wait=0.2)
    device = open_room(server, "target-number", home={}, options={"minutes": 5})
    with socket_of(device) as socket:
        deadline = hear(socket, "view")["view"]["table"]["deadline"]
    eventually(lambda: b'"paused_at":null' not in stored.parts(server.database, device.code)["table/0"])
    let_it_notice(server)
    with socket_of(device) as socket:
        view = see(socket, lambda view: view["choices"])
    assert (view["paused"], view["table"]["deadline"] > deadline) == (False, True)


def test_a_script_that_only_looks_in_finds_that_the_computers_have_played(own_server):
    server = own_server(home_wait=0.01, computer_pace=0.2)
    device = open_room(server, home={"computers": ["easy"]}, options={"nastiness": "kind"})
    device.play("roll")
    device.play("place")
    eventually(lambda: metric(server, "due_work_total") == 2)
    assert device.offered("roll")
