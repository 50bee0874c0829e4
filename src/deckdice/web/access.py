"""The ways into a room, guarded against guessing. A device that holds a token is never kept out."""

import hmac
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from litestar.connection import ASGIConnection
from litestar.types import Scope

from deckdice.classes.book import CLASS_CODE_BLOCKS
from deckdice.protocol.bodies import NewRoom
from deckdice.rooms.model.codes import is_code, is_room_code, read_code
from deckdice.rooms.model.errors import NoSuchRoom, NotAllowed, TooMany, UnknownToken
from deckdice.rooms.model.parts import Room
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.runtime.service import Rooms
from deckdice.web.allowances import Allowance, network_of
from deckdice.web.bodies import Join
from deckdice.web.settings import Limits

Connection = ASGIConnection[Any, Any, Any, Any]


def address_of(connection: Connection) -> str:
    return _address_in(connection.scope)


def _address_in(scope: Scope) -> str:
    return network_of(client[0]) if (client := scope.get("client")) else ""


class Access:
    def __init__(self, rooms: Rooms, limits: Limits, passphrase: str | None) -> None:
        self._rooms, self._passphrase = rooms, _comparable(passphrase or "")
        self._codes = Allowance(limits.wrong_codes, limits.seconds_per_guess)
        self._passphrases = Allowance(limits.wrong_codes, limits.seconds_per_guess)
        self._seat_codes = Allowance(limits.wrong_seat_codes, limits.seconds_per_guess)
        self._new_classes = Allowance(limits.openings, limits.seconds_per_opening)
        self._new_home_games = Allowance(limits.openings, limits.seconds_per_opening)
        self._new_books = Allowance(limits.new_books, limits.seconds_per_book)
        self._imports = Allowance(limits.imports, limits.seconds_per_book)

    async def open(self, caller: Connection, wanted: NewRoom, new_room: Callable[[], Room]) -> str:
        self._allow(caller, wanted.passphrase, self._new_home_games if wanted.home else self._new_classes)
        return await self._rooms.create(new_room, address_of(caller))

    def allow_new_book(self, caller: Connection, passphrase: str | None) -> None:
        self._allow(caller, passphrase, self._new_books)

    def allow_import(self, caller: Connection, passphrase: str | None) -> None:
        self._allow(caller, passphrase, self._imports)

    async def enter(self, caller: Scope, code: str, token: str) -> tuple[LiveRoom, str]:
        try:
            return await self._rooms.enter(code, token)
        except (NoSuchRoom, UnknownToken):
            address = _address_in(caller)
            if self._codes.used_up(address):
                # Telling a wrong token from a wrong code would show a guesser which rooms exist.
                raise NoSuchRoom("room.not_found") from None
            self._count_guess(address, code)
            raise

    async def join(self, caller: Connection, code: str, joining: Join) -> tuple[str, str]:
        with self.guessing(caller, code):
            return await self._rooms.join(code, joining.name, joining.id, joining.class_code)

    async def take_over(
        self, caller: Connection, code: str, seat_code: str, request_id: str | None
    ) -> tuple[str, str]:
        # Counted by room, so that guessing at one class's seats is no trouble to the class next door.
        room = read_code(code)
        with self.guessing(caller, code):
            if self._seat_codes.used_up(room):
                raise TooMany("limit.guesses")
            try:
                return await self._rooms.take_over(code, seat_code, request_id)
            except NotAllowed:
                self._seat_codes.spend(room)
                raise

    @contextmanager
    def guessing(self, caller: Connection, code: str) -> Iterator[None]:
        address = address_of(caller)
        # Right codes are refused too, or the refusal would itself answer the guess.
        if self._codes.used_up(address):
            raise TooMany("limit.guesses")
        try:
            yield
        except NoSuchRoom:
            self._count_guess(address, code)
            raise

    def _count_guess(self, address: str, code: str) -> None:
        # Most slips of the finger make something that could not be a code at all.
        if is_room_code(read_code(code)) or is_code(read_code(code), CLASS_CODE_BLOCKS):
            self._codes.spend(address)

    def _allow(self, caller: Connection, passphrase: str | None, allowance: Allowance) -> None:
        address = address_of(caller)
        if self._passphrase:
            self._check_passphrase(address, _comparable(passphrase or ""))
        if allowance.used_up(address):
            raise TooMany("limit.opening")
        allowance.spend(address)

    def _check_passphrase(self, address: str, given: bytes) -> None:
        if not given:
            raise NotAllowed("room.passphrase_needed")
        if self._passphrases.used_up(address):
            raise TooMany("limit.guesses")
        if not hmac.compare_digest(given, self._passphrase):
            self._passphrases.spend(address)
            raise NotAllowed("room.passphrase_wrong")


def _comparable(passphrase: str) -> bytes:
    """A tablet's keyboard adds capitals and spaces by itself."""
    return " ".join(unicodedata.normalize("NFKC", passphrase).casefold().split()).encode(errors="replace")
