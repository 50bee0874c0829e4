"""Teachers and pupils that use the HTTP API, as a script written against it would."""

import time
import uuid
from functools import cache
from random import Random

import httpx


@cache
def client(url):
    return httpx.Client(base_url=url, timeout=30, trust_env=False)


def eventually(look, seconds=20):
    """What `look` gives as soon as that is something. The limit only stops a broken test from hanging."""
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return found


class Device:
    def __init__(self, url, code, token, name=None):
        self.url, self.code, self.token, self.name = url, code, token, name

    def request(self, method, path, **more):
        headers = {"Authorization": f"Bearer {self.token}"}
        return client(self.url).request(method, f"/api/rooms/{self.code}{path}", headers=headers, **more)

    def get(self, path, **params):
        return self.request("GET", path, params=params).raise_for_status().json()

    def view(self, **params):
        return self.get("/view", **params)

    def table(self):
        return self.view()["table"]

    def send(self, action, action_id=None):
        return self.request("POST", "/actions", json={"id": action_id or uuid.uuid4().hex, "action": action})

    def act(self, action=None, /, **fields):
        """`act(choice)`, or `act(type="pause")`."""
        reply = self.send(action or fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refused(self, action=None, /, **fields):
        reply = self.send(action or fields)
        assert 400 <= reply.status_code < 500, reply.text
        return reply.status_code, reply.json()["error"]["code"]

    def offered(self, kind):
        return [choice for choice in self.view()["choices"] if choice["move"]["type"] == kind]

    def play(self, kind):
        return self.act(eventually(lambda: self.offered(kind))[0])

    def move(self, seat=None, outer="move", **move):
        """A move that is not among the choices, such as a typed answer."""
        table = self.table()
        seat = table["mine"][0] if seat is None else seat
        return self.act(type=outer, seat=seat, decision=table["decision"], move=move)

    @property
    def player(self):
        return self.view()["you"]["player"]

    def join(self, name, **more):
        return client(self.url).post(f"/api/rooms/{self.code}/players", json={"name": name, **more})

    def admit(self, name):
        joined = self.join(name).raise_for_status().json()
        return Device(self.url, self.code, joined["token"], joined["name"])

    def projector(self):
        return Device(self.url, self.code, self.view()["controls"]["projector_token"])


def open_room(server, game="nasty", **body):
    reply = client(server.url).post("/api/rooms", json={"game": game, **body})
    assert reply.status_code == 201, reply.text
    return Device(server.url, **reply.json())


def lesson(server, game="nasty", pupils=4, start=True, **body):
    teacher = open_room(server, game, **body)
    devices = [teacher.admit(f"Pupil {number}") for number in range(1, pupils + 1)]
    if start:
        teacher.act(type="start")
    return teacher, devices


def play_until(devices, done, seed=0):
    """Send any choice offered, knowing no rules, until every device's view is `done`."""
    chance = Random(seed)

    def go_round():
        moved = True
        while moved:
            moved, finished = False, True
            for device in devices:
                view = device.view()
                while not done(view) and view["choices"]:
                    reply = device.send(chance.choice(view["choices"]))
                    assert reply.status_code in (200, 409), reply.text
                    view, moved = reply.json().get("view") or reply.json(), True
                finished &= bool(done(view))
        return finished

    eventually(go_round, 120)


def play_out(devices, seed=0):
    play_until(devices, lambda view: view["table"] and view["table"]["over"], seed)


def at_results(view):
    return view["table"]["game"]["phase"] == "results"


def whose_turn(devices):
    return eventually(lambda: next((device for device in devices if device.view()["choices"]), None))
