"""The rooms that this node has in memory."""

import asyncio
from functools import partial

from deckdice.rooms.model.codes import is_room_code, read_code
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.runtime import loading
from deckdice.rooms.runtime.clock import Clock
from deckdice.rooms.runtime.due_work import DueWork
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.peers import Peers
from deckdice.rooms.runtime.upkeep import Upkeep
from deckdice.storage.interface import SharedStorage, Storage


class Directory:
    def __init__(self, storage: Storage, timing: Timing) -> None:
        self.storage, self.timing = storage, timing
        self.clock = Clock(storage, timing)
        self.live: dict[str, LiveRoom] = {}
        self._upkeep: dict[str, Upkeep] = {}
        self.peers = (
            Peers(storage, timing, self.clock, self.live) if isinstance(storage, SharedStorage) else None
        )
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}

    async def find(self, typed: str) -> LiveRoom:
        """The room, with every change that any node has acknowledged."""
        code = typed if typed in self.live else read_code(typed)
        if not is_room_code(code):
            raise NoSuchRoom("room.not_found")
        if code in self._loading:
            # That read began before this request did, so what it finds may be too old.
            await asyncio.wait([self._loading[code]])
        if room := self.live.get(code):
            room.used.set()
            try:
                if room.shared:
                    await room.catch_up()
            except NoSuchRoom:
                self.unload(room)
                raise NoSuchRoom("room.not_found") from None
            return room
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def forget(self, code: str) -> None:
        """After a room has been deleted."""
        if code in self._loading:
            await asyncio.wait([self._loading[code]])
        if room := self.live.get(code):
            self.unload(room)

    def unload(self, room: LiveRoom) -> None:
        room.close()
        if self.live.get(room.code) is room:
            del self.live[room.code]
            self._upkeep.pop(room.code).stop()

    async def stop(self) -> None:
        ending = [task for upkeep in self._upkeep.values() for task in upkeep.stop()]
        await asyncio.gather(*ending, return_exceptions=True)
        if self.peers:
            await self.peers.stop()

    async def _load(self, code: str) -> LiveRoom:
        try:
            now = self.clock.now()
            copy = await loading.fetch(self.storage, code, Context(now, self.timing, Presence(now)))
            if copy is None:
                raise NoSuchRoom("room.not_found")
            due_work = DueWork(self.timing)
            room = LiveRoom(copy, self.storage, self.timing, self.clock, due_work.follow)
            if self.peers:
                await self.peers.exchange([room])
            self.live[code] = room
            self._upkeep[code] = Upkeep(room, due_work, self.storage, self.timing, partial(self.unload, room))
            due_work.follow(room, Change(room.snapshot.room, dict(room.snapshot.tables)), True)
            return room
        finally:
            del self._loading[code]
