"""Every room on this server: what the web edge calls."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from deckdice.rooms import dispatch, matches, members, records
from deckdice.rooms.actions import Action
from deckdice.rooms.codes import device_of, read_code, token_for
from deckdice.rooms.context import Context, Presence, Timing
from deckdice.rooms.due_work import DueWork
from deckdice.rooms.errors import NoSuchRoom, NotAllowed
from deckdice.rooms.live import LiveRoom
from deckdice.rooms.model import Change, Room
from deckdice.rooms.snapshot import Snapshot
from deckdice.storage.interface import Conflict, Storage

log = logging.getLogger(__name__)

IDLE_IN_MEMORY = 60.0  # seconds for which a room that nobody is using stays loaded
TICKS_BETWEEN_SCANS = 4


class Rooms:
    def __init__(self, storage: Storage, timing: Timing) -> None:
        self.storage, self.timing = storage, timing
        self.stopping = False
        self._live: dict[str, LiveRoom] = {}
        self._loaded_at: dict[str, float] = {}
        self._kept_until: dict[str, float] = {}
        self._loading = asyncio.Lock()
        self._due_work = DueWork()
        self._loops: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self._scan()
        self._loops = [asyncio.create_task(self._keep_ticking()), asyncio.create_task(self._keep_house())]

    def release_watchers(self) -> None:
        """End every long poll, so that the server can stop without waiting for them."""
        self.stopping = True
        for room in self._live.values():
            room.audience.wake_all()

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._loops, return_exceptions=True)
        await self._due_work.stop()

    async def create(self, new_room: Callable[[], Room]) -> LiveRoom:
        """Store a new room. A game at home starts at once."""
        while True:
            room, now = new_room(), time.time()
            change, keep = Change(room), self.timing.keep_class
            if room.kind == "home":
                context = Context(now, self.timing, Presence(now))
                change = await asyncio.to_thread(matches.start, Snapshot.of(room), context)
                keep = self.timing.keep_home
            try:
                await self.storage.create(room.code, now + keep, records.writes(records.parts(change), {}))
            except Conflict:
                continue
            return await self.find(room.code)

    async def find(self, typed: str) -> LiveRoom:
        code = typed if typed in self._live else read_code(typed)
        if code not in self._live:
            async with self._loading:
                if code not in self._live:
                    await self._load(code)
        return self._live[code]

    async def enter(self, code: str, token: str) -> tuple[LiveRoom, str]:
        """The room, and the device to which the token belongs."""
        room, device = await self.find(code), device_of(token)
        room.current().caller(device)
        room.presence.see(device, time.time())
        return room, device

    async def join(self, code: str, name: str, request_id: str | None) -> tuple[str, str]:
        """Let a pupil in, and give their token and the name by which they will be shown."""
        return await self._admit(
            code, request_id, lambda device, snapshot, context: members.join(snapshot, device, name, context)
        )

    async def take_over(self, code: str, seat_code: str, request_id: str | None) -> tuple[str, str]:
        return await self._admit(
            code, request_id, lambda device, snapshot, _: members.take_over(snapshot, device, seat_code)
        )

    async def act(self, room: LiveRoom, device: str, action_id: str, action: Action) -> None:
        await room.change(
            lambda snapshot, context: dispatch.decide(snapshot, device, action_id, action, context),
            slow=dispatch.is_slow(room.snapshot, action),
        )

    async def close(self, room: LiveRoom, device: str) -> None:
        if not room.current().caller(device).host:
            raise NotAllowed("room.teacher_only")
        await self._delete(room.code)

    async def _admit(
        self, code: str, request_id: str | None, admit: Callable[[str, Snapshot, Context], Change]
    ) -> tuple[str, str]:
        room = await self.find(code)
        token = token_for(room.snapshot.room.secret, request_id)
        device = device_of(token)
        room.presence.see(device, time.time())
        await room.change(partial(admit, device))
        return token, room.snapshot.register.names[room.snapshot.caller(device).players[0]]

    async def _load(self, code: str) -> None:
        rows = await self.storage.load(code)
        if not rows:
            raise NoSuchRoom("room.not_found")
        room = self._live[code] = LiveRoom(rows, self.storage, self.timing, self._due_work.follow)
        self._loaded_at[code] = time.time()
        self._due_work.follow(room, Change(room.snapshot.room, dict(room.snapshot.tables)))

    async def _delete(self, code: str) -> None:
        async with self._loading:
            await self.storage.delete(code)
            self._unload(code)

    def _unload(self, code: str) -> None:
        if room := self._live.pop(code, None):
            room.close()
            self._due_work.forget(code)
            del self._loaded_at[code]
            self._kept_until.pop(code, None)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(self.timing.tick)
            for room in self._live.values():
                try:
                    if room.audience:
                        room.tick()
                except Exception:
                    log.exception("A room could not be brought up to date")

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(self.timing.tick * TICKS_BETWEEN_SCANS)
            try:
                for room in list(self._live.values()):
                    await self._look_after(room, time.time())
                await self._scan()
            except Exception:
                log.exception("Housekeeping failed, and will be tried again")

    async def _scan(self) -> None:
        now = time.time()
        for code in await self.storage.expired(now):
            await self._delete(code)
        for code in await self.storage.due(now + self.timing.tick * TICKS_BETWEEN_SCANS):
            try:
                await self.find(code)
            except Exception:
                log.exception("A room with work due could not be loaded")

    async def _look_after(self, room: LiveRoom, now: float) -> None:
        """Put off the room's deletion if it has been used, and let go of it if it has not."""
        seen = room.presence.last_seen(now)
        if room.snapshot.room.kind == "class":
            used, keep = seen, self.timing.keep_class
        else:
            used = room.changed_at
            keep = self.timing.keep_finished_home if room.snapshot.finished else self.timing.keep_home
        # Writing a little ahead saves a write for every visit.
        slack = min(60, keep / 10)
        if used is not None and not 0 <= self._kept_until.get(room.code, 0) - (used + keep) <= slack + 1:
            await self.storage.keep_until(room.code, used + keep + slack)
            self._kept_until[room.code] = used + keep + slack
        last_use = max(room.presence.last_seen(time.time()) or 0, self._loaded_at.get(room.code, now))
        if room.closed or (now - last_use > IDLE_IN_MEMORY and not self._due_work.busy_with(room.code)):
            self._unload(room.code)
