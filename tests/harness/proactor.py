"""A stand-in for Windows: asyncio's own proactor event loop, over a selector in place of completion ports."""

import selectors
from asyncio.proactor_events import BaseProactorEventLoop
from selectors import EVENT_READ, EVENT_WRITE


class Proactor:
    """Like `IocpProactor`. While `failures` lasts, each connection is lost with the next of them."""

    def __init__(self, failures):
        self._failures, self._waiting = failures, []

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            if self._failures:
                connection.close()
                raise self._failures.pop(0)
            return connection, address

        return self._when(listener, EVENT_READ, finish)

    def recv(self, connection, size):
        return self._when(connection, EVENT_READ, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when(connection, EVENT_READ, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        return self._when(connection, EVENT_WRITE, lambda: connection.sendall(data))

    def select(self, timeout):
        self._waiting = [each for each in self._waiting if not each[2].done() and each[0].fileno() >= 0]
        wanted = {}
        for connection, event, *_ in self._waiting:
            wanted[connection] = wanted.get(connection, 0) | event
        with selectors.DefaultSelector() as selector:
            for connection, events in wanted.items():
                selector.register(connection, events)
            ready = {key.fileobj: events for key, events in selector.select(timeout)}
        for connection, event, future, finish in self._waiting:
            if ready.get(connection, 0) & event:
                try:
                    future.set_result(finish())
                except OSError as error:
                    future.set_exception(error)
        return []

    def close(self):
        self._waiting.clear()

    def _stop_serving(self, listener):
        self._waiting = [each for each in self._waiting if each[0] is not listener]

    def _when(self, connection, event, finish):
        self._waiting.append((connection, event, self._loop.create_future(), finish))
        return self._waiting[-1][2]


def proactor_loop(failures):
    loop = BaseProactorEventLoop(Proactor(failures))
    loop.call_soon(loop._loop_self_reading)
    return loop


def netname_deleted():
    """What Windows raises for a connection that was reset before it was accepted."""
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = 64
    return error
