"""The headers on every reply."""

import re

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
FIXED = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
PLAIN_HOST = re.compile(rb"[\w.-]+(:\d+)?")


def with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *FIXED, (b"content-security-policy", _policy(scope))]
                if not any(name == b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == ScopeType.HTTP else send)

    return guarded


def _policy(scope: Scope) -> bytes:
    # Before 15.4, Safari does not count a page's own WebSocket as 'self'.
    host = next((value for name, value in scope["headers"] if name == b"host"), b"")
    return b"%b ws://%b wss://%b" % (POLICY, host, host) if PLAIN_HOST.fullmatch(host) else POLICY
