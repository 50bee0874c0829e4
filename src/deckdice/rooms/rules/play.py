"""Moves at a table, by people and by computers."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from deckdice.games.core.extras import Method
from deckdice.games.core.game import AnyGame
from deckdice.games.core.playing import apply_move, asks_sums, is_thinking, stop_thinking, sums_for
from deckdice.games.registry import GAMES
from deckdice.learning.evidence import Mark, with_marks
from deckdice.learning.feats import feats_in, with_feats
from deckdice.learning.moves import SumSkip
from deckdice.learning.questions import Sum
from deckdice.learning.workbook import attempt, finished, unfinished
from deckdice.rooms.model.actions import Choice, DoSum, MakeMove
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import BadInput, NotAllowed
from deckdice.rooms.model.parts import Change, Desk, MarkLog, Table
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules.schedule import computer_at, rescheduled, table_change
from deckdice.wording.messages import Refusal

MOST_METHODS = 40  # kept for each pupil
MOST_MARKS = 300  # of one game


def table_in_play(snapshot: Snapshot, number: int | None) -> Table:
    if number in snapshot.damaged:
        raise Refusal("room.table_damaged")
    table = None if number is None else snapshot.tables.get(number)
    if table is None or not snapshot.in_play(table):
        raise Refusal("move.not_playing")
    if table.paused_at is not None:
        raise Refusal("move.paused")
    return table


def open_sums(snapshot: Snapshot, number: int, seat: int) -> tuple[Sum, ...]:
    """A seat's sums for this round, unless it has been through them all."""
    table = snapshot.tables[number]
    if table.stopped or not (questions := sums_for(snapshot.game, table.state, seat)):
        return ()
    player = snapshot.register.seated[number][seat]
    if player.supports.fewer_sums:
        questions = questions[::2]
    return () if finished(questions, snapshot.workbook(player.id, table)) else questions


def seat_with_sums(snapshot: Snapshot, number: int, seats: tuple[int, ...]) -> int | None:
    """On a shared screen, players take it in turns to do their sums."""
    return next((seat for seat in seats if open_sums(snapshot, number, seat)), None)


def make_move(snapshot: Snapshot, caller: Caller, action: MakeMove, context: Context) -> Change:
    move = read_move(snapshot.game, action.move)
    number, table, player = _seated(snapshot, caller, action)
    if action.decision != snapshot.decision(table, move):
        raise Refusal("move.stale")
    if asks_sums(snapshot.game, table.state) and seat_with_sums(snapshot, number, caller.seats) is not None:
        raise Refusal("move.sums_first")
    work = snapshot.work(player)
    applied = apply_move(snapshot.game, table.state, action.seat, move, context.chance, work)
    desks: dict[int, Desk | None] = {}
    if applied.work is not work or applied.marks or applied.methods:
        desk = snapshot.desk(player)
        evidence = with_marks(desk.evidence, applied.marks)
        methods = _noted(desk.methods, applied.methods, context.now) if snapshot.room.kind == "class" else ()
        desks[player] = replace(
            desk,
            game=table.game,
            match=snapshot.room.match,
            work=applied.work,
            evidence=evidence,
            methods=methods,
            log=_logged(snapshot, desk, applied.marks),
            feats=_with_feats(snapshot, desk, applied.feats),
        )
    if applied.state is table.state and action.seat not in table.stand_ins:
        return Change(desks=desks)
    moved = replace(without_stand_in(table, action.seat), state=applied.state)
    # A move out of turn may be a secret, so it leaves the table's clocks alone.
    mover = action.seat if action.decision == snapshot.decision(table) else None
    return Change(tables={number: rescheduled(snapshot, number, moved, context, mover)}, desks=desks)


def _logged(snapshot: Snapshot, desk: Desk, marks: tuple[Mark, ...], again: bool = False) -> MarkLog | None:
    """With `again`, they take the place of the last, which was for the same sum."""
    log, match = desk.log, snapshot.room.match
    if not (marks and snapshot.room.roster):
        return log
    earlier = log.marks[: -1 if again else None] if log and log.match == match else ()
    return MarkLog(match, log.revision + 1 if log else 1, (*earlier, *marks)[-MOST_MARKS:])


def _with_feats(snapshot: Snapshot, desk: Desk, feats: Iterable[str]) -> dict[str, int]:
    return with_feats(desk.feats, feats) if snapshot.room.kind == "home" else desk.feats


def _noted(known: tuple[Method, ...], found: tuple[Method, ...], now: float) -> tuple[Method, ...]:
    new = [
        replace(method, at=now)
        for method in found
        if not any(each.kind == method.kind and each.puzzle == method.puzzle for each in known)
    ]
    return (*known, *new)[-MOST_METHODS:]


def do_sum(snapshot: Snapshot, caller: Caller, action: DoSum, context: Context) -> Change:
    number, table, player = _seated(snapshot, caller, action)
    questions = open_sums(snapshot, number, action.seat)
    if action.decision != snapshot.decision(table) or not questions:
        raise Refusal("move.stale")
    workbook, mark = attempt(questions, snapshot.workbook(player, table), action.move)
    desk = snapshot.desk(player)
    abandoned = desk.unfinished if desk.workbook_for != action.decision else None
    untried = isinstance(action.move, SumSkip) and mark is None
    so_far = unfinished(questions, workbook)
    latest = mark or so_far
    desk = replace(
        desk,
        log=_logged(
            snapshot, desk, (latest,) if latest else (), again=bool(desk.unfinished and not abandoned)
        ),
        workbook=workbook,
        workbook_for=action.decision,
        unfinished=so_far,
        feats=_with_feats(snapshot, desk, feats_in(questions[action.move.index], workbook) if mark else ()),
        active=context.now,
        evidence=with_marks(desk.evidence, filter(None, (abandoned, mark)), skipped=untried),
    )
    return Change(desks={player: desk})


def without_stand_in(table: Table, seat: int) -> Table:
    if seat not in table.stand_ins:
        return table
    return replace(
        table, stand_ins={other: until for other, until in table.stand_ins.items() if other != seat}
    )


def carry_out_due(number: int, snapshot: Snapshot, context: Context) -> Change:
    """Do the earliest thing that is due at a table, if anything still is."""
    game, table = snapshot.game, snapshot.tables.get(number)
    if table is None or (due := table.next_due) is None or due > context.now:
        return Change()
    seat = next((seat for seat, at in table.due.items() if at == due), None)
    computer = None if seat is None else computer_at(snapshot, number, table, seat)
    if seat is None or computer is None or (computer.stand_in and is_thinking(game, table.state)):
        state = stop_thinking(game, table.state)
    else:
        move = game.choose(game.recall(table.state, seat), computer, context.chance)
        state = game.apply(table.state, seat, move, context.chance)
    return table_change(snapshot, number, replace(table, state=state), context, seat)


def read_move(game: AnyGame, given: Any) -> Any:
    try:
        return msgspec.convert({"move": given}, _holder_of(game.move_type)).move
    except msgspec.ValidationError as error:
        for other in GAMES.values():
            with suppress(msgspec.ValidationError):
                msgspec.convert(given, other.move_type)
                raise Refusal("move.not_now") from None  # perhaps sent just as the room changed games
        raise BadInput("http.unreadable", detail=str(error)[:200]) from None


@cache
def _holder_of(move_type: Any) -> Any:
    """msgspec remembers how to read a struct, but works out a bare union afresh for every move."""
    return msgspec.defstruct("Move", [("move", move_type)])


def _seated(snapshot: Snapshot, caller: Caller, action: Choice) -> tuple[int, Table, int]:
    if caller.table is None and caller.players and not snapshot.room.started:
        raise Refusal("move.not_playing")
    if caller.table is None or action.seat not in caller.seats:
        raise NotAllowed("room.not_your_seat")
    table = table_in_play(snapshot, caller.table)
    return caller.table, table, snapshot.room.groups[caller.table].players[action.seat]
