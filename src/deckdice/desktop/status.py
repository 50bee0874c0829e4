"""What the window says while the server runs."""

from msgspec import Struct

from deckdice.web import addresses
from deckdice.web.settings import Settings
from deckdice.wording.catalogue import english


class Status(Struct, frozen=True):
    advice: str
    url: str | None  # for other devices
    footnote: str


def status_of(settings: Settings, port: int, awake: bool) -> Status:
    hosts = addresses.network_hosts(settings.host)
    url = settings.public_url or (addresses.origin(hosts[0], port) if hosts else None)
    if url:
        advice = english("desktop.others")
    elif settings.host in addresses.EVERYWHERE:
        advice = english("desktop.no_network")
    else:
        advice = english("desktop.only_here", host=settings.host)
    here = english("desktop.here", address=addresses.origin_here(settings.host, port).removeprefix("http://"))
    return Status(advice, url, f"{here}\n{english('desktop.awake' if awake else 'desktop.keep_open')}")
