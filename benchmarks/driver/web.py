"""HTTP and WebSocket clients for loopback. General ones would cost more CPU than the server under test."""

import asyncio
import gzip
from collections.abc import Callable
from typing import Any

import httptools
import msgspec
import picows

from driver.failure import Failure

HOST = "127.0.0.1"
GZIP = b"\x1f\x8b"
# What a browser sends with every request, since the server has to read it all.
BROWSER = {
    "User-Agent": "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Safari/537.36",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
}


class _Connection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._body: list[bytes] = []
        self._reply: asyncio.Future[tuple[int, bytes]] | None = None

    def ask(self, request: bytes) -> asyncio.Future[tuple[int, bytes]]:
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._reply

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body.append(body)

    def on_message_complete(self) -> None:
        body, self._body = b"".join(self._body), []
        if self._reply and not self._reply.done():
            self._reply.set_result((self._parser.get_status_code(), body))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(ConnectionResetError("The server closed the connection"))


class Http:
    """One device's connections. As in a browser, they are kept alive, and cancelling a request closes one."""

    def __init__(self, port: int, token: str | None = None, host_name: str = HOST) -> None:
        self._port = port
        self._idle: list[_Connection] = []
        self.bytes_received = 0  # of bodies, as they were sent
        headers = {
            "Host": f"{host_name}:{port}",
            "Accept": "*/*",
            "Content-Type": "application/json",
            **BROWSER,
        }
        if token:
            headers["Authorization"] = f"Bearer {token}"
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in headers.items())

    async def request(self, method: str, path: str, body: bytes = b"") -> bytes:
        length = f"Content-Length: {len(body)}\r\n" if body else ""
        status, reply = await self._ask(
            f"{method} {path} HTTP/1.1\r\n{self._headers}{length}\r\n".encode() + body
        )
        if status >= 300:
            raise Failure(f"{method} {path} got {status}: {reply[:300]!r}")
        self.bytes_received += len(reply)
        return gzip.decompress(reply) if reply.startswith(GZIP) else reply

    async def post(self, path: str, body: object) -> Any:
        return msgspec.json.decode(await self.request("POST", path, msgspec.json.encode(body)))

    def close(self) -> None:
        while self._idle:
            self._idle.pop().transport.close()

    async def _ask(self, request: bytes) -> tuple[int, bytes]:
        while self._idle:
            connection = self._idle.pop()
            if not connection.transport.is_closing():
                try:
                    return await self._ask_on(connection, request)
                except ConnectionResetError:
                    continue  # The server let it go just as it was reused. A browser tries again too.
        _, connection = await asyncio.get_running_loop().create_connection(_Connection, HOST, self._port)
        return await self._ask_on(connection, request)

    async def _ask_on(self, connection: _Connection, request: bytes) -> tuple[int, bytes]:
        try:
            reply = await connection.ask(request)
        except BaseException:
            connection.transport.close()
            raise
        self._idle.append(connection)
        return reply


class Socket(picows.WSListener):
    """A WebSocket of text messages. The library answers the server's pings."""

    _transport: picows.WSTransport

    def __init__(self, hear: Callable[[bytes], None], fail: Callable[[Exception], None]) -> None:
        self._hear, self._fail = hear, fail
        self._start = b""
        self._closed = False

    async def open(self, port: int, path: str) -> None:
        url = f"ws://{HOST}:{port}{path}"
        await picows.ws_connect(lambda: self, url, extra_headers=BROWSER, websocket_handshake_timeout=60)

    def send(self, message: bytes) -> None:
        self._transport.send(picows.WSMsgType.TEXT, message)

    def close(self) -> None:
        if not self._closed and hasattr(self, "_transport"):
            self._closed = True
            self._transport.send_close(picows.WSCloseCode.GOING_AWAY)
            self._transport.disconnect()

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        if frame.msg_type == picows.WSMsgType.CLOSE:
            transport.disconnect()
        elif frame.msg_type in (picows.WSMsgType.TEXT, picows.WSMsgType.CONTINUATION) and not self._closed:
            self._start += frame.get_payload_as_bytes()
            if frame.fin:
                message, self._start = self._start, b""
                try:
                    self._hear(message)
                except Exception as error:
                    self._fail(error)

    def on_ws_disconnected(self, transport: picows.WSTransport) -> None:
        if not self._closed:
            self._closed = True
            self._fail(Failure("The server closed a socket"))
