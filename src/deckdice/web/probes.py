"""What the connection-check page tries, to find out what a network lets through. No token is needed."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import get, websocket
from litestar.params import QueryParameter
from msgspec import Struct

from deckdice.web.api import LONGEST_POLL, REFUSALS, AnyRequest
from deckdice.web.sockets import GONE, AnySocket, receive

ECHO_SECONDS = 10
MOST_ECHOES = 20
LONGEST_ECHO = 256


class Checked(Struct, frozen=True):
    wait: int


@get("/api/check", summary="A reply that is held back, as a long poll's is", responses={400: REFUSALS[400]})
async def check(
    request: AnyRequest,
    wait: Annotated[int, QueryParameter(ge=0, le=LONGEST_POLL, description="Seconds to wait")] = 0,
) -> Checked:
    await asyncio.wait([request.scope["state"]["ending"]], timeout=wait)
    return Checked(wait)


@websocket("/api/check/socket")
async def check_socket(socket: AnySocket) -> None:
    with suppress(*GONE):
        await socket.accept()
        with suppress(TimeoutError):
            async with asyncio.timeout(ECHO_SECONDS):
                for _ in range(MOST_ECHOES):
                    text = await receive(socket)
                    if not isinstance(text, str) or len(text) > LONGEST_ECHO:
                        break
                    await socket.send_text(text)
        await socket.close()
