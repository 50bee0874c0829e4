"""The real server on the kind of event loop that Windows has, where accepting a connection can fail."""

import logging
import socket
import subprocess
import sys
from pathlib import Path

from deckdice.web.logs import is_fault
from tests.harness import api
from tests.harness.proactor import netname_deleted
from tests.harness.server import Server
from tests.harness.sockets import see, socket_of

SERVE = """
import errno, sys, uvicorn
from deckdice.web.server import serve
from deckdice.web.settings import Settings
from tests.harness.proactor import netname_deleted, proactor_loop

failures = [netname_deleted(), ConnectionResetError(), OSError(errno.ENOBUFS, "No buffer space")]
uvicorn.Config.get_loop_factory = lambda _: lambda: proactor_loop(failures)
# The stand-in for Windows' loop has sockets alone. Worker processes are tried under Wine.
serve(Settings("127.0.0.1", 0, sys.argv[1], worker_processes=False), lambda port: print(port, flush=True))
"""


class OnProactor(Server):
    def launch(self):
        command, root = [sys.executable, "-c", SERVE, self.database], Path(__file__).parents[2]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=log, text=True)
        return self


def test_a_class_joins_and_plays_after_connections_that_failed_as_they_were_accepted(tmp_path):
    with OnProactor(tmp_path) as server:
        for _ in range(3):
            with socket.create_connection(("127.0.0.1", server.port), timeout=30) as lost:
                assert lost.recv(1) == b""
        _, pupils = api.lesson(server, "nasty", 2)
        with socket_of(pupils[0]) as watching:
            api.whose_turn(pupils).play("roll")
            see(watching, lambda view: view["table"]["game"]["digit"] is not None)
    (said,) = server.log.read_text().splitlines()
    assert said.endswith("could not be accepted: No buffer space")


def test_asyncios_reports_of_devices_that_hung_up_are_not_logged():
    def logged(name, error):
        return is_fault(logging.makeLogRecord({"name": name, "exc_info": (type(error), error, None)}))

    assert not logged("asyncio", netname_deleted())
    assert not logged("asyncio", ConnectionResetError())
    assert logged("asyncio", KeyError())
    assert logged("deckdice", ConnectionResetError())
