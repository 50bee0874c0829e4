"""Views and actions over HTTP, which `api.py` describes.

A move makes five of these requests, so they are plain ASGI: the framework would treble their cost.
"""

import gzip
import re
from typing import Any
from urllib.parse import unquote

import msgspec
from litestar.exceptions import HTTPException, ValidationException
from litestar.types import ASGIApp, Receive, Scope, Send

from deckdice.protocol.bodies import ActionRequest
from deckdice.protocol.requests import next_view
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.service import Rooms
from deckdice.web.access import Access
from deckdice.web.api import LONGEST_POLL, token_in
from deckdice.web.bodies import LARGEST_BODY
from deckdice.web.nesting import require_shallow
from deckdice.web.refusals import explain
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Refusal

ROUTE = re.compile(r"/+api/+rooms/+([^/]+)/+(view|actions)/*")  # Litestar forgives extra slashes too
METHODS = {"view": "GET", "actions": "POST"}
WORTH_COMPRESSING = 4000  # bytes: a teacher's view, or a whole class at one table

Headers = list[tuple[bytes, bytes]]
Reply = tuple[int, bytes, Headers]

_read_request = msgspec.json.Decoder(ActionRequest).decode


class Polling:
    def __init__(self, rooms: Rooms, access: Access, other_routes: ASGIApp) -> None:
        self._rooms, self._access, self._other_routes = rooms, access, other_routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = ROUTE.fullmatch(scope["path"])
        if not route or scope.get("method") != METHODS[route[2]]:
            return await self._other_routes(scope, receive, send)
        given = dict(scope["headers"])
        token = token_in(given.get(b"authorization", b"").decode("latin-1"))
        try:
            if route[2] == "view":
                status, body, headers = await self._view(scope, route[1], token)
            else:
                status, body, headers = await self._act(scope, route[1], token, await _body(receive))
        except Exception as error:
            status, reason = explain(error)
            body, headers = (
                encode_reply({"error": reason}),
                [(b"www-authenticate", b"Bearer")] * (status == 401),
            )
        if len(body) > WORTH_COMPRESSING and b"gzip" in given.get(b"accept-encoding", b""):
            body = gzip.compress(body, 1, mtime=0)
            headers.append((b"content-encoding", b"gzip"))
        headers += [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body, "more_body": False})
        return None

    async def _view(self, scope: Scope, code: str, token: str) -> Reply:
        after, wait = _query(scope["query_string"].decode("latin-1"))
        room, device = await self._access.enter(scope, code, token)
        if after is None:
            return _timed(room, room.view(device).json)
        # A pupil who has closed the page should not count as present until the poll runs out.
        return _timed(room, (await next_view(room, device, after, wait, scope["state"]["ending"])).json)

    async def _act(self, scope: Scope, code: str, token: str, body: bytes) -> Reply:
        require_shallow(body)
        request = _read_request(body)
        room, device = await self._access.enter(scope, code, token)
        try:
            await self._rooms.act(room, device, str(request.id), request.action)
        except Refusal as refusal:
            status, reason = explain(refusal)
            return status, encode_reply({"error": reason, "view": msgspec.Raw(room.view(device).json)}), []
        view = room.view(device)
        room.watchers.tell()
        return _timed(room, view.json)


def _timed(room: LiveRoom, view: bytes) -> Reply:
    # The time travels beside the view, not in it, so that an unchanged view stays the same.
    return 200, view, [(b"server-time", b"%.3f" % room.clock.now())]


def _query(text: str) -> tuple[str | None, int]:
    given = dict(pair.partition("=")[::2] for pair in text.split("&"))
    after, wait = given.get("after"), given.get("wait", str(LONGEST_POLL))
    if not (len(wait) <= 2 and wait.isdecimal() and int(wait) <= LONGEST_POLL):
        raise ValidationException(f"wait: Expected a whole number from 0 to {LONGEST_POLL}")
    return after and unquote(after), int(wait)


async def _body(receive: Receive) -> bytes:
    body, more = b"", True
    while more:
        event: Any = await receive()
        if event["type"] != "http.request":
            raise BadInput("http.cut_short")
        body, more = body + event["body"], event["more_body"]
        if len(body) > LARGEST_BODY:
            raise HTTPException(status_code=413)
    return body
