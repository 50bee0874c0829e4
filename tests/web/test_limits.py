"""Past a limit comes a clear refusal, and other rooms carry on."""

import asyncio
import json
import socket
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from math import prod

import pytest
from websockets.exceptions import ConnectionClosed

from deckdice.rooms.model.codes import DIGITS, LETTERS, new_code
from deckdice.rooms.model.errors import Busy, TooMany
from deckdice.rooms.runtime.pool import Pool
from deckdice.rooms.runtime.queues import WorkQueue
from deckdice.rooms.runtime.watchers import MOST_WATCHES
from deckdice.web.allowances import Allowance, network_of
from deckdice.web.settings import Limits
from tests.harness.api import Device, client, eventually, lesson, open_room, play_out
from tests.harness.nodes import metric
from tests.harness.server import Server
from tests.harness.sockets import hear, socket_of

HOME_GAME = {"game": "nasty", "home": {"people": 2}}
ADDRESSES = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"wrong_codes": 5, "wrong_seat_codes": 3, "openings": 20, "patience": 2}
    never_again = {"seconds_per_guess": 3600, "seconds_per_opening": 3600}
    with Server(tmp_path_factory.mktemp("strict"), settings={"limits": limits | never_again}) as running:
        yield running
        assert running.log.read_text() == ""


def school(server):
    """Makes requests that a proxy says have come from an address of their own."""
    headers = {"X-Forwarded-For": next(ADDRESSES)}

    def request(path, body=None, token=""):
        more = {"json": body, "headers": headers | {"Authorization": f"Bearer {token or 'none'}"}}
        reply = client(server.url).request("POST" if body else "GET", f"/api{path}", **more)
        return reply.json()["error"]["code"] if reply.is_error else reply.status_code

    return request


def raw(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def test_a_guesser_is_stopped_learns_nothing_and_locks_out_no_token_holder(strict):
    teacher, guesser = open_room(strict), school(strict)
    room, ava = f"/rooms/{teacher.code}", {"name": "Ava"}
    assert {guesser("/rooms/oops/players", ava) for _ in range(10)} == {"room.not_found"}
    assert guesser(f"{room}/view") == "room.unknown_token"
    guesses = [guesser(f"/rooms/{new_code()}/players", ava) for _ in range(6)]
    assert guesses == ["room.not_found"] * 4 + ["limit.guesses"] * 2
    assert (
        guesser(f"{room}/players", ava) == guesser(f"{room}/handovers", {"seat_code": "x"}) == "limit.guesses"
    )
    assert guesser(f"{room}/view") == guesser(f"/rooms/{new_code()}/view") == "room.not_found"
    assert guesser(f"{room}/view", token=teacher.token) == 200
    assert school(strict)(f"{room}/players", ava) == 201


def test_guessing_at_seat_codes_stops_handovers_in_that_room_alone(strict):
    first, second, guesser = open_room(strict), open_room(strict), school(strict)
    guesses = [school(strict)(f"/rooms/{first.code}/handovers", {"seat_code": new_code()}) for _ in range(4)]
    assert guesses == ["room.wrong_seat_code"] * 3 + ["limit.guesses"]
    assert guesser(f"/rooms/{second.code}/handovers", {"seat_code": "x"}) == "room.wrong_seat_code"
    assert guesser(f"/rooms/{first.code}/players", {"name": "Ava"}) == 201


def test_one_address_cannot_use_up_the_rooms_nor_its_home_games_its_classes(strict):
    flood = school(strict)
    for body in (HOME_GAME, {"game": "nasty"}):
        assert [flood("/rooms", body) for _ in range(21)] == [201] * 20 + ["limit.opening"]
        assert school(strict)("/rooms", body) == 201


def test_home_games_that_come_all_at_once_leave_rooms_for_classes(own_server):
    server = own_server(settings={"limits": {"rooms": 10}})
    with ThreadPoolExecutor(12) as families:
        opened = list(families.map(lambda family: family("/rooms", HOME_GAME), [school(server)] * 12))
    assert Counter(opened) == {201: 8, "limit.rooms": 4}
    assert [school(server)("/rooms", {"game": "nasty"}) for _ in range(3)] == [201, 201, "limit.rooms"]


def test_all_of_an_addresss_guesses_will_hardly_ever_find_one_of_a_hundred_rooms(server):
    code = open_room(server).code
    codes = prod(len(DIGITS if each.isdigit() else LETTERS) for each in code)
    assert 100 * Limits().wrong_codes / codes < 0.001


def test_a_thousand_pupils_behind_one_address_may_each_mistype_their_code(server):
    teacher, pupil = open_room(server), school(server)
    replies = {pupil(f"/rooms/{teacher.code[:-1]}{'26'[teacher.code[-1] == '2']}/view") for _ in range(1000)}
    assert len(replies) == 1
    assert pupil(f"/rooms/{teacher.code}/players", {"name": "Ava"}) == 201


def test_an_allowance_comes_back_and_an_ipv6_network_is_one_address(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("deckdice.web.allowances.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    allowance = Allowance(Limits().wrong_codes, Limits().seconds_per_guess)
    for _ in range(10_000):
        allowance.spend(network_of("2001:db8::1"))
    assert allowance.used_up(network_of("2001:db8::2"))
    assert not allowance.used_up(network_of("2001:db8:0:1::1"))
    now[0] += Limits().seconds_per_guess
    assert not allowance.used_up(network_of("2001:db8::2"))
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_server_at_its_limits_says_so_and_its_rooms_go_on(own_server):
    limits = {"rooms": 2, "connections": 10, "wrong_codes": 2, "seconds_per_guess": 3600}
    server = own_server(settings={"limits": limits, "passphrase": "sesame"}, tick=3600)
    guesser, body = school(server), {"game": "nasty", "passphrase": "sesame"}
    guesses = [guesser("/rooms", body | {"passphrase": guess}) for guess in ("a", "b", "sesame")]
    assert guesses == ["room.passphrase_wrong"] * 2 + ["limit.guesses"]
    first, second = open_room(server, **body), open_room(server, **body)
    assert school(server)("/rooms", body) == "limit.rooms"
    first.request("DELETE", "")
    open_room(server, **body)
    with ExitStack() as crowd:
        last = [crowd.enter_context(raw(server)) for _ in range(12)][-1]
        last.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        head, _, reason = last.makefile("rb").read().partition(b"\r\n\r\n")
        assert (head.split()[1], json.loads(reason)["error"]["code"]) == (b"503", "limit.busy")
        assert second.admit("Ava").view()["lobby"] == ["Ava"]


def test_one_token_can_hold_only_so_many_connections(server):
    teacher, (pupil,) = lesson(server, pupils=1, start=False)
    with ExitStack() as tabs:
        for _ in range(MOST_WATCHES):
            hear(tabs.enter_context(socket_of(pupil)), "view")
        assert hear(tabs.enter_context(socket_of(pupil)), "error")["error"]["code"] == "limit.pages"
        assert pupil.request("GET", "/view", params={"after": pupil.view()["version"]}).status_code == 429
        assert hear(tabs.enter_context(socket_of(teacher)), "view")


def test_requests_and_messages_are_limited_in_size_and_nesting(server):
    teacher, deep = open_room(server), json.loads("[" * 40 + "]" * 40)
    assert school(server)("/rooms", {"game": "nasty", "ignored": deep}) == "limit.nesting"
    assert school(server)("/rooms", {"game": "nasty", "ignored": ['"[\\' * 40, *[[]] * 40]}) == 201
    assert school(server)("/rooms", {"game": "x" * 40_000}) == "http.too_large"
    chunks = (b" " * 10_000 for _ in range(4))
    assert client(server.url).post("/api/rooms", content=chunks).status_code == 413
    with socket_of(teacher) as connection:
        connection.send(json.dumps({"id": "a", "action": {"type": "here"}, "ignored": deep}))
        assert hear(connection, "id")["error"]["code"] == "limit.nesting"
        connection.send("x" * 40_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            hear(connection, "id")
    for ending in (b"", b"\r\n\r\n"):
        with raw(server) as wordy:
            wordy.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(65 * 1024, b"x") + ending)
            assert wordy.recv(100).startswith(b"HTTP/1.1 431")
    assert client(server.url).post("/api/rooms", content=b" " * 5_000_000).status_code == 413


def test_clients_that_never_finish_asking_are_dropped(strict):
    half_a_body = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
    with raw(strict) as silent, raw(strict) as in_head, raw(strict) as in_body:
        in_head.sendall(b"GET / HT")
        in_body.sendall(half_a_body)
        for connection in (silent, in_head, in_body):
            with suppress(ConnectionResetError):
                assert connection.recv(100) == b""


def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(strict):
    teacher, pupils = lesson(strict, pupils=40, table_size=2, options={"rounds": 1, "squares": 2})
    upgrade = f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
    head = f"GET /api/rooms/{teacher.code}/socket HTTP/1.1\r\nHost: x\r\nSec-WebSocket-Version: 13\r\n"
    hello = json.dumps({"token": teacher.token}).encode()
    with raw(strict) as deaf:
        deaf.sendall(f"{head}{upgrade}\r\n".encode())
        assert deaf.recv(12) == b"HTTP/1.1 101"
        deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        eventually(lambda: metric(strict, "devices"))
        # Each change sends the teacher's whole view, and these are more than the system will buffer.
        for number in range(250):
            teacher.act(type="configure", locked=number % 2 == 0)
        play_out([pupil for pupil in pupils if pupil.table()["number"] == 0])
        eventually(lambda: metric(strict, "devices") == 0, 60)


def test_pipelined_requests_and_streams_of_idle_messages_are_cut_short(server):
    with raw(server) as hasty:
        hasty.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 100)
        assert hasty.makefile("rb").read().count(b"HTTP/1.1 200") == 1
    with socket_of(open_room(server)) as chatty:
        with suppress(ConnectionClosed):
            for _ in range(20_000):
                chatty.send("ping")
        assert hear(chatty, "error")["status"] == 429


def test_a_work_queue_refuses_a_flood_and_serves_others_ahead_of_it():
    async def scenario():
        queue, gate, order = WorkQueue("test", Pool(1), most_each=3, most=4), threading.Event(), []

        def work(owner):
            gate.wait(20)
            order.append(owner)

        jobs = [asyncio.create_task(queue.run(owner, work, owner)) for owner in "aaab"]
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await queue.run("a", work, "a")
        with pytest.raises(Busy):
            await queue.run("c", work, "c")
        gate.set()
        await asyncio.gather(*jobs)
        assert ("".join(order), queue.jobs) == ("abaa", 0)

    asyncio.run(scenario())


def test_a_flood_of_sheets_is_refused_while_computers_play_on(server):
    request = b"POST /api/sheets/nasty HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}"
    with ExitStack() as stack:
        flood = [stack.enter_context(raw(server)) for _ in range(80)]
        for connection in flood:
            connection.sendall(request)
        play_out([open_room(server, home={"computers": ["easy"]}, options={"rounds": 1, "squares": 2})])
        assert {connection.recv(12) for connection in flood} == {b"HTTP/1.1 200", b"HTTP/1.1 429"}


def test_metrics_count_play_and_give_nothing_away(server):
    before = metric(server, "actions_total")
    teacher, (pupil,) = lesson(server, pupils=1)
    Device(server.url, teacher.code, "wrong").request("GET", "/view")
    text = client(server.url).get("/metrics").text
    assert metric(server, "actions_total") == before + 1
    assert 'deckdice_refusals_total{status="401"}' in text
    assert not any(secret in text for secret in (teacher.code, teacher.token, pupil.token, pupil.name))


@pytest.mark.parametrize("path", ["/schema", "/schema/openapi.json"])
def test_the_framework_adds_no_routes(server, path):
    assert client(server.url).get(path).json()["error"]["code"] == "http.not_found"
