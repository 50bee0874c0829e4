"""Several servers on one database, and a lesson that carries on while they fail."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle

import httpx

from tests.harness.api import Device, eventually, lesson
from tests.harness.server import Server


@contextmanager
def nodes(folder, database, count=2, workers=False, **timing):
    """All started at the same moment."""
    servers = []
    try:
        for number in range(count):
            (folder / f"node{number}").mkdir()
            server = Server(folder / f"node{number}", database, {"worker_processes": workers}, **timing)
            server.fresh = True  # each has a hash seed of its own, and they reach the database together
            servers.append(server.launch())
        yield [server.ready() for server in servers]
    finally:
        for server in servers:
            if server.process.poll() is None:
                server.kill()


def on(server, device):
    """The same device, sent to another node."""
    return Device(server.url, device.code, device.token, device.name)


def metric(server, name):
    lines = httpx.get(f"{server.url}/metrics", trust_env=False).text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"deckdice_{name} "))


class Lesson:
    """Six pupils and three computers at Nasty. Requests go to each node in turn, until answered.

    The game has one round, so the tables' logs end up holding every move that was made.
    """

    def __init__(self, *servers):
        self.servers, self.acknowledged, self.refusals = servers, [], []
        options = {"rounds": 1, "squares": 6, "nastiness": "kind"}
        self.teacher, self.pupils = lesson(servers[0], pupils=6, start=False, table_size=2, options=options)
        self.teacher.act(type="shuffle_seats")
        for table in range(3):
            self.teacher.act(type="add_computer", table=table, level="easy")
        self._allowed, self._abandoned = threading.Semaphore(0), False
        self._ration = 0

    def __enter__(self):
        self.teacher.act(type="start")
        self._pool = ThreadPoolExecutor(len(self.pupils))
        self._playing = [self._pool.submit(self._play, pupil) for pupil in self.pupils]
        return self

    def __exit__(self, *_):
        self._abandoned = True
        self._allowed.release(1000)
        self._pool.shutdown()

    def go_on(self, moves):
        """Returns once this many more have been acknowledged, and with others on their way."""
        wanted = len(self.acknowledged) + moves
        self.allow(moves + len(self.pupils))
        eventually(lambda: self._check_pupils() or len(self.acknowledged) >= wanted, 60)

    def allow(self, moves):
        """Moves are rationed, so that the game cannot be over before the fault."""
        self._ration += moves
        self._allowed.release(moves)

    def come_to_rest(self):
        """Returns once the ration is used up, and every table is waiting for a pupil."""
        eventually(lambda: len(self.acknowledged) == self._ration)
        eventually(lambda: sum(bool(pupil.view()["choices"]) for pupil in self.pupils) == 3)

    def finish_with_every_move_made_once(self, server):
        self.allow(1000)
        for pupil in self._playing:
            pupil.result(120)
        view = on(server, self.teacher).view()
        assert view["status"] == "finished"
        for table in view["tables"]:
            boards = table["game"]["boards"]
            made = [(move, then) for number, move, then in self.acknowledged if number == table["number"]]
            # A roll and a placing for every square of the two pupils, and as many by the computer.
            assert sum(move["type"] in ("roll", "place") for move, _ in made) == 2 * 2 * 6
            assert table["game"]["event_count"] == 3 * 2 * 6
            for _, then in made:
                for before, after in zip(then["boards"], boards, strict=True):
                    assert all(a in (None, b) for a, b in zip(before["digits"], after["digits"], strict=True))

    def _check_pupils(self):
        for pupil in self._playing:
            if pupil.done():
                pupil.result()

    def _play(self, pupil):
        turns = cycle(range(60))

        def request(method, path, **more):
            while not self._abandoned:
                servers = self.servers
                try:
                    reply = on(servers[next(turns) % len(servers)], pupil).request(
                        method, path, timeout=3, **more
                    )
                except httpx.TransportError:
                    self.refusals.append(None)
                else:
                    if reply.status_code != 503:
                        return reply.raise_for_status().json()
                    self.refusals.append(reply.json()["error"]["code"])
                time.sleep(0.1)
            raise TimeoutError

        view = request("GET", "/view")
        while not view["table"]["over"]:
            if view["choices"]:
                self._allowed.acquire()
                choice = view["choices"][0]
                view = request("POST", "/actions", json={"id": uuid.uuid4().hex, "action": choice})
                self.acknowledged.append((view["table"]["number"], choice["move"], view["table"]["game"]))
            else:
                view = request("GET", "/view", params={"after": view["version"], "wait": 2})
