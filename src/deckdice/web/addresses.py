"""The addresses at which other devices can reach this server."""

import re
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from deckdice.web.adapters import own_addresses
from deckdice.web.bodies import Address, Invitation

EVERYWHERE = ("0.0.0.0", "::", "")


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_hosts(listening_on: str) -> list[str]:
    if listening_on in EVERYWHERE:
        return own_addresses()
    return [] if is_loopback(listening_on) else [listening_on]


def origin(host: str, port: int | None) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port in (80, None) else f':{port}'}"


def origin_here(listening_on: str, port: int) -> str:
    """A browser keeps its games by address, and localhost stays the same on every network."""
    return origin("localhost" if listening_on in (*EVERYWHERE, "127.0.0.1") else listening_on, port)


def reachable_at(base_url: str, listening_on: str) -> list[str]:
    """The address that the teacher used serves the class too, unless it means "this computer"."""
    used = urlsplit(base_url)
    bases = [base_url.rstrip("/")]
    if is_loopback(used.hostname or "localhost"):
        bases = [origin(host, used.port) for host in network_hosts(listening_on)]
    elif re.fullmatch(r"http://[\d.:]+", bases[0]) and used.hostname in (own := network_hosts(listening_on)):
        # The class may be on another of this computer's networks, such as its hotspot.
        bases += [origin(host, used.port) for host in own if host != used.hostname]
    return bases


def invitation(code: str, bases: list[str]) -> Invitation:
    return Invitation(tuple(link(base, f"join/{code}") for base in bases))


def links(base: str, routes: list[str]) -> list[Address]:
    return [link(base, route) for route in routes]


def is_public_url(url: str) -> bool:
    return re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url) is not None


@lru_cache(maxsize=1024)  # a QR code takes milliseconds, and teachers' screens keep asking
def link(base: str, route: str) -> Address:
    url = f"{base}/#/{route}"
    qr = segno.make_qr(url, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)
    return Address(base.removeprefix("http://"), url, qr)
