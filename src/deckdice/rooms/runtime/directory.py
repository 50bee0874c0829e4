"""The rooms that this node has in memory."""

import asyncio

from deckdice.rooms.model.codes import is_code, read_code
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.runtime import loading
from deckdice.rooms.runtime.clock import Clock
from deckdice.rooms.runtime.due_work import DueWork
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.peers import Peers
from deckdice.storage.interface import SharedStorage, Storage


class Directory:
    def __init__(self, storage: Storage, timing: Timing) -> None:
        self.storage, self.timing = storage, timing
        self.clock = Clock(storage, timing)
        self.live: dict[str, LiveRoom] = {}
        self.due_work = DueWork(timing)
        self.peers = (
            Peers(storage, timing, self.clock, self.live) if isinstance(storage, SharedStorage) else None
        )
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}

    async def find(self, typed: str) -> LiveRoom:
        """The room, with every change that any node has acknowledged."""
        code = typed if typed in self.live else read_code(typed)
        if not is_code(code):
            raise NoSuchRoom("room.not_found")
        if code in self._loading:
            # That read began before this request did, so what it finds may be too old.
            await asyncio.wait([self._loading[code]])
        if room := self.live.get(code):
            room.asked_for_at = self.clock.now()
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
            self.due_work.forget(room.code)

    async def _load(self, code: str) -> LiveRoom:
        try:
            now = self.clock.now()
            copy = await loading.fetch(self.storage, code, Context(now, self.timing, Presence(now)))
            if copy is None:
                raise NoSuchRoom("room.not_found")
            room = LiveRoom(copy, self.storage, self.timing, self.clock, self.due_work.follow)
            if self.peers:
                await self.peers.exchange([room])
            self.live[code] = room
            self.due_work.follow(room, Change(room.snapshot.room, dict(room.snapshot.tables)), True)
            return room
        finally:
            del self._loading[code]
