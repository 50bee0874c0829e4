"""Starting the server, and finding it."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from deckdice.web import addresses
from tests.harness.api import client, eventually, open_room

SERVE = [sys.executable, "-m", "deckdice", "--host", "127.0.0.1"]


def refusal(*arguments):
    done = subprocess.run(
        [*SERVE, "--no-browser", *map(str, arguments)], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="uses XDG folders and a shell script for a browser")
def test_the_bare_command_serves_from_the_data_folder_and_opens_localhost(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser), "DECKDICE_PORT": "0"}
    with subprocess.Popen(SERVE, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://localhost:")
            assert "Deck" in client(address).get("/").text
            eventually(lambda: opened.exists() and opened.read_text().strip() == address)
        finally:
            process.terminate()
    assert (tmp_path / "deckdice" / "deckdice.sqlite3").exists()


def test_a_taken_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal("--port", port, "--database", tmp_path / "games")


def test_an_unusable_database_gets_a_plain_message_and_is_left_alone(tmp_path):
    text, foreign = tmp_path / "notes.txt", tmp_path / "other.sqlite3"
    text.write_text("Dear diary, " * 100)
    with closing(sqlite3.connect(foreign)) as database:
        database.execute("CREATE TABLE marks (pupil)")
    before = (text.read_bytes(), foreign.read_bytes())
    for path, words in {
        text: "cannot be used",
        text / "inside": "cannot be used",
        tmp_path: "cannot be used",
        foreign: "another program",
        "mysql://x": "cannot use",
    }.items():
        assert words in refusal("--port", 0, "--database", path)
    assert (text.read_bytes(), foreign.read_bytes()) == before


@pytest.mark.parametrize(
    ("used", "listening_on", "short"),
    [
        ("http://localhost:8000/", "192.0.2.7", ["192.0.2.7:8000"]),
        ("http://127.0.0.1:8000/", "192.0.2.7", ["192.0.2.7:8000"]),
        ("http://[::1]/", "192.0.2.7", ["192.0.2.7"]),
        ("http://laptop.example:8000/", "0.0.0.0", ["laptop.example:8000"]),
        ("https://school.example/games/", "127.0.0.1", ["https://school.example/games"]),
        ("http://localhost:8000/", "127.0.0.1", []),
    ],
)
def test_the_join_address_is_one_that_other_devices_can_reach(used, listening_on, short):
    found = addresses.invitation("KF7MR2", addresses.reachable_at(used, listening_on)).addresses
    assert [address.short for address in found] == short
    assert all(address.url.endswith(f"{address.short}/#/join/KF7MR2") for address in found)


def test_a_server_on_loopback_admits_that_nobody_else_can_reach_it(server):
    assert open_room(server).get("/invitation") == {"addresses": []}
