"""All that a server is told. docs/hosting.md describes the flags and the limits."""

from msgspec import Struct

from deckdice.classes.books import MOST_BOOKS
from deckdice.rooms.model.context import Timing
from deckdice.rooms.runtime.service import MOST_ROOMS


class Limits(Struct, frozen=True):
    rooms: int = MOST_ROOMS
    connections: int = 20_000
    wrong_codes: int = 2000  # from one address; the same again for passphrases
    wrong_seat_codes: int = 100  # in one room
    seconds_per_guess: float = 3  # once those have been used up
    openings: int = 5000  # class rooms from one address, and as many home games
    seconds_per_opening: float = 1
    books: int = MOST_BOOKS
    new_books: int = 200  # from one address
    imports: int = 30
    seconds_per_book: float = 60  # of either kind
    patience: float = 20  # seconds for a request to arrive, or for a client to read any of its replies


class Settings(Struct, frozen=True):
    host: str
    port: int
    database: str
    timing: Timing = Timing()
    limits: Limits = Limits()
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    passphrase: str | None = None
    worker_processes: bool = True
