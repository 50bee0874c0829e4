"""Turning a room into stored rows, and back."""

import secrets
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from deckdice.games.registry import GAMES
from deckdice.rooms.model import Change, Desk, Room, Table
from deckdice.rooms.snapshot import Register, Snapshot
from deckdice.storage.interface import Row, Write

FORMAT = 1  # raise it, with a migration in `_unwrap`, when a stored field changes its name or meaning

_encode = msgspec.json.Encoder().encode


class Envelope(Struct):
    format: int
    body: Raw


def parts(change: Change) -> dict[str, Room | Table | Desk | None]:
    named: dict[str, Room | Table | Desk | None] = {"room": change.room} if change.room else {}
    for number, table in change.tables.items():
        named[f"table/{number}"] = table
    for player, desk in change.desks.items():
        named[f"desk/{player}"] = desk
    return named


def writes(changed: dict[str, Room | Table | Desk | None], versions: dict[str, int]) -> list[Write]:
    return [_write(part, value, versions.get(part)) for part, value in changed.items()]


def _write(part: str, value: Room | Table | Desk | None, expected: int | None) -> Write:
    # A random first version keeps a part from being mistaken for an earlier one of the same name.
    version = secrets.randbits(48) if expected is None else expected + 1
    if value is None:
        return Write(part, expected, version, None)
    due = value.next_due if isinstance(value, Table) else getattr(value, "latecomers_due", None)
    return Write(part, expected, version, b'{"format":%d,"body":%b}' % (FORMAT, _encode(value)), due)


def read(rows: list[Row]) -> Snapshot:
    bodies = {row.part: _unwrap(row.data) for row in rows}
    room = msgspec.json.decode(bodies.pop("room"), type=Room)
    tables, desks = {}, {}
    for part, body in bodies.items():
        kind, _, number = part.partition("/")
        if kind == "table":
            table = msgspec.json.decode(body, type=Table)
            tables[int(number)] = replace(table, state=_typed(table.state, GAMES[table.game].state_type))
        else:
            desk = msgspec.json.decode(body, type=Desk)
            work = None if desk.work is None else _typed(desk.work, GAMES[desk.game].work_type)
            desks[int(number)] = replace(desk, work=work)
    return Snapshot(room, Register(room), dict(sorted(tables.items())), desks)


def _unwrap(data: bytes) -> Raw:
    envelope = msgspec.json.decode(data, type=Envelope)
    if envelope.format != FORMAT:
        raise ValueError(f"stored format {envelope.format} is not known to this release")
    return envelope.body


def _typed(plain: Any, kind: Any) -> Any:
    return msgspec.json.decode(_encode(plain), type=kind)
