"""Whether any other device has got through to this server, which a firewall may be preventing."""

import sys
from typing import Literal

from litestar import get
from litestar.params import FromPath
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Struct

from deckdice.rooms.runtime.queues import ADDRESSES
from deckdice.web.adapters import own_addresses
from deckdice.web.addresses import is_loopback
from deckdice.web.api import BEARER, REFUSALS, AnyRequest, enter

System = Literal["windows", "macos", "linux"]
SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}


class Reach(Struct, frozen=True):
    reached: bool  # by a device other than the server's own computer
    system: System  # the server's, for advice about its firewall


class Arrivals:
    """Remembers only which of the server's own addresses have been reached, and nothing about by whom."""

    def __init__(self) -> None:
        self._reached_at: set[str] = set()

    def watching(self, app: ASGIApp) -> ASGIApp:
        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            if (client := scope["client"]) and (server := scope["server"]):
                self.note(client[0], server[0])
            await app(scope, receive, send)

        return watched

    def note(self, client: str, server: str) -> None:
        # A computer that calls its own network address does so from that address.
        if client != server and server not in self._reached_at and not is_loopback(_plain(client)):
            self._reached_at.add(server)

    def on_this_network(self) -> bool:
        """A phone that got through at home says nothing about the school's network."""
        addresses = [_plain(address) for address in self._reached_at.copy()]
        # Through a proxy, or over IPv6, there is no telling networks apart.
        if any(is_loopback(address) or ":" in address for address in addresses):
            return True
        return bool(addresses) and not set(addresses).isdisjoint(own_addresses())


def _plain(address: str) -> str:
    return address.removeprefix("::ffff:")


@get(
    "/api/rooms/{code:str}/reach",
    summary="Whether any other device has reached the server",
    security=BEARER,
    responses=REFUSALS,
)
async def reach(request: AnyRequest, code: FromPath[str]) -> Reach:
    room, _ = await enter(request, code)
    reached = await ADDRESSES.run(room.code, request.app.state.arrivals.on_this_network)
    return Reach(reached, SYSTEMS.get(sys.platform, "linux"))
