"""What rooms rely on, which both databases and the static site's store must do alike."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from deckdice.storage import storage_at
from deckdice.storage.device import DeviceStorage
from deckdice.storage.interface import Conflict, Write
from tests.harness.memory_store import MemoryStore


@pytest.fixture(params=["sqlite", "postgres", "device"])
def database(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return MemoryStore() if request.param == "device" else str(tmp_path / "games.sqlite3")


@asynccontextmanager
async def opened(database):
    storage = storage_at(database) if isinstance(database, str) else DeviceStorage(database)
    await storage.open()
    try:
        yield storage
    finally:
        await storage.close()


@pytest.fixture
def run(database):
    """Runs a scenario on a storage that holds room A, with parts x and y."""

    async def with_room(scenario):
        async with opened(database) as storage:
            await storage.create("A", 100, [Write("x", None, 1, b"x1"), Write("y", None, 1, b"y1")])
            await scenario(storage)

    return lambda scenario: asyncio.run(with_room(scenario))


async def contents(storage, code="A", known=None):
    return {row.part: (row.version, row.data) for row in await storage.load(code, known or {})}


AT_FIRST = {"x": (1, b"x1"), "y": (1, b"y1")}


def test_what_is_committed_is_there_after_reopening(run, database):
    every_byte = bytes(range(256))

    @run
    async def _(storage):
        writes = [Write("x", 1, 2**48, every_byte), Write("y", 1, 2, None), Write("z", None, 7, b"z")]
        await storage.commit("A", writes)

    async def again():
        async with opened(database) as storage:
            await storage.ping()
            assert await contents(storage) == {"x": (2**48, every_byte), "z": (7, b"z")}
            assert await contents(storage, known={"x": 2**48, "y": 1, "z": 6}) == {
                "x": (2**48, None),
                "z": (7, b"z"),
            }
            assert await contents(storage, "B") == {}

    asyncio.run(again())


def test_a_conflict_of_any_kind_writes_nothing(run):
    good = [Write("x", 1, 2, b"x2"), Write("new", None, 1, b"new")]
    bad = [Write("y", 5, 6, b"stale"), Write("y", 5, 6, None), Write("y", None, 1, b"again")]
    bad += [Write("gone", 1, 2, b"absent"), Write("gone", 1, 2, None)]

    @run
    async def _(storage):
        for write in bad:
            for writes in ([write], [*good, write], [write, *good]):
                with pytest.raises(Conflict):
                    await storage.commit("A", writes)
        with pytest.raises(Conflict):
            await storage.create("A", 100, good[1:])
        with pytest.raises(Conflict):
            await storage.commit("B", good[1:])
        assert (await contents(storage), await storage.count()) == (AT_FIRST, 1)


def test_of_racing_writers_one_wins_and_no_reader_sees_half_a_commit(run):
    async def add_one(storage, order):
        while True:
            now = await contents(storage)
            assert now["x"][0] == now["y"][0]
            try:
                return await storage.commit("A", [Write(p, now[p][0], now[p][0] + 1, b"") for p in order])
            except Conflict:
                continue

    @run
    async def _(storage):
        await asyncio.gather(*(add_one(storage, order) for order in ["xy", "yx"] * 10))
        assert await contents(storage) == {"x": (21, b""), "y": (21, b"")}
        for part, expected in (("x", 21), ("new", None)):
            racing = (storage.commit("A", [Write(part, expected, 50 + n, b"")]) for n in range(10))
            outcomes = await asyncio.gather(*racing, return_exceptions=True)
            assert sorted(type(outcome).__name__ for outcome in outcomes) == ["Conflict"] * 9 + ["NoneType"]
            assert (await contents(storage))[part][0] == 50 + outcomes.index(None)


def test_due_work_is_listed_until_it_is_done(run):
    @run
    async def _(storage):
        await storage.commit("A", [Write("x", 1, 2, b"", due=10.5), Write("y", 1, 2, b"", due=11)])
        assert (await storage.due(10), await storage.due(11)) == ([], ["A"])
        await storage.commit("A", [Write("x", 2, 3, b""), Write("y", 2, 3, None)])
        assert await storage.due(1000) == []


def test_a_room_is_kept_until_the_latest_time_asked_for(run):
    @run
    async def _(storage):
        await storage.create("B", 1000, [Write("x", None, 1, b"")])
        for time in (300, 200):
            await storage.keep_until("A", time)
        assert await storage.delete_expired(299) == []
        await storage.keep_until("A", 250, shorten=True)
        assert await storage.delete_expired(299) == ["A"]
        assert (await contents(storage), await storage.count()) == ({}, 1)


def test_a_deleted_room_leaves_nothing_and_takes_no_more_writes(run):
    @run
    async def _(storage):
        await storage.commit("A", [Write("x", 1, 2, b"", due=1)])
        racing = [storage.commit("A", [Write(f"new{n}", None, 1, b"", due=1)]) for n in range(6)]
        racing.insert(3, storage.delete("A"))
        outcomes = await asyncio.gather(*racing, return_exceptions=True)
        assert all(outcome is None or isinstance(outcome, Conflict) for outcome in outcomes)
        with pytest.raises(Conflict):
            await storage.commit("A", [Write("x", 2, 3, b"")])
        assert (await contents(storage), await storage.due(5), await storage.count()) == ({}, [], 0)
