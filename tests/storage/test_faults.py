"""Things that go wrong in mid-lesson. No acknowledged move is lost or made twice, and no table sticks."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import stored
from tests.harness.api import client, eventually, open_room
from tests.harness.nodes import Lesson, metric, nodes, on
from tests.harness.sockets import hear, see, socket_of

resource = pytest.importorskip("resource", reason="these faults are made with Unix's signals and limits")


def health(server):
    return client(server.url).get("/healthz").status_code


def leave_computers_to_move(server):
    """A game that only this node has ever loaded, with three computers about to take their turns."""
    device = open_room(server, home={"computers": ["easy"] * 3}, options={"nastiness": "kind"})
    device.play("roll")
    device.play("place")
    return device


def computers_have_moved(server, device):
    """Read from the database, because a request would itself make a node load the room."""
    return stored.parts(server.database, device.code)["table/0"].count(b'"type":"placed"') == 4


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
def test_a_node_is_lost_with_computer_turns_due(postgres, tmp_path, fault):
    with nodes(tmp_path, postgres.new_database(), computer_pace=0.05) as (a, b), Lesson(a, b) as playing:
        playing.go_on(12)
        orphan = leave_computers_to_move(a)
        playing.go_on(1)
        a.process.send_signal(fault)
        playing.servers = (b,)
        playing.go_on(12)
        eventually(lambda: computers_have_moved(b, orphan))
        if fault == signal.SIGSTOP:
            # It wakes with old copies, and with requests that have since been retried elsewhere.
            a.process.send_signal(signal.SIGCONT)
            playing.servers = (a, b)
        playing.finish_with_every_move_made_once(b)
        assert on(b, orphan).table()["game"]["event_count"] == 8


def test_postgres_crashes_and_later_goes_silent(postgres, tmp_path):
    with nodes(tmp_path, postgres.new_database()) as (a, b), Lesson(a, b) as playing:
        playing.go_on(12)
        with socket_of(playing.teacher) as socket:
            hear(socket, "view")
            playing.go_on(1)
            postgres.crash()
            try:
                assert hear(socket, "error")["status"] == health(a) == health(b) == 503
            finally:
                postgres.start()
        playing.go_on(12)
        with postgres.frozen():
            playing.allow(6)
            assert health(a) == 503
        playing.finish_with_every_move_made_once(a)
        assert health(a) == health(b) == 200
        assert "Pupil" not in a.log.read_text() + b.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk_refuses_moves_until_there_is_room(own_server):
    server = own_server()
    with Lesson(server) as playing:
        playing.go_on(12)
        playing.come_to_rest()  # tables all stuck on a computer's turn would leave nobody to be refused
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        # The system now fails every write that the server makes to a file, its log's included.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        playing.allow(6)
        eventually(lambda: playing.refusals.count("http.unavailable") > 6)
        assert playing.teacher.view()["status"] == "playing"
        assert playing.teacher.send({"type": "pause"}).status_code == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        playing.go_on(12)
        server.kill()
        playing.finish_with_every_move_made_once(server.start())


def test_a_graceful_restart_answers_waiting_polls_and_loses_nothing(own_server, database):
    server = own_server(database)
    waiting = open_room(server)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(waiting.view, after=waiting.view()["version"])
        eventually(lambda: metric(server, "devices") == 1)
        with Lesson(server) as playing, socket_of(playing.teacher) as socket:
            playing.go_on(12)
            see(socket, lambda view: view["status"] == "playing")
            playing.go_on(1)
            server.stop()
            assert poll.result()["status"] == "lobby"
            playing.finish_with_every_move_made_once(server.start())
    assert server.log.read_text() == ""


def test_a_second_server_on_the_same_sqlite_file_is_refused_and_disturbs_nothing(own_server, tmp_path):
    server = own_server()
    (tmp_path / "alias").symlink_to(server.database)
    command = [sys.executable, "-m", "deckdice", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with Lesson(server) as playing:
        playing.go_on(12)
        second = subprocess.run(
            [*command, "--database", tmp_path / "alias"], capture_output=True, text=True, timeout=60
        )
        assert (second.returncode, "in use by another" in second.stderr) == (1, True)
        playing.finish_with_every_move_made_once(server)
