"""A limit on how deeply the JSON of a request or a message may be nested."""

import re
from typing import Any

from litestar import Request
from litestar.exceptions import InternalServerException

from deckdice.rooms.model.errors import BadInput

DEEPEST = 32
STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([\[\]{}])', re.DOTALL)


def require_shallow(json: str | bytes) -> None:
    data = json.encode() if isinstance(json, str) else json
    if data.count(b"{") + data.count(b"[") <= DEEPEST:
        return
    depth = 0
    for bracket in STRINGS_AND_BRACKETS.findall(data):
        if bracket:
            depth += 1 if bracket in b"[{" else -1
            if depth > DEEPEST:
                raise BadInput("limit.nesting", deepest=DEEPEST)


class ShallowRequest(Request[Any, Any, Any]):
    async def body(self) -> bytes:
        body = await self.unchecked_body()
        require_shallow(body)
        return body

    async def unchecked_body(self) -> bytes:
        """For one too large to look through on the event loop."""
        try:
            return await super().body()
        except InternalServerException:
            # Litestar's way of saying that the client hung up part-way, which is no fault of ours to log.
            raise BadInput("http.cut_short") from None
