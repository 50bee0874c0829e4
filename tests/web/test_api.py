"""The routes that scripts are written against."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import load_workbook

from tests.harness.api import Device, client, eventually, lesson, open_room, play_out, whose_turn

GAMES = ["nasty", "low-score", "target-number"]


def test_health(server):
    assert client(server.url).get("/healthz").status_code == 200


def test_the_api_describes_itself(server):
    paths = client(server.url).get("/openapi.json").json()["paths"]
    assert {"/api/rooms", "/api/rooms/{code}/players", "/api/rooms/{code}/view"} <= paths.keys()
    assert "409" in paths["/api/rooms/{code}/actions"]["post"]["responses"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("nasty", {"rounds": 2}),
        ("nasty", {"rounds": 2, "squares": 3, "decimals": 2, "goal": "average", "sums": True}),
        ("low-score", {"rounds": 2}),
        ("low-score", {"rounds": 2, "cards": "mixed", "calls": "after_circuit", "sums": "all"}),
        ("target-number", {}),
    ],
)
def test_a_client_that_knows_no_rules_finishes_a_game(server, game, options):
    teacher, pupils = lesson(server, game, 5, start=False, options=options)
    assert [device.view()["status"] for device in (teacher, *pupils)] == ["lobby"] * 6
    assert teacher.act(type="start")["status"] == "playing"
    play_out(pupils)
    for device in (teacher, *pupils):
        view = device.view()
        assert (view["status"], view["choices"], view["leaderboard"]["final"]) == ("finished", [], True)
        (league,) = view["leaderboard"]["leagues"]
        assert sorted(row["name"] for row in league["rows"]) == [pupil.name for pupil in pupils]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("home", [{"computers": ["easy", "expert"]}, {"people": 3, "computers": ["hard"]}])
def test_a_game_at_home_starts_at_once_and_can_be_played_again(server, game, home):
    device = open_room(server, game, home=home, options={} if game == "target-number" else {"rounds": 1})
    play_out([device])
    assert device.view()["status"] == "finished"
    again = device.act(type="start")
    assert (again["status"], again["table"]["game"]["round"]) == ("playing", 1)


def test_the_same_id_counts_once_however_late_it_comes(server):
    _, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (roll,) = mover.view()["choices"]
    first = mover.send(roll, "once")
    again = mover.send(roll, "once")
    assert (again.status_code, again.json()) == (200, first.json())
    play_out(pupils)
    assert mover.send(roll, "once").status_code == 200


def test_simultaneous_copies_of_an_action_make_one_move(server):
    _, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (roll,) = mover.view()["choices"]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: mover.send(roll, "tap"), range(8)))
    assert [reply.status_code for reply in replies] == [200] * 8
    assert mover.table()["game"]["event_count"] == 1


def test_a_double_tap_with_two_ids_makes_one_move(server):
    _, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    squares = mover.play("roll")["choices"][:4]
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(reply.status_code for reply in pool.map(mover.send, squares))
    assert statuses == [200, 409, 409, 409]


def test_two_devices_may_use_the_same_id(server):
    _, pupils = lesson(server, "low-score", 2)
    for pupil in pupils:
        view = pupil.send(pupil.view()["choices"][0], "1").json()
        assert view["choices"][0]["move"]["type"] == "ready"


def test_a_stale_move_is_refused_with_the_current_view(server):
    _, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (roll,) = mover.view()["choices"]
    mover.act(roll)
    mover.play("place")
    other = whose_turn(pupils)
    other.play("roll")
    other.play("place")
    reply = mover.send(roll)
    assert (reply.status_code, reply.json()["error"]["code"]) == (409, "move.stale")
    assert reply.json()["view"] == mover.view()


def test_a_move_from_the_last_game_is_stale(server):
    device = open_room(server, home={"people": 2}, options={"rounds": 1})
    (roll,) = device.view()["choices"]
    play_out([device])
    device.act(type="start")
    assert device.refused(roll) == (409, "move.stale")


def test_simultaneous_moves_are_not_stale(server):
    _, pupils = lesson(server, "low-score", 4)
    looks = [pupil.view()["choices"][0] for pupil in pupils]
    with ThreadPoolExecutor(4) as pool:
        assert [reply.status_code for reply in pool.map(Device.send, pupils, looks)] == [200] * 4


def test_a_poll_waits_for_a_different_version(server):
    teacher, (pupil,) = lesson(server, pupils=1, start=False)
    version = pupil.view()["version"]
    assert pupil.view(after=version, wait=0)["version"] == version
    assert pupil.view(after="something else")["version"] == version
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(pupil.view, after=version)
        teacher.admit("Bo")
        assert poll.result()["lobby"] == ["Pupil 1", "Bo"]


def test_a_poll_hears_of_another_tables_round(server):
    _, pupils = lesson(server, pupils=4, table_size=2, options={"rounds": 1, "squares": 2})
    watcher = pupils[0]
    others = [pupil for pupil in pupils if pupil.table()["number"] != watcher.table()["number"]]

    def hears_of_it():
        view = watcher.view()
        while not view["leaderboard"]["leagues"][0]["rounds_done"]:
            view = watcher.view(after=view["version"])
        return view

    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(hears_of_it)
        play_out(others)
        assert len(poll.result(20)["leaderboard"]["leagues"]) == 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "http.unreadable"),
        ({"game": "chess"}, "room.no_such_game"),
        ({"game": "nasty", "table_size": 5}, "http.unreadable"),
        ({"game": "nasty", "options": {"rounds": 0}}, "options.invalid"),
        ({"game": "nasty", "options": {"rounds": True}}, "options.invalid"),
        ({"game": "nasty", "options": {"colour": "red"}}, "options.invalid"),
        ({"game": "nasty", "options": {"squares": 2, "decimals": 2}}, "nasty.too_many_decimals"),
        ({"game": "nasty", "whole_class": True}, "room.not_whole_class"),
        ({"game": "nasty", "home": {}}, "room.player_count"),
        ({"game": "nasty", "home": {"people": 31}}, "room.player_count"),
        ({"game": "nasty", "options": {"goal": "average"}, "home": {"people": 2}}, "room.player_count"),
        ({"game": "low-score", "home": {"people": 13}}, "room.player_count"),
        ({"game": "target-number", "home": {"people": 31}}, "room.player_count"),
    ],
)
def test_a_room_that_cannot_be_opened_says_why(server, body, code):
    reply = client(server.url).post("/api/rooms", json=body)
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, code)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b"[" * 20_000,
        b'{"game": "nasty", "options": {"a": ' + b"[" * 10_000 + b"]" * 10_000 + b"}}",
        b'{"name": "\\ud800", "game": "\\ud800", "id": "\\ud800"}',
        b'{"id": "1", "action": {"type": "dance"}}',
        b'{"id": "1", "action": {"type": "move", "seat": -1, "decision": "", "move": {"type": "roll"}}}',
        json.dumps({"name": "x" * 100_000}).encode(),
    ],
    ids=lambda content: repr(content[:24]),
)
def test_a_malformed_body_gets_a_message(server, content):
    teacher = open_room(server)
    replies = [teacher.request("POST", path, content=content) for path in ("/players", "/actions")]
    for reply in (*replies, client(server.url).post("/api/rooms", content=content)):
        assert reply.status_code in (400, 413)
        assert reply.json()["error"].keys() >= {"code", "message"}


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/nothing", 404), ("GET", "/static/../app.py", 404), ("PUT", "/api/rooms", 405)],
)
def test_other_errors_have_the_same_shape(server, method, path, status):
    reply = client(server.url).request(method, path)
    assert (reply.status_code, bool(reply.json()["error"]["message"])) == (status, True)


def test_a_move_of_another_game_is_illegal(server):
    device = open_room(server, home={"people": 2})
    (roll,) = device.view()["choices"]
    assert device.refused(roll | {"move": {"type": "draw"}}) == (409, "move.not_now")


def test_pages_have_a_strict_policy(server):
    reply = client(server.url).get("/")
    policy = reply.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy
    assert reply.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("sheet", ["deck", "low-score", "nasty", "target-number", "fractions"])
def test_sheets_download(server, sheet):
    reply = client(server.url).post(f"/api/sheets/{sheet}", json={"paper": "letter"})
    assert (reply.headers["content-type"], reply.content[:5]) == ("application/pdf", b"%PDF-")


def test_a_sheet_comes_in_the_language_asked_for(server):
    http = client(server.url)
    assert b"/Lang (fr)" in http.post("/api/sheets/fractions", json={"language": "fr"}).content
    assert {"en", "fr", "ar", "zh"} - set(http.get("/api/sheets").json()["languages"]) == {"zh"}
    reply = http.post("/api/sheets/fractions", json={"language": "xx"})
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "language.unknown")


def test_a_summary_is_in_english_unless_another_language_is_asked_for(server):
    device = open_room(server, "nasty", home={"computers": ["easy"]})
    for query, heading in (("", "Pupil"), ("?language=pl", "Uczeń")):
        assert device.request("GET", f"/summary.csv{query}").text.startswith(f'\ufeff"{heading}"')
        book = load_workbook(io.BytesIO(device.request("GET", f"/summary.xlsx{query}").content))
        assert book.active["A1"].value == heading
    for kind in ("csv", "xlsx"):
        assert device.request("GET", f"/summary.{kind}?language=xx").status_code == 400


def test_a_sheet_with_bad_settings_is_refused(server):
    reply = client(server.url).post("/api/sheets/nasty", json={"settings": {"squares": 99}})
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "print.bad_settings")


@pytest.mark.parametrize("game", ["nasty", "low-score"])
def test_the_coach_speaks_after_a_round(server, game):
    device = open_room(server, game, home={"computers": ["easy"]}, options={"rounds": 1})
    assert device.get("/coach", seat=0)["code"] == "room.no_coaching"

    def one_move():
        view = device.view()
        if view["choices"] and view["table"]["game"]["phase"] != "results":
            device.send(view["choices"][0])
        return view["table"]["game"]["phase"] == "results"

    eventually(one_move, 60)
    assert device.get("/coach", seat=0)["code"].startswith("coach.")
    assert device.request("GET", "/coach", params={"seat": 1}).status_code == 403
