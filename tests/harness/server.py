"""A real server in a process of its own, on loopback."""

import json
import subprocess
import sys
from pathlib import Path

from tests.harness.forks import Fork, can_fork

# Waits shrunk so that a lesson takes seconds. Stalls are left long, for the tests about them to shorten.
BRISK = {"computer_pace": 0.002, "gather_latecomers": 0.3, "tick": 0.05, "shown_offline": 1}
SERVE = """
import sys
import msgspec
from deckdice.web.server import serve
from deckdice.web.settings import Settings

serve(msgspec.json.decode(sys.argv[1], type=Settings), lambda port: print(port, flush=True))
"""


class Server:
    def __init__(self, folder, database=None, settings=None, **timing):
        self.folder = Path(folder)
        self.database = database or str(self.folder / "games.sqlite3")
        self.log = self.folder / "server.log"
        self.timing = BRISK | timing
        # Starting workers takes a second, and no prelude reaches them. The shared server and nodes have them.
        self.settings = {"worker_processes": False} | (settings or {})
        self.port = 0
        self.prelude = ""  # Python that the process runs first, to stand in for a bug or a wrong clock
        self.fresh = False  # whether it needs a new Python, as forks share their imports and hash seed

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Again on the same port and database, after a stop."""
        return self.launch().ready()

    def launch(self):
        settings = {"host": "127.0.0.1", "port": self.port, "database": self.database, "timing": self.timing}
        program, argument = f"{self.prelude}\n{SERVE}", json.dumps(settings | self.settings)
        with self.log.open("a") as log:
            if can_fork() and not self.fresh:
                self.process = Fork(program, argument, self.log)
            else:
                command = [sys.executable, "-P", "-c", program, argument]
                self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        return self

    def ready(self):
        port = self.process.stdout.readline()
        assert port, self.log.read_text()
        self.port = int(port)
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=20)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
