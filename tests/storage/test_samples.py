"""Games stored by earlier releases open as they were left, and can be finished."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deckdice.rooms.runtime.records import FORMAT
from tests.fixtures.make_samples import FAR_OFF, OPTIONS
from tests.harness.api import Device, play_out
from tests.harness.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"


def holds(now, then):
    """A later release may add to a view, and take nothing from it."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return all(holds(*pair) for pair in zip(now, then, strict=True))
    assert now == then
    return True


def test_the_format_of_this_release_has_its_samples():
    names = {path.stem for path in FIXTURES.glob(f"format-{FORMAT}/*.json")}
    assert names >= {f"{game}-{kind}" for game in OPTIONS for kind in ("class", "home")}


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name)
def test_stored_games_open_and_finish(folder, tmp_path):
    samples = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.json"))]
    server = Server(tmp_path)
    # The file is laid out as that release left it, so the schema's migrations are tried too.
    with closing(sqlite3.connect(server.database)) as database, database:
        database.executescript((folder / "sqlite.sql").read_text())
        for sample in samples:
            database.execute("INSERT INTO rooms (code, expires) VALUES (?, ?)", (sample["code"], FAR_OFF))
            rows = [
                (sample["code"], part, json.dumps(data).encode()) for part, data in sample["parts"].items()
            ]
            database.executemany("INSERT INTO parts (code, part, version, data) VALUES (?, ?, 1, ?)", rows)
    with server:
        for sample in samples:
            host, *pupils = devices = [
                Device(server.url, sample["code"], d["token"]) for d in sample["devices"]
            ]
            assert holds([device.view() for device in devices], [d["sees"] for d in sample["devices"]])
            assert holds(host.get("/summary"), sample["summary"])
            host.act(type="pause", paused=False)
            play_out(pupils or [host])
            assert host.view()["status"] == "finished"
    # A sample that could not be read would have been started again, which the log would show.
    assert server.log.read_text() == ""
