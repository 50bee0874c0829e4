"""Devices on WebSockets."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


@contextmanager
def socket_of(device, hello=None, **options):
    address = f"{device.url.replace('http', 'ws', 1)}/api/rooms/{device.code}/socket"
    with connect(address, proxy=None, max_queue=None, **options) as socket:
        socket.send(json.dumps({"token": device.token} | (hello or {})))
        yield socket


def hear(socket, key):
    while key not in (message := json.loads(socket.recv(20))):
        pass
    return message


def see(socket, wanted):
    """The first view pushed that is as `wanted`."""
    while not wanted(view := hear(socket, "view")["view"]):
        pass
    return view
