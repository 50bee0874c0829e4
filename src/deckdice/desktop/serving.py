"""The server, on a thread of its own because macOS wants the main one for the window."""

import asyncio
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from deckdice.web.settings import Settings

if TYPE_CHECKING:
    from deckdice.rooms.runtime.service import Rooms

LOOK_EVERY = 0.2  # seconds


class Serving(threading.Thread):
    def __init__(self, settings: Settings, ports: Sequence[int]) -> None:
        super().__init__(name="server")
        self._settings, self._ports = settings, ports
        self.stopping = threading.Event()
        self.port: int | None = None  # once it is ready
        self.in_lesson = False
        self.failure: BaseException | None = None

    def run(self) -> None:
        try:
            # It takes seconds to import on an old laptop, and the window should be up by then.
            from deckdice.web import server

            first, *spare = self._ports
            server.run(replace(self._settings, port=first), self._ready, spare, self._watch)
        except BaseException as error:
            self.failure = error

    def _ready(self, port: int) -> None:
        self.port = port

    async def _watch(self, rooms: "Rooms") -> None:
        # Stopped before it is ready, uvicorn would leave the database open.
        while not (self.port and self.stopping.is_set()):
            self.in_lesson = has_lesson(rooms)
            await asyncio.sleep(LOOK_EVERY)


def has_lesson(rooms: "Rooms") -> bool:
    for room in rooms.directory.live.values():
        now = room.clock.now()
        seen = room.presence.last_seen(now)
        if room.snapshot.room.kind == "class" and seen is not None and now - seen < rooms.timing.offline_wait:
            return True
    return False
