"""The download's program, piece by piece and from the source."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from deckdice.desktop import awake, flags, language, serving
from deckdice.desktop.instance import Instance
from deckdice.desktop.session import ports_to_try
from deckdice.desktop.status import status_of
from deckdice.rooms.model.presence import Presence
from deckdice.web import addresses
from deckdice.web.settings import Settings
from deckdice.wording.catalogue import in_english
from deckdice.wording.messages import Refusal
from tests.harness.api import client, eventually
from tests.harness.needs import require
from tests.harness.ports import spare_port

SETTINGS = Settings("0.0.0.0", 8000, "games.sqlite3")


@pytest.fixture(autouse=True)
def english_computer(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    language.words.cache_clear()


def test_the_port_asked_for_comes_first_then_the_last_one_then_the_usual_then_any():
    assert ports_to_try(9000, 8003)[:4] == [9000, 8003, 8000, 8001]
    assert ports_to_try(None, 8003)[:2] == [8003, 8000]
    assert ports_to_try(0, 8003)[0] == 0
    assert (ports_to_try(None, None)[0], ports_to_try(None, None)[-1]) == (8000, 0)


def test_it_takes_the_flags_and_variables_of_serve(monkeypatch):
    wishes = flags.read(["--keep-hours", "3", "--no-browser", "-psn_0_123"])
    assert (wishes.settings.timing.keep_class, wishes.browser, wishes.port_chosen) == (3 * 3600, False, False)
    assert flags.read(["--port", "8000"]).port_chosen
    monkeypatch.setenv("DECKDICE_PORT", "8123")
    assert (flags.read([]).settings.port, flags.read([]).port_chosen) == (8123, True)
    assert "--trusted-proxies" in flags.help_text()


@pytest.mark.parametrize("arguments", [["--port", "eighty"], ["--port"], ["--colour"], ["dropped.docx"]])
def test_a_bad_flag_is_named(arguments):
    with pytest.raises(Refusal) as refused:
        flags.read(arguments)
    assert arguments[0] in in_english(refused.value.reason)


def test_the_address_follows_the_network(monkeypatch):
    networks = iter([["192.168.1.5", "172.17.0.1"], [], ["10.1.2.3"]])
    monkeypatch.setattr(addresses, "own_addresses", lambda: next(networks))
    home, train, school = (status_of(SETTINGS, 8001, awake=False) for _ in range(3))
    assert (home.url, train.url, school.url) == ("http://192.168.1.5:8001", None, "http://10.1.2.3:8001")
    assert "Wi-Fi" in train.advice
    assert "--host 127.0.0.1" in status_of(replace(SETTINGS, host="127.0.0.1"), 8001, awake=False).advice


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["pl_PL.UTF-8"], "pl"),
        (["de-DE", "zh-Hans-CN", "fr"], "zh"),
        (["ar_MA", "fr"], "fr"),
        (["C.UTF-8", ""], "en"),
    ],
)
def test_the_window_takes_the_first_of_the_computers_languages_that_it_can_draw(tags, code):
    assert language.first_drawable(tags) == code


def test_the_window_is_worded_in_the_computers_language(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl:en")
    assert "Na tym komputerze: localhost:8001" in status_of(SETTINGS, 8001, awake=False).footnote


def test_a_second_start_is_answered_or_takes_over_or_gives_up(tmp_path):
    first, second = Instance(tmp_path, "games.sqlite3"), Instance(tmp_path, "./games.sqlite3")
    assert first.claim()
    assert Instance(tmp_path, "other.sqlite3").claim()
    with pytest.raises(Refusal) as refused:
        second.claim(patience=0)
    assert (refused.value.reason.code, first.answer_call()) == ("desktop.no_answer", False)
    with ThreadPoolExecutor(1) as pool:
        calling = pool.submit(second.claim)
        eventually(first.answer_call)
        assert calling.result() is False

        calling = pool.submit(second.claim)
        eventually(lambda: any(tmp_path.rglob("call")))
        first.close()
        assert calling.result() is True
        assert not second.answer_call()


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"70000", b"-1"])
def test_a_damaged_note_of_the_last_port_is_ignored(tmp_path, damage):
    instance = Instance(tmp_path, "games.sqlite3")
    instance.remember_port(8004)
    assert instance.last_port() == 8004
    next(tmp_path.rglob("port")).write_bytes(damage)
    assert instance.last_port() is None


@pytest.mark.parametrize(
    ("kind", "left_at", "lesson"),
    [("class", None, True), ("class", 99, True), ("class", 50, False), ("home", None, False)],
)
def test_a_lesson_is_a_class_room_with_a_device_connected_or_between_polls(kind, left_at, lesson):
    presence = Presence(0)
    presence.connect("tablet")
    if left_at:
        presence.disconnect("tablet", left_at)
    room = SimpleNamespace(
        presence=presence,
        clock=SimpleNamespace(now=lambda: 100),
        snapshot=SimpleNamespace(room=SimpleNamespace(kind=kind)),
    )
    rooms = SimpleNamespace(directory=SimpleNamespace(live={"code": room}), timing=SETTINGS.timing)
    assert serving.has_lesson(rooms) is lesson


def test_the_computer_is_held_awake_once_and_let_go(monkeypatch):
    events = []

    @contextmanager
    def presenting(**_):
        events.append("held")
        yield SimpleNamespace(active=True)
        events.append("let go")

    monkeypatch.setattr(awake.keep, "presenting", presenting)
    keeper = awake.Awake()
    for wanted in (False, True, True, False, False):
        keeper.want(wanted)
        assert keeper.held is wanted
    assert events == ["held", "let go"]


def test_with_no_screen_it_serves_clear_of_a_port_taken_on_ipv6_until_it_is_told_to_stop(tmp_path):
    require(sys.platform == "linux", "Linux", "CI has it.")
    taken, last, database = spare_port(), spare_port(), str(tmp_path / "games.sqlite3")
    Instance(tmp_path / "deckdice", database).remember_port(last)
    command = [sys.executable, "-m", "deckdice.desktop", "--host", "127.0.0.1", "--no-browser"]
    command += ["--port", str(taken), "--database", database]
    environment = {"XDG_DATA_HOME": str(tmp_path), "PYTHONPATH": ":".join(sys.path)}
    with (
        socket.create_server(("::1", taken), family=socket.AF_INET6),
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as program,
    ):
        try:
            assert program.stdout.readline().split()[-1] == f"http://localhost:{last}"
            assert client(f"http://127.0.0.1:{last}").get("/healthz").status_code == 200
        finally:
            program.terminate()
        assert program.wait(60) == 0
