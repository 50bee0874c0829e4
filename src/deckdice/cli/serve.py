"""`deckdice serve`."""

import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from deckdice.web.folders import data_folder
from deckdice.wording.catalogue import english, in_english
from deckdice.wording.messages import Refusal

if TYPE_CHECKING:
    from deckdice.web.settings import Settings

USUAL_PORT = 8000


def serve(
    host: Annotated[
        str, typer.Option(envvar="DECKDICE_HOST", help="Where to listen. 127.0.0.1 keeps other devices out.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="DECKDICE_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = USUAL_PORT,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="DECKDICE_DATABASE",
            help="An SQLite file, or postgresql://user:password@host/database.",
            show_default="in your data folder",
        ),
    ] = None,
    keep_hours: Annotated[
        float,
        typer.Option(
            envvar="DECKDICE_KEEP_HOURS",
            min=0.001,
            max=24 * 365,
            help="How long a class room is kept after its last device has left.",
        ),
    ] = 2,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="DECKDICE_PUBLIC_URL", help="The address in invitations, when behind a proxy."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="DECKDICE_TRUSTED_PROXIES",
            help="Addresses or networks, with commas between, whose X-Forwarded headers are believed.",
        ),
    ] = "127.0.0.1,::1",
    passphrase: Annotated[
        str | None,
        typer.Option(envvar="DECKDICE_PASSPHRASE", help="Needed to open a room or a game, but not to join."),
    ] = None,
    max_rooms: Annotated[
        int,
        typer.Option(
            envvar="DECKDICE_MAX_ROOMS", min=1, max=250_000, help="Class rooms and home games kept at once."
        ),
    ] = 50_000,
    max_connections: Annotated[
        int, typer.Option(envvar="DECKDICE_MAX_CONNECTIONS", min=1, help="Open at once on this server.")
    ] = 20_000,
    browser: Annotated[
        bool, typer.Option(envvar="DECKDICE_BROWSER", help="Open the games in this computer's browser.")
    ] = True,
) -> None:
    """Serve the games to this computer and to the local network."""
    from deckdice.web import server

    settings = settings_from(
        host, port, database, keep_hours, public_url, trusted_proxies, passphrase, max_rooms, max_connections
    )
    try:
        with suppress(KeyboardInterrupt):
            server.serve(settings, lambda bound: announce(host, bound, public_url, browser))
    except Refusal as refusal:
        typer.echo(in_english(refusal.reason), err=True)
        raise typer.Exit(1) from None


def settings_from(
    host: str,
    port: int,
    database: str | None,
    keep_hours: float,
    public_url: str | None,
    trusted_proxies: str,
    passphrase: str | None,
    max_rooms: int,
    max_connections: int,
) -> "Settings":
    from deckdice.rooms.model.context import HOUR, Timing
    from deckdice.web.settings import Limits, Settings

    database = database or str(data_folder() / "deckdice.sqlite3")
    timing, limits = Timing(keep_class=keep_hours * HOUR), Limits(max_rooms, max_connections)
    return Settings(host, port, database, timing, limits, public_url, trusted_proxies, passphrase)


def announce(host: str, port: int, public_url: str | None, browser: bool) -> None:
    from deckdice.web.addresses import network_hosts, origin, origin_here

    here = origin_here(host, port)
    typer.echo(english("serve.here", address=here))
    for other in network_hosts(host):
        typer.echo(english("serve.others", address=origin(other, port)))
    if public_url:
        typer.echo(english("serve.public", address=public_url))
    typer.echo(english("serve.stop"))
    if browser:
        open_browser(here)


def open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
