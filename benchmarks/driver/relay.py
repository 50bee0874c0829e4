"""Counting the bytes between a browser and the server, whatever they are for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from driver.web import HOST


class Relay:
    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self._writers: list[asyncio.StreamWriter] = []
        self.bytes = {"down": 0, "up": 0}

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[int]:
        async with await asyncio.start_server(self._carry, HOST, 0) as listener:
            try:
                yield listener.sockets[0].getsockname()[1]
            finally:
                for writer in self._writers:
                    writer.close()

    async def _carry(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection(HOST, self._server_port)
        self._writers += [to_browser, to_server]
        await asyncio.gather(
            self._copy(from_browser, to_server, "up"), self._copy(from_server, to_browser, "down")
        )

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: str) -> None:
        with suppress(ConnectionError):
            while (data := await reader.read(65536)) and not writer.is_closing():
                self.bytes[way] += len(data)
                writer.write(data)
                await writer.drain()
        writer.close()
