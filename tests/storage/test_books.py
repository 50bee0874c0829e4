"""What class books rely on, which both databases must do alike."""

import asyncio

import pytest

from deckdice.storage import storage_at
from deckdice.storage.books import BookRow, EntryRow
from deckdice.storage.interface import Conflict


@pytest.fixture
def run(database):
    """Runs a scenario on book A, which has pupils 1 and 2 and an entry for each."""

    async def with_book(scenario):
        storage = storage_at(database)
        await storage.open()
        try:
            entries = [EntryRow("x", 1, 1, b"x1"), EntryRow("y", 2, 1, b"y1")]
            await storage.books.create(BookRow("A", "a", 1, 100, b"one"), [1, 2], entries)
            await scenario(storage.books)
        finally:
            await storage.close()

    return lambda scenario: asyncio.run(with_book(scenario))


async def contents(books):
    return {row.name: (row.pupil, row.data) for row in await books.entries("A")}


def test_a_write_that_conflicts_changes_nothing(run):
    async def scenario(books):
        with pytest.raises(Conflict):
            await books.create(BookRow("B", "a", 1, 100, b""), [1], [])
        with pytest.raises(Conflict):
            await books.save(BookRow("A", "a", 3, 100, b"three"), [])
        assert (await books.count(), await books.load("a")) == (1, BookRow("A", "a", 1, 100, b"one"))
        assert len(await contents(books)) == 2

    run(scenario)


def test_entries_only_move_forward_and_go_with_their_pupil(run):
    async def scenario(books):
        assert not await books.put_entry("A", EntryRow("x", 1, 1, b"late"))
        await books.save(BookRow("A", "a", 2, 100, b"two"), [1, 3])
        assert not await books.put_entry("A", EntryRow("z", 2, 1, b"z1"))
        await books.move_entries("A", ["x"], 2)
        assert await contents(books) == {"x": (1, b"x1")}
        await books.move_entries("A", ["x"], 3)
        assert await books.put_entry("A", EntryRow("x", 1, 2, b"x2"))
        assert (await contents(books), await books.entries("A", 1)) == ({"x": (3, b"x2")}, [])
        await books.delete("A")
        assert await contents(books) == {}

    run(scenario)


def test_an_unused_book_goes_but_never_without_notice(run):
    async def scenario(books):
        await books.delete_expired(500, 30)
        await books.delete_expired(529, 30)
        assert (await books.load("A")).expires == 530
        await books.keep_until("A", 900)
        for now in (531, 880, 909):
            await books.delete_expired(now, 30)
        assert (await books.load("A")).expires == 910
        await books.delete_expired(910, 30)
        assert (await books.load("A"), await contents(books)) == (None, {})

    run(scenario)
