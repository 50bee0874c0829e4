"""What the window says while the server runs."""

from msgspec import Struct

from deckdice.desktop.language import words
from deckdice.web import addresses
from deckdice.web.settings import Settings


class Status(Struct, frozen=True):
    advice: str
    url: str | None  # for other devices
    footnote: str


def status_of(settings: Settings, port: int, awake: bool) -> Status:
    hosts = addresses.network_hosts(settings.host)
    url = settings.public_url or (addresses.origin(hosts[0], port) if hosts else None)
    if url:
        advice = words().say("desktop.others")
    elif settings.host in addresses.EVERYWHERE:
        advice = words().say("desktop.no_network")
    else:
        advice = words().say("desktop.only_here", host=settings.host)
    here = words().say(
        "desktop.here", address=addresses.origin_here(settings.host, port).removeprefix("http://")
    )
    return Status(advice, url, f"{here}\n{words().say('desktop.awake' if awake else 'desktop.keep_open')}")
