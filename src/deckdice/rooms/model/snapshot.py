"""A whole room at one instant. It never changes, so it can be read from any thread or process."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from deckdice.games.core.game import AnyGame
from deckdice.games.core.playing import decision_for
from deckdice.games.registry import GAMES
from deckdice.learning.workbook import Workbook
from deckdice.rooms.model.codes import device_of
from deckdice.rooms.model.errors import BadInput, UnknownToken
from deckdice.rooms.model.parts import Change, Desk, Player, Room, Table
from deckdice.rooms.model.wall import Wall

T = TypeVar("T")

Status = Literal["lobby", "playing", "finished"]
EMPTY_DESK = Desk()


class Caller(Struct, frozen=True):
    """What a device may do."""

    device: str
    host: bool = False
    projector: bool = False
    players: tuple[int, ...] = ()  # those removed included
    table: int | None = None
    seats: tuple[int, ...] = ()


class Register:
    """Ways to look people up, worked out once for each version of the room."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.players = {player.id: player for player in room.players}
        self.names = {
            player.id: ((room.generated_names or player.doubtful) and player.alias) or player.name
            for player in room.players
        }
        self.seated = [[self.players[player] for player in group.players] for group in room.groups]
        self.devices = [[player.device for player in table] for table in self.seated]
        self.places = {
            player: (number, seat)
            for number, group in enumerate(room.groups)
            for seat, player in enumerate(group.players)
        }
        held: dict[str, list[Player]] = {room.host: []}
        for player in room.players:
            if player.device:
                held.setdefault(player.device, []).append(player)
        self.callers = {device: self._caller(room, device, players) for device, players in held.items()}
        projector = device_of(room.projector_token)
        self.callers[projector] = Caller(projector, projector=True)
        self.overseers = (room.host, projector)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process works it out again, which spares the server."""
        return Register, (self._room,)

    def _caller(self, room: Room, device: str, players: list[Player]) -> Caller:
        places = [
            self.places[p.id] for p in players if room.started and p.id in self.places and not p.removed
        ]
        return Caller(
            device,
            host=device == room.host,
            players=tuple(player.id for player in players),
            table=places[0][0] if places else None,
            seats=tuple(seat for _, seat in places),
        )


class Damage(Struct, frozen=True):
    """Why a table is waiting. Nothing stored is touched until its host restarts it."""

    table: Table | None  # None unless the fault is only in the desks
    desks: tuple[int, ...]  # whose work has to go


class Snapshot(Struct, frozen=True):
    room: Room
    register: Register
    game: AnyGame
    tables: dict[int, Table] = {}
    desks: dict[int, Desk] = {}
    damaged: dict[int, Damage] = {}  # by number; these are not among `tables`
    wall: Wall = Wall()

    @classmethod
    def of(cls, room: Room) -> "Snapshot":
        return cls(room, Register(room), GAMES[room.plan.game])

    def after(self, change: Change) -> "Snapshot":
        return Snapshot(
            change.room or self.room,
            Register(change.room) if change.room else self.register,
            GAMES[change.room.plan.game] if change.room else self.game,
            _updated(self.tables, change.tables),
            _updated(self.desks, change.desks),
            _updated(self.damaged, dict.fromkeys(change.tables)),
            change.wall or self.wall,
        )

    def at_table(self, number: int | None, players: Iterable[int] = ()) -> "Snapshot":
        """Only what play at one table depends on, for sending to a worker process."""
        table = None if number is None else self.tables.get(number)
        # A friendly ends when the other tables have.
        tables = {number: table} if number is not None and table and not table.result else self.tables
        return replace(self, tables=tables, desks={each: self.desk(each) for each in players}, wall=Wall())

    def setting_aside(self, damaged: dict[int, Damage]) -> "Snapshot":
        tables = _updated(self.tables, dict.fromkeys(damaged))
        return replace(self, tables=tables, damaged=self.damaged | damaged)

    @property
    def finished(self) -> bool:
        if self.damaged and not any(table.stopped for table in self.tables.values()):
            return False
        waiting = self.room.latecomers_due is not None
        done = (table.result or self.is_over(table) for table in self.tables.values())
        return self.room.started and not waiting and all(done)

    @property
    def status(self) -> Status:
        return "lobby" if not self.room.started else "finished" if self.finished else "playing"

    def is_over(self, table: Table) -> bool:
        return table.stopped or not self.game.waiting_on(table.state)

    def in_play(self, table: Table) -> bool:
        """A friendly only fills the time, so it ends when the class has finished."""
        return not (self.is_over(table) or (table.result and self.finished))

    def caller(self, device: str) -> Caller:
        try:
            return self.register.callers[device]
        except KeyError:
            raise UnknownToken("room.unknown_token") from None

    def player(self, player: int) -> Player:
        try:
            return self.register.players[player]
        except KeyError:
            raise BadInput("room.no_such_player") from None

    def decision(self, table: Table, move: Any = None) -> str:
        """The game's name for a decision, made distinct from those of earlier games in the room."""
        friendly = f"+{table.friendlies}" if table.friendlies else ""
        return f"{self.room.match}{friendly}.{decision_for(self.game, table.state, move)}"

    def desk(self, player: int) -> Desk:
        return self.desks.get(player, EMPTY_DESK)

    def work(self, player: int) -> Any:
        desk = self.desk(player)
        return desk.work if desk.match == self.room.match else None

    def workbook(self, player: int, table: Table) -> Workbook:
        desk = self.desk(player)
        return desk.workbook if desk.workbook_for == self.decision(table) else EMPTY_DESK.workbook


def _updated(parts: dict[int, T], changes: Mapping[int, T | None]) -> dict[int, T]:
    if not changes:
        return parts
    return {number: part for number, part in {**parts, **changes}.items() if part is not None}
