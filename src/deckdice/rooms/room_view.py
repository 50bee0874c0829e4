"""All that one device is sent. It is built up from what that device may see."""

from hashlib import blake2b
from typing import Any, Literal

import msgspec
from msgspec import Struct

from deckdice.games.game import Level
from deckdice.rooms.actions import Choice
from deckdice.rooms.context import Context
from deckdice.rooms.model import Kind, Plan, Player, Ranks
from deckdice.rooms.snapshot import Caller, Snapshot
from deckdice.rooms.standings import Leaderboard, Standings
from deckdice.rooms.table_view import TableView, choices, table_view

_encode = msgspec.json.Encoder().encode
_UNVERSIONED = len(b'{"version":"')


class You(Struct, frozen=True):
    player: int
    name: str
    removed: bool
    quick: bool


class Member(Struct, frozen=True):
    player: int
    name: str
    level: Level | None
    table: int | None
    offline: bool
    removed: bool
    host: bool
    seat_code: str | None


class TablePlan(Struct, frozen=True):
    players: tuple[int, ...]
    own_options: dict[str, Any] | None


class Controls(Struct, frozen=True):
    """The teacher's part."""

    members: tuple[Member, ...]
    seating: tuple[TablePlan, ...]
    ranks: Ranks
    generated_names: bool
    projector_token: str


class RoomView(Struct, frozen=True):
    version: str  # first, where `encoded` fills it in
    status: Literal["lobby", "playing", "finished"]
    choices: list[Choice]
    code: str
    kind: Kind
    role: Literal["host", "pupil", "projector"]
    plan: Plan
    match: int
    paused: bool
    locked: bool
    talking_point: int | None
    you: You | None
    lobby: tuple[str, ...]  # who is waiting
    table: TableView | None
    tables: tuple[TableView, ...]  # every table as an onlooker sees it, for the teacher and the projector
    leaderboard: Leaderboard | None
    controls: Controls | None


class Encoded(Struct, frozen=True):
    version: str
    json: bytes


def room_view(snapshot: Snapshot, caller: Caller, standings: Standings, context: Context) -> RoomView:
    room, register = snapshot.room, snapshot.register
    player = register.players[caller.players[0]] if caller.players else None
    shut_out = bool(player and player.removed and not caller.host)
    in_class = room.kind == "class" and not shut_out
    table = None
    if caller.table is not None:
        table = table_view(snapshot, caller.table, caller.seats, standings, context)
    overseen = snapshot.tables if in_class and (caller.host or caller.projector) else ()
    waiting = room.players if in_class and not room.started else ()
    board = standings.full if caller.host else standings.public
    return RoomView(
        version="",
        status="lobby" if not room.started else "finished" if standings.full.final else "playing",
        choices=choices(snapshot, table) if table else [],
        code=room.code,
        kind=room.kind,
        role="host" if caller.host else "projector" if caller.projector else "pupil",
        plan=room.plan,
        match=room.match,
        paused=room.paused,
        locked=room.locked,
        talking_point=room.talking_point,
        you=You(player.id, register.names[player.id], player.removed, player.quick) if player else None,
        lobby=tuple([register.names[p.id] for p in waiting if p.device and not p.removed]),
        table=table,
        tables=tuple([table_view(snapshot, number, (), standings, context) for number in overseen]),
        leaderboard=board if in_class and room.started else None,
        controls=_controls(snapshot, context) if in_class and caller.host else None,
    )


def encoded(view: RoomView) -> Encoded:
    """A view's version is its hash: it changes when the view does, and never betrays a change in secret."""
    json = _encode(view)
    version = blake2b(json, digest_size=8).hexdigest()
    return Encoded(version, json[:_UNVERSIONED] + version.encode() + json[_UNVERSIONED:])


def _controls(snapshot: Snapshot, context: Context) -> Controls:
    room = snapshot.room
    return Controls(
        members=tuple(_member(snapshot, player, context) for player in room.players),
        seating=tuple(TablePlan(group.players, group.options) for group in room.groups),
        ranks=room.ranks,
        generated_names=room.generated_names,
        projector_token=room.projector_token,
    )


def _member(snapshot: Snapshot, player: Player, context: Context) -> Member:
    place = snapshot.register.places.get(player.id)
    return Member(
        player=player.id,
        name=snapshot.register.names[player.id],
        level=player.level,
        table=place[0] if place else None,
        offline=context.absent_for(player.device) >= context.timing.shown_offline,
        removed=player.removed,
        host=player.device == snapshot.room.host,
        seat_code=player.seat_code,
    )
