"""Running the application on a socket and a database."""

import asyncio
import errno
import socket
from collections.abc import Callable
from importlib import import_module

import uvicorn
from prometheus_client import CollectorRegistry

from deckdice.messages import Refusal, say
from deckdice.rooms.rude import is_rude
from deckdice.rooms.service import Rooms
from deckdice.storage import storage_at
from deckdice.web import addresses, logs, metrics, pages
from deckdice.web.app import serving_app
from deckdice.web.bodies import LARGEST_BODY
from deckdice.web.connections import Sweeper, guarded_http, make_room_for
from deckdice.web.headers import with_headers
from deckdice.web.memory import Memory
from deckdice.web.settings import Settings
from deckdice.web.wire import Wire

BACKLOG = 2048
# A tablet that drops off the Wi-Fi says no goodbye, so only an unanswered ping shows that it has gone.
PING_INTERVAL = 5.0
TICKS_BETWEEN_SWEEPS = 10  # of uvicorn's, which come ten to a second


class Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, rooms: Rooms, sweeper: Sweeper, ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._rooms, self._sweeper, self._ready = rooms, sweeper, ready
        self._memory = Memory()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._rooms.storage.open()
        await self._rooms.start()
        await super().startup(sockets)
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_BETWEEN_SWEEPS == 0:
            self._sweeper.sweep(self.server_state.connections)
            self._memory.follow(len(self.server_state.connections))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._rooms.release_watchers()
        await super().shutdown(sockets)
        await self._rooms.stop()
        await self._rooms.storage.close()


def serve(settings: Settings, ready: Callable[[int], None]) -> None:
    """Serve until stopped, calling `ready` with the port. Raises a `Refusal` if the server cannot start."""
    if not pages.is_built():
        raise Refusal("serve.not_built")
    if settings.public_url and not addresses.is_public_url(settings.public_url):
        raise Refusal("serve.bad_public_url")
    logs.set_up()
    _load_ahead()
    limits, registry = settings.limits, CollectorRegistry()
    rooms = Rooms(storage_at(settings.database), settings.timing, limits.rooms)
    config = uvicorn.Config(
        with_headers(serving_app(rooms, settings, registry)),
        http=guarded_http(make_room_for(limits.connections)),
        ws=Wire,
        forwarded_allow_ips=settings.trusted_proxies,
        log_config=None,
        lifespan="off",
        log_level="warning",
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=5,
        ws_max_size=LARGEST_BODY,
        ws_ping_interval=PING_INTERVAL,
        ws_ping_timeout=PING_INTERVAL,
        ws_per_message_deflate=False,
    )
    with _listen(settings.host, settings.port) as listener:
        server = Server(config, rooms, Sweeper(limits.patience), lambda: ready(listener.getsockname()[1]))
        metrics.watch(registry, rooms, server.server_state.connections)
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            runner.run(server.serve([listener]))


def _load_ahead() -> None:
    """What would otherwise be loaded on first use, and hold up a lesson's first results."""
    import_module("num2words")
    is_rude(say("name.player", number=1).message)


def _listen(host: str, port: int) -> socket.socket:
    try:
        if host == "0.0.0.0":
            # macOS and Windows would share the port with a program that has it on loopback alone, and the
            # browser would then open that program.
            socket.create_server(("127.0.0.1", port)).close()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Refusal("serve.port_taken", port=port, other=port % 65535 + 1) from None
        raise Refusal("serve.cannot_listen", host=host, port=port, detail=str(error)) from None
