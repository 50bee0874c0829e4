"""Every room on this server: what the web edge calls."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from deckdice.rooms.model.actions import Action
from deckdice.rooms.model.codes import device_of, token_for
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.errors import NotAllowed, TooMany
from deckdice.rooms.model.parts import Change, Room
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import dispatch, matches, members
from deckdice.rooms.runtime import records
from deckdice.rooms.runtime.counters import COUNTERS
from deckdice.rooms.runtime.directory import Directory
from deckdice.rooms.runtime.housekeeping import Housekeeping
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.long_work import for_action
from deckdice.rooms.runtime.queues import FIRST_DEALS
from deckdice.storage.interface import Conflict, Storage, Unavailable
from deckdice.wording.messages import Refusal

MOST_ROOMS = 50_000
HOME_SHARE = 0.8  # of those; the rest are kept for classes


class Rooms:
    def __init__(self, storage: Storage, timing: Timing, most_rooms: int = MOST_ROOMS) -> None:
        self.storage, self.timing, self._most_rooms = storage, timing, most_rooms
        self.directory = Directory(storage, timing)
        self.housekeeping = Housekeeping(self.directory)
        # For a room with a roster. An action is answered only after this, so a retry makes up for a crash.
        self.write_up: Callable[[LiveRoom, str, Action], Awaitable[None]] | None = None

    async def start(self) -> None:
        await self.housekeeping.start()

    async def stop(self) -> None:
        await self.housekeeping.stop()
        await self.directory.stop()

    async def create(self, new_room: Callable[[], Room], address: str) -> str:
        """Store a new room, and give its code. A game at home starts at once."""
        while True:
            room, now = new_room(), self.directory.clock.now()
            change, keep = Change(room), self.timing.keep_class
            self._require_space(room)
            if room.kind == "home":
                context = Context(now, self.timing, Presence(now))
                change = await FIRST_DEALS.run(address, matches.start, Snapshot.of(room), context)
                keep = self.timing.keep_home
                self._require_space(room)  # again, since a crowd may have been dealt for meanwhile
            self.housekeeping.rooms_stored += 1
            try:
                await self.storage.create(
                    room.code, time.time() + keep, records.writes(records.parts(change), {})
                )
                return room.code
            except Conflict:
                self.housekeeping.rooms_stored -= 1

    def _require_space(self, room: Room) -> None:
        most = max(1, int(self._most_rooms * HOME_SHARE)) if room.kind == "home" else self._most_rooms
        if self.housekeeping.rooms_stored >= most:
            raise TooMany("limit.rooms")

    async def enter(self, code: str, token: str) -> tuple[LiveRoom, str]:
        """The room, and the device to which the token belongs."""
        room, device = await self.directory.find(code), device_of(token)
        room.current().caller(device)
        room.presence.see(device, room.clock.now())
        await room.wait_at_home()
        return room, device

    async def join(
        self, code: str, name: str, request_id: str | None, class_code: str = ""
    ) -> tuple[str, str]:
        """Let a pupil in, and give their token and the name by which they will be shown."""
        return await self.admit(
            code,
            request_id,
            lambda device, snapshot, context: members.join(snapshot, device, name, context, class_code),
        )

    async def take_over(self, code: str, seat_code: str, request_id: str | None) -> tuple[str, str]:
        return await self.admit(
            code, request_id, lambda device, snapshot, _: members.take_over(snapshot, device, seat_code)
        )

    async def act(self, room: LiveRoom, device: str, action_id: str, action: Action) -> bool:
        """Whether it changed anything. A shared room must have caught up first, as it has in `enter`."""
        try:
            changed = await room.change(
                partial(dispatch.decide, device, action_id, action), partial(for_action, device, action)
            )
        except (Refusal, Unavailable):
            raise
        except Exception:
            if await room.set_damage_aside(room.snapshot.caller(device).table):
                raise Refusal("room.table_damaged") from None
            raise
        COUNTERS.actions += changed
        if self.write_up and room.snapshot.room.roster:
            await self.write_up(room, device, action)
        return changed

    async def close(self, room: LiveRoom, device: str) -> None:
        if not room.current().caller(device).host:
            raise NotAllowed("room.teacher_only")
        await self.delete(room)

    async def delete(self, room: LiveRoom) -> None:
        await self.storage.delete(room.code)
        self.housekeeping.rooms_stored -= 1
        await self.directory.forget(room.code)

    async def admit(
        self, code: str, request_id: str | None, let_in: Callable[[str, Snapshot, Context], Change]
    ) -> tuple[str, str]:
        room = await self.directory.find(code)
        token = token_for(room.snapshot.room.secret, request_id)
        device = device_of(token)
        await room.change(partial(let_in, device))
        # Only now, or requests that were refused would count as devices and keep the room from expiring.
        room.presence.see(device, room.clock.now())
        return token, room.snapshot.register.names[room.snapshot.caller(device).players[0]]
