"""A table on boardgame.io, doing on the wire what its own client does over a WebSocket."""

import random
from typing import Any

import msgspec
from msgspec import Raw, Struct, field

from driver.failure import Failure
from driver.settings import SEATS
from driver.table import Move, Seat, Table, until
from driver.web import Http, Socket

EVENT = b"42/nasty,"


class Board(Struct, gc=False):
    digits: list[int | None]


class Game(Struct, gc=False):
    phase: str
    boards: list[Board]
    reading: list[int]


class Context(Struct, gc=False, rename="camel"):
    current_player: str


class State(Struct, gc=False):
    game: Game = field(name="G")
    ctx: Context
    id: int = field(name="_stateID")


class Sync(Struct, gc=False):
    state: State


class Payload(Struct, gc=False):
    type: str
    args: Any = None
    player: str | None = field(default=None, name="playerID")


class Action(Struct, gc=False):
    payload: Payload


class LogEntry(Struct, gc=False):
    action: Action


_read_update = msgspec.json.Decoder(tuple[str, str, State, list[LogEntry]]).decode
_read_sync = msgspec.json.Decoder(tuple[str, Raw, Sync]).decode


def _arguments(move: Move) -> list[int]:
    return [value for value in (move.square, move.to) if value is not None]


class PeerSeat(Seat):
    _state: State
    _last: Payload

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        self._match = self._credentials = ""
        self._games = 0
        self.socket = Socket(self._hear, self.fail)

    @property
    def number(self) -> int:
        return self._number

    @property
    def over(self) -> bool:
        return self._state.game.phase == "over"

    @property
    def may_move(self) -> bool:
        game = self._state.game
        if game.phase == "results":
            return self._number in game.reading
        return self._state.ctx.current_player == str(self._number)

    def sit(self, match: str, credentials: str) -> None:
        self._match, self._credentials = match, credentials
        self._games += 1
        self._emit("sync", match, str(self._number), credentials, SEATS)

    def move(self) -> Move:
        move, player = random.choice(self._choices()), str(self._number)
        payload = {"type": move.type, "args": _arguments(move), "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self._credentials}}
        self._emit("update", action, self._state.id, self._match, player)
        return move

    def shows(self, mover: int, move: Move) -> bool:
        return self._last == Payload(move.type, _arguments(move), str(mover))

    def _choices(self) -> list[Move]:
        """The ones that our server would offer."""
        game, me = self._state.game, self._number
        if game.phase in ("roll", "results"):
            return [Move("roll" if game.phase == "roll" else "carry_on")]
        moves = [Move("place", square=at) for at, digit in enumerate(game.boards[me].digits) if digit is None]
        if game.phase == "decide":
            moves += [
                Move("give", to=to) for to, b in enumerate(game.boards) if to != me and None in b.digits
            ]
        return moves

    def _emit(self, *event: object) -> None:
        self.socket.send(EVENT + msgspec.json.encode(event))

    def _hear(self, text: bytes) -> None:
        self.bytes_received += len(text)
        if text.startswith(b'["update"', len(EVENT)):
            _, _, self._state, log = _read_update(text[len(EVENT) :])
            if not log:
                raise Failure("The peer refused a move")
            # The peer acknowledges a move only by sending the state after it.
            self._last, self.unacknowledged = log[0].action.payload, False
            self.reach((self._games, self._state.id))
        elif text.startswith(b'["sync"', len(EVENT)):
            self._state = _read_sync(text[len(EVENT) :])[2].state
            self.reach((self._games, self._state.id))
        elif text == b"2":  # Engine.IO's ping
            self.socket.send(b"3")
        elif text.startswith(b"0"):  # Engine.IO is open
            self.socket.send(b"40/nasty,")
        elif text.startswith(b"40"):  # in the game's namespace
            self.reach((0,))


class PeerMatch:
    def __init__(self, port: int) -> None:
        self._port = port
        self._games = 0
        self.devices = [PeerSeat(number) for number in range(SEATS)]
        self.tables = [Table(self.devices)]

    async def open(self) -> None:
        for seat in self.devices:
            await seat.socket.open(self._port, "/socket.io/?EIO=4&transport=websocket")
        await until(self.devices, lambda: all(seat.position for seat in self.devices))

    async def start(self) -> None:
        self._games += 1
        http = Http(self._port)
        try:
            match = (await http.post("/games/nasty/create", {"numPlayers": SEATS}))["matchID"]
            for seat in self.devices:
                player = {"playerID": str(seat.number), "playerName": f"Player {seat.number + 1}"}
                seat.sit(match, (await http.post(f"/games/nasty/{match}/join", player))["playerCredentials"])
        finally:
            http.close()
        await until(self.devices, lambda: all(seat.position >= (self._games,) for seat in self.devices))

    async def close(self) -> None:
        self.hang_up()

    def hang_up(self) -> None:
        for seat in self.devices:
            seat.socket.close()
