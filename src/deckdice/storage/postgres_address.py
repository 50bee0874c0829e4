"""Reading an address that was written for libpq, as hosts of PostgreSQL hand them out.

asyncpg knows only some of libpq's parameters. It sends the rest to the database as settings, which fails,
and it ignores their environment variables, which would quietly drop a protection.
"""

import os
import ssl
from typing import NamedTuple
from urllib.parse import quote, unquote

from deckdice.storage.interface import UnusableDatabase

# These change neither whom a node talks to nor how safely. It finds dead connections by its own timeouts.
TUNING = {
    "client_encoding",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_protocol_version",
    "sslcompression",
    "tcp_user_timeout",
}
# What asyncpg cannot do: each parameter's variable, and the values that demand nothing of it.
LACKING = {
    "channel_binding": ("PGCHANNELBINDING", {"disable", "prefer"}),
    "gssdelegation": ("PGGSSDELEGATION", {"0"}),
    "gssencmode": ("PGGSSENCMODE", {"disable", "prefer"}),
    "hostaddr": ("PGHOSTADDR", set()),
    "require_auth": ("PGREQUIREAUTH", set()),
    "requirepeer": ("PGREQUIREPEER", set()),
    "requiressl": ("PGREQUIRESSL", {"0"}),
    "sslcertmode": ("PGSSLCERTMODE", {"allow"}),
    "sslcrldir": ("PGSSLCRLDIR", set()),
    "sslsni": ("PGSSLSNI", {"1"}),
}


class Address(NamedTuple):
    url: str  # with only what asyncpg or the database understands
    connect_timeout: int | None


def read_address(url: str) -> Address:
    """Raises `UnusableDatabase` for a demand that cannot be met, and ValueError for nonsense."""
    place, _, query = url.partition("?")
    # Values stay as they were written, for asyncpg to decode.
    pairs = (pair.split("=", 1) for pair in query.split("&") if pair)
    given = {unquote(name): value for name, value in pairs}

    def value_of(name: str, variable: str) -> str:
        return unquote(given.get(name, "")) or os.environ.get(variable, "")

    for name, (variable, harmless) in LACKING.items():
        if (value := value_of(name, variable)) and value not in harmless:
            raise UnusableDatabase("postgres.unsupported", setting=name if given.get(name) else variable)
    if value_of("sslrootcert", "PGSSLROOTCERT") == "system":
        if not (roots := ssl.get_default_verify_paths().cafile):
            raise UnusableDatabase("postgres.no_roots")
        # Anybody can get a certificate from a public authority, so the name in it has to be checked.
        given |= {"sslrootcert": quote(roots), "sslmode": "verify-full"}
    seconds = int(value_of("connect_timeout", "PGCONNECT_TIMEOUT") or 0)
    dealt_with = {*TUNING, *LACKING, "connect_timeout"}
    kept = {"application_name": "deckdice"} | {name: given[name] for name in given if name not in dealt_with}
    query = "&".join(f"{quote(name)}={value}" for name, value in kept.items())
    return Address(f"{place}?{query}", seconds if seconds > 0 else None)
