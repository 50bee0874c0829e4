"""Accepting connections on Windows.

There, asyncio's own server closes the listening socket for good if one device hangs up while it is being
accepted (https://github.com/python/cpython/issues/93821). Windows' other event loop is no way out, since it
fails at 512 sockets, which is three large classes.
"""

import asyncio
import logging
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable

from deckdice.web.logs import is_hang_up

log = logging.getLogger(__name__)

REST = 0.1  # seconds, for a system that is short of sockets or memory


def loop_drops_listeners() -> bool:
    return isinstance(asyncio.get_running_loop(), BaseProactorEventLoop)


async def keep_accepting(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    """Until it is cancelled."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)

    async def take_up(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(new_protocol, connection)
        except Exception:
            connection.close()
            log.exception("A connection could not be set up")

    async with asyncio.TaskGroup() as arrivals:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError as error:
                if not is_hang_up(error):
                    log.warning("A connection could not be accepted: %s", error.strerror)
                    await asyncio.sleep(REST)
            else:
                arrivals.create_task(take_up(connection))
