"""Ports for programs that cannot pick their own."""

import socket
from contextlib import suppress
from random import SystemRandom


def spare_port():
    """From below the range that the system hands out, so that no client takes it in the meantime."""
    while True:
        port = SystemRandom().randrange(15_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
