"""Rooms kept in a browser, for the static site. Each open tab is a node, and they share one store."""

import secrets
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from deckdice.storage.interface import Conflict, Downtime, Row, SharedStorage, Write

ROOM = "room/"
REPORTS_KEPT = 60  # seconds, after which a closed tab's are cleared away


class Store(Protocol):
    """Texts by key, with "" for none. client/src/site/worker/store.ts keeps them in IndexedDB."""

    def get(self, key: str) -> Awaitable[str]: ...

    def keys(self) -> Awaitable[Sequence[str]]: ...

    def update(self, key: str, change: Callable[[str], str], durable: bool) -> Awaitable[None]:
        """No other tab's write can come between the reading and the writing."""

    def announce(self, code: str) -> None: ...

    def listen(self, hear: Callable[[str], None]) -> None: ...


class Part(Struct, array_like=True):
    version: int
    due: float | None
    data: bytes


class StoredRoom(Struct):
    expires: float = 0
    parts: dict[str, Part] = {}


class StoredClock(Struct):
    reading: float = msgspec.field(default_factory=time.time)
    at: float = msgspec.field(default_factory=time.time)


class Reports(Struct):
    rooms: dict[str, dict[str, tuple[float, bytes]]] = {}  # by code and node: when, and what


S = TypeVar("S", StoredRoom, StoredClock, Reports)


class DeviceStorage(SharedStorage):
    def __init__(self, store: Store) -> None:
        self._store, self._node = store, secrets.token_hex(8)

    async def open(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def ping(self) -> None:
        await self._store.keys()

    async def create(self, code: str, expires: float, writes: Sequence[Write]) -> None:
        def create(room: StoredRoom) -> bool:
            room.expires = expires
            return not room.parts and _apply(room, writes)

        if not await self._edit(ROOM + code, StoredRoom, create):
            raise Conflict

    async def load(self, code: str, known: Mapping[str, int]) -> list[Row]:
        room = _read(await self._store.get(ROOM + code), StoredRoom)
        return [
            Row(name, part.version, None if known.get(name) == part.version else part.data)
            for name, part in room.parts.items()
        ]

    async def commit(self, code: str, writes: Sequence[Write], *, urgent: bool = False) -> None:
        if not await self._edit_room(code, lambda room: _apply(room, writes)):
            raise Conflict
        self._store.announce(code)

    async def keep_until(self, code: str, expires: float, *, shorten: bool = False) -> None:
        def keep(room: StoredRoom) -> bool:
            room.expires = expires if shorten else max(expires, room.expires)
            return True

        await self._edit_room(code, keep)

    async def delete(self, code: str) -> None:
        await self._store.update(ROOM + code, lambda _: "", True)
        self._store.announce(code)

    async def advance_clock(self, downtime: Downtime) -> float:
        reading = then = gap = 0.0

        def advance(clock: StoredClock) -> bool:
            nonlocal reading, then, gap
            then, gap = clock.at, time.time() - clock.at
            reading = clock.reading = clock.reading + downtime.counted(gap)
            clock.at += gap
            return True

        await self._edit("clock", StoredClock, advance, durable=False)
        if gap > downtime.longer_than:
            for code, room in (await self._rooms()).items():
                if room.expires < then + downtime.saves_within:
                    await self.keep_until(code, room.expires + min(gap, downtime.at_most))
        return reading

    async def due(self, now: float) -> list[str]:
        return [
            code
            for code, room in (await self._rooms()).items()
            if any(part.due is not None and part.due <= now for part in room.parts.values())
        ]

    async def delete_expired(self, now: float) -> list[str]:
        expired = [code for code, room in (await self._rooms()).items() if room.parts and room.expires <= now]
        for code in expired:
            await self.delete(code)
        return expired

    async def count(self) -> int:
        return len(await self._codes())

    def listen(self, hear: Callable[[str], None]) -> None:
        self._store.listen(hear)

    async def exchange(self, reports: Mapping[str, bytes], wanted: Sequence[str]) -> list[tuple[str, bytes]]:
        heard: list[tuple[str, bytes]] = []

        def exchange(stored: Reports) -> bool:
            now = time.time()
            for code, report in reports.items():
                stored.rooms.setdefault(code, {})[self._node] = (now, report)
            fresh = {
                code: {node: told for node, told in nodes.items() if abs(now - told[0]) < REPORTS_KEPT}
                for code, nodes in stored.rooms.items()
            }
            stored.rooms = {code: nodes for code, nodes in fresh.items() if nodes}
            heard[:] = [
                (code, report)
                for code in wanted
                for node, (_, report) in fresh.get(code, {}).items()
                if node != self._node
            ]
            return True

        await self._edit("reports", Reports, exchange, durable=False)
        return heard

    async def _codes(self) -> list[str]:
        return [key.removeprefix(ROOM) for key in await self._store.keys() if key.startswith(ROOM)]

    async def _rooms(self) -> dict[str, StoredRoom]:
        return {code: _read(await self._store.get(ROOM + code), StoredRoom) for code in await self._codes()}

    async def _edit_room(self, code: str, edit: Callable[[StoredRoom], bool]) -> bool:
        return await self._edit(ROOM + code, StoredRoom, lambda room: bool(room.parts) and edit(room))

    async def _edit(self, key: str, kind: type[S], edit: Callable[[S], bool], durable: bool = True) -> bool:
        """`edit` changes the value in place, and says whether to keep that. It may be called again."""
        kept = False

        def change(text: str) -> str:
            nonlocal kept
            value = _read(text, kind)
            kept = edit(value)
            return msgspec.json.encode(value).decode() if kept else text

        await self._store.update(key, change, durable)
        return kept


def _read(text: str, kind: type[S]) -> S:
    """What cannot be read counts as absent, so that it holds up no other game."""
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.MsgspecError:
        return kind()


def _apply(room: StoredRoom, writes: Sequence[Write]) -> bool:
    for write in writes:
        part = room.parts.pop(write.part, None)
        if (part.version if part else None) != write.expected:
            return False
        if write.data is not None:
            room.parts[write.part] = Part(write.version, write.due, write.data)
    return True
