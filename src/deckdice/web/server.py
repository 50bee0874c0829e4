"""Running the application on a socket and a database."""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import uvicorn
from prometheus_client import CollectorRegistry

from deckdice.rooms.rules.rude import is_rude
from deckdice.rooms.runtime.service import Rooms
from deckdice.storage import storage_at
from deckdice.web import addresses, logs, metrics, pages
from deckdice.web.app import serving_app
from deckdice.web.bodies import LARGEST_BODY
from deckdice.web.headers import with_headers
from deckdice.web.open_files import make_room_for
from deckdice.web.polling import Polling
from deckdice.web.settings import Settings
from deckdice.web.uvicorn_internals import Server, guarded_http
from deckdice.web.uvicorn_sockets import DirectSocket
from deckdice.wording.catalogue import catalogue, english
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Refusal

BACKLOG = 2048
# A tablet that drops off the Wi-Fi says no goodbye, so only an unanswered ping shows that it has gone.
PING_INTERVAL, PING_TIMEOUT = 10.0, 5.0
# The database's thread needs the interpreter's lock several times a batch, and would wait 5 ms for each.
SWITCH_INTERVAL = 0.0005


def serve(settings: Settings, ready: Callable[[int], None]) -> None:
    """Serve until stopped, calling `ready` with the port. Raises a `Refusal` if the server cannot start."""
    logs.set_up()
    run(settings, ready)


def run(
    settings: Settings,
    ready: Callable[[int], None],
    spare_ports: Sequence[int] = (),
    until: Callable[[Rooms], Awaitable[None]] | None = None,
) -> None:
    """`serve`, on any thread and with the caller's own log.

    `spare_ports` are tried in turn if the port is taken. The server stops when `until` ends.
    """
    if not pages.is_built():
        raise Refusal("serve.not_built")
    if settings.public_url and not addresses.is_public_url(settings.public_url):
        raise Refusal("serve.bad_public_url")
    _load_ahead()
    sys.setswitchinterval(SWITCH_INTERVAL)
    limits, registry = settings.limits, CollectorRegistry()
    rooms = Rooms(storage_at(settings.database), settings.timing, limits.rooms)
    app = serving_app(rooms, settings, registry)
    config = uvicorn.Config(
        app.state.arrivals.watching(with_headers(Polling(rooms, app.state.access, app))),
        http=guarded_http(make_room_for(limits.connections)),
        ws=DirectSocket,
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
        ws_ping_timeout=PING_TIMEOUT,
        ws_per_message_deflate=False,
    )
    with _listen_on_any(settings.host, [settings.port, *spare_ports]) as listener:
        server = Server(config, rooms, settings, lambda: ready(listener.getsockname()[1]))
        metrics.watch(registry, rooms, server.connections)
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
            if until:
                watching = runner.get_loop().create_task(_stop_after(until(rooms), server))
            runner.run(server.serve([listener]))
            if until and watching.done():
                watching.result()


async def _stop_after(watching: Awaitable[None], server: Server) -> None:
    try:
        await watching
    finally:
        server.should_exit = True


def _load_ahead() -> None:
    """What would otherwise be loaded on first use, and hold up a lesson's first results."""
    catalogue(ENGLISH).parse_all()
    is_rude(english("name.player", number=1))


def _listen_on_any(host: str, ports: Sequence[int]) -> socket.socket:
    for port in ports[:-1]:
        # Whatever the reason: Windows sets whole ranges aside for Hyper-V, and calls them forbidden.
        with suppress(Refusal):
            if not _is_taken_on_ipv6(port):
                return _listen(host, port)
    return _listen(host, ports[-1])


def _is_taken_on_ipv6(port: int) -> bool:
    """Browsers look for localhost there first, and would open the other program."""
    try:
        for host in ("::1", "::"):
            with socket.socket(socket.AF_INET6) as trial:
                trial.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
                trial.bind((host, port))
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False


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
