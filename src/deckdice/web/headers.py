"""The headers on every reply."""

import re

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
NO_SNIFFING, NO_REFERRER = (b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")
PLAIN_HOST = re.compile(rb"[\w.-]+(:\d+)?")


def with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                message["headers"] = headers = [*message["headers"], NO_SNIFFING]
                if b"cache-control" not in given:
                    headers.append((b"cache-control", b"no-store"))
                # Browsers take these from the page alone.
                if given.get(b"content-type", b"").startswith(b"text/html"):
                    headers += [NO_REFERRER, (b"content-security-policy", _policy(scope))]
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == ScopeType.HTTP else send)

    return guarded


def _policy(scope: Scope) -> bytes:
    # Before 15.4, Safari does not count a page's own WebSocket as 'self'.
    host = next((value for name, value in scope["headers"] if name == b"host"), b"")
    return b"%b ws://%b wss://%b" % (POLICY, host, host) if PLAIN_HOST.fullmatch(host) else POLICY
