"""Games and class books stored by earlier releases open as they were left, and can be finished."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deckdice.rooms.runtime.records import FORMAT
from deckdice.storage import postgres_schema, storage_at
from tests.fixtures.make_samples import FAR_OFF, KINDS, OPTIONS
from tests.harness import stored
from tests.harness.api import Device, play_out
from tests.harness.books import Book, Child, imported, practise, rightly

FIXTURES = Path(__file__).parents[1] / "fixtures"
POSTGRES_SCHEMAS = {"format-1": 1, "format-2": 2, "format-3": 3}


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
    assert names >= {"class-book", *(f"{game}-{kind}" for game in OPTIONS for kind in KINDS)}


def lay_out(database, folder, monkeypatch):
    """As that release left it, so that the schema's migrations are tried too."""
    if "://" not in database:
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript((folder / "sqlite.sql").read_text())
        return

    async def migrate():
        storage = storage_at(database)
        await storage.open()
        await storage.close()

    earlier = postgres_schema.MIGRATIONS[: POSTGRES_SCHEMAS[folder.name]]
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", earlier)
    asyncio.run(migrate())


def store(database, sample):
    stored.insert(database, "rooms", (sample["code"], FAR_OFF))
    for part, data in sample["parts"].items():
        stored.insert(database, "parts", (sample["code"], part, 1, None, json.dumps(data).encode()))
    for table, rows in sample.get("book", {}).get("rows", {}).items():
        for row in rows:
            values = [json.dumps(value).encode() if isinstance(value, dict) else value for value in row]
            if table == "books":
                values[3], values[5] = FAR_OFF, False
            stored.insert(database, table, values)


def check_book(server, held):
    book, export = Book(server.url, held["id"], held["key"]), held["export"]
    kept = {key: export[key] for key in ("details", "entries")}
    assert holds(book.get("/export"), kept)
    assert imported(server, json.dumps(export)).get("/reports") == book.get("/reports")
    zoe = Child(server.url, book.try_signing_in(card=held["card"]).raise_for_status().json()["token"])
    practise(zoe, rightly, 6)
    assert zoe.get()["practice"] == []


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name)
def test_stored_games_open_and_finish(folder, database, own_server, monkeypatch):
    samples = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.json"))]
    lay_out(database, folder, monkeypatch)
    for sample in samples:
        store(database, sample)
    server = own_server(database)
    for sample in samples:
        host, *pupils = devices = [Device(server.url, sample["code"], d["token"]) for d in sample["devices"]]
        assert holds([device.view() for device in devices], [d["sees"] for d in sample["devices"]])
        assert holds(host.get("/summary"), sample["summary"])
        if "book" in sample:
            check_book(server, sample["book"])
        # Both databases hold the same records, so playing them out on one is enough.
        if "://" not in database:
            host.act(type="pause", paused=False)
            play_out(pupils or [host])
            assert host.view()["status"] == "finished"
    # A sample that could not be read would have been set aside, which the log would show.
    assert server.log.read_text() == ""
