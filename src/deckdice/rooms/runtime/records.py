"""Turning a room into stored rows, and back."""

import logging
import secrets
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from deckdice.games.core.extras import HasPuzzles
from deckdice.games.core.game import AnyGame
from deckdice.games.core.teaching import Position
from deckdice.games.registry import GAMES
from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.rooms.model.parts import Change, Desk, Room, Table
from deckdice.rooms.model.snapshot import Register, Snapshot
from deckdice.rooms.model.wall import Wall
from deckdice.storage.interface import Row, Unavailable, Write
from deckdice.wording.encoding import decode_data, encode_data
from deckdice.wording.messages import Refusal

log = logging.getLogger(__name__)

# Raise it, with a migration in `_unwrap`, for whatever the last release would misread or take for damage.
# Format 1 stored each message's English beside its code and values. That is ignored as it is read.
FORMAT = 3
Part = Room | Table | Desk | Wall
UNREADABLE = Raw(b"null")
DAMAGE = (ValueError, TypeError, LookupError, RecursionError, msgspec.MsgspecError, Refusal)


class Envelope(Struct):
    format: int
    body: Raw = UNREADABLE


class NewerRecord(Unavailable):
    """The whole room is left alone, for a newer node to serve."""

    def __init__(self) -> None:
        super().__init__("a room was stored by a newer release")


def parts(change: Change) -> dict[str, Part | None]:
    named: dict[str, Part | None] = {"room": change.room} if change.room else {}
    if change.wall:
        named["wall"] = change.wall
    for number, table in change.tables.items():
        named[f"table/{number}"] = table
    for player, desk in change.desks.items():
        named[f"desk/{player}"] = desk
    return named


def writes(changed: dict[str, Part | None], versions: dict[str, int]) -> list[Write]:
    return [
        _write(part, value, versions.get(part))
        for part, value in changed.items()
        if value or part in versions
    ]


def _write(part: str, value: Part | None, expected: int | None) -> Write:
    # A random first version keeps a part from being mistaken for an earlier one of the same name.
    version = secrets.randbits(48) if expected is None else expected + 1
    if value is None:
        return Write(part, expected, version, None)
    due = value.next_due if isinstance(value, Table) else getattr(value, "latecomers_due", None)
    return Write(part, expected, version, b'{"format":%d,"body":%b}' % (FORMAT, encode_data(value)), due)


def read(rows: list[Row], known: Snapshot | None = None) -> tuple[Snapshot, set[int]]:
    """The room without the tables and desks that cannot be read, and whose those desks were.

    A row with no data is taken from `known`.
    """
    bodies = {row.part: _unwrap(row.data) for row in rows if row.data is not None}
    if known and "room" not in bodies:
        room, register = known.room, known.register
    else:
        room, register = _room(bodies.get("room", UNREADABLE))
    tables, desks, lost_desks = {}, {}, set()
    for row in rows:
        kind, _, label = row.part.partition("/")
        if kind not in ("table", "desk") or not label.isdecimal():
            continue
        number, body = int(label), bodies.get(row.part)
        if kind == "table":
            if not room.started or number >= len(room.groups):
                continue
            if table := _table(body, room) if body is not None else known and known.tables.get(number):
                tables[number] = table
        elif desk := _desk(body) if body is not None else known and known.desks.get(number):
            desks[number] = desk
        else:
            lost_desks.add(number)
    game = GAMES[room.plan.game]
    wall = _wall(bodies["wall"], game) if "wall" in bodies else known.wall if known else Wall()
    return Snapshot(room, register, game, dict(sorted(tables.items())), desks, wall=wall), lost_desks


def _room(body: Raw) -> tuple[Room, Register]:
    try:
        room = msgspec.json.decode(body, type=Room)
        register = Register(room)
    except DAMAGE:
        log.exception("A room cannot be read")
        raise NoSuchRoom("room.damaged") from None
    if room.plan.game not in GAMES:
        raise NewerRecord
    return room, register


def _table(body: Raw, room: Room) -> Table | None:
    try:
        table = msgspec.json.decode(body, type=Table)
        return replace(table, state=_typed(table.state, GAMES[room.plan.game].state_type))
    except DAMAGE:
        return None


def _desk(body: Raw) -> Desk | None:
    try:
        desk = decode_data(body, Desk)
        if desk.work is None:
            return desk
        game = GAMES[desk.game]
        return replace(desk, work=_typed(desk.work, game.work_type)) if isinstance(game, HasPuzzles) else None
    except DAMAGE:
        return None


def _wall(body: Raw, game: AnyGame) -> Wall:
    """One that cannot be read is bare: nobody's work is on it."""

    def typed(position: Position) -> Position:
        work = _typed(position.work, game.work_type | None) if isinstance(game, HasPuzzles) else None
        return replace(position, state=_typed(position.state, game.state_type), work=work)

    try:
        wall = decode_data(body, Wall)
        if front := wall.front:
            wall = replace(wall, front=replace(front, positions=tuple(map(typed, front.positions))))
        if question := wall.question:
            asked = question.dilemma
            options = tuple(replace(each, move=_typed(each.move, game.move_type)) for each in asked.options)
            dilemma = replace(asked, position=typed(asked.position), options=options)
            wall = replace(wall, question=replace(question, dilemma=dilemma))
    except DAMAGE:
        return Wall()
    return wall


def _unwrap(data: bytes) -> Raw:
    try:
        envelope = msgspec.json.decode(data, type=Envelope)
    except DAMAGE:
        return UNREADABLE
    if envelope.format > FORMAT:
        raise NewerRecord
    return envelope.body


def _typed(plain: Any, kind: Any) -> Any:
    return decode_data(encode_data(plain), kind)
