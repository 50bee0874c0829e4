"""Moves at a table, by people and by computers."""

from msgspec.structs import replace

from deckdice.games import sums
from deckdice.messages import Refusal
from deckdice.rooms.actions import Choice, DoSum, MakeMove
from deckdice.rooms.context import Context
from deckdice.rooms.errors import NotAllowed
from deckdice.rooms.model import Change, Table
from deckdice.rooms.schedule import mind_of, settled, table_change
from deckdice.rooms.snapshot import Caller, Snapshot
from deckdice.rooms.summary import record


def table_in_play(snapshot: Snapshot, number: int | None) -> Table:
    table = None if number is None else snapshot.tables.get(number)
    if table is None or snapshot.is_over(table):
        raise Refusal("move.not_playing")
    if table.paused_at is not None:
        raise Refusal("move.paused")
    return table


def open_sums(snapshot: Snapshot, number: int, seat: int) -> tuple[sums.Sum, ...]:
    """A seat's sums for this round, unless it has been through them all."""
    table = snapshot.tables[number]
    if table.stopped or not (questions := snapshot.game.sums(table.state, seat)):
        return ()
    workbook = snapshot.workbook(snapshot.room.groups[number].players[seat], table)
    return () if sums.finished(questions, workbook) else questions


def seat_with_sums(snapshot: Snapshot, number: int, seats: tuple[int, ...]) -> int | None:
    """On a shared screen, players take it in turns to do their sums."""
    return next((seat for seat in seats if open_sums(snapshot, number, seat)), None)


def make_move(snapshot: Snapshot, caller: Caller, action: MakeMove, context: Context) -> Change:
    number, table, player = _seated(snapshot, caller, action)
    if action.decision != snapshot.decision(table, action.move):
        raise Refusal("move.stale")
    if snapshot.game.asks_sums(table.state) and seat_with_sums(snapshot, number, caller.seats) is not None:
        raise Refusal("move.sums_first")
    work = snapshot.work(player)
    applied = snapshot.game.apply(table.state, action.seat, action.move, context.chance, work)
    desks = {}
    if applied.work is not work or applied.marks:
        desk = snapshot.desk(player)
        tally = record(desk.record, applied.marks)
        desks[player] = replace(
            desk, game=table.game, match=snapshot.room.match, work=applied.work, record=tally
        )
    if applied.state is table.state and action.seat not in table.stand_ins:
        return Change(desks=desks)
    moved = replace(without_stand_in(table, action.seat), state=applied.state)
    # A move out of turn may be a secret, so it leaves the table's clocks alone.
    mover = None if isinstance(action.move, snapshot.game.out_of_turn) else action.seat
    return Change(tables={number: settled(snapshot, number, moved, context, mover)}, desks=desks)


def do_sum(snapshot: Snapshot, caller: Caller, action: DoSum, context: Context) -> Change:
    number, table, player = _seated(snapshot, caller, action)
    questions = open_sums(snapshot, number, action.seat)
    if action.decision != snapshot.decision(table) or not questions:
        raise Refusal("move.stale")
    workbook, mark = sums.attempt(questions, snapshot.workbook(player, table), action.move)
    desk = snapshot.desk(player)
    abandoned = desk.unfinished if desk.workbook_for != action.decision else None
    untried = isinstance(action.move, sums.SumSkip) and mark is None
    desk = replace(
        desk,
        workbook=workbook,
        workbook_for=action.decision,
        unfinished=sums.unfinished(questions, workbook),
        active=context.now,
        record=record(desk.record, filter(None, (abandoned, mark)), skipped=untried),
    )
    return Change(desks={player: desk})


def without_stand_in(table: Table, seat: int) -> Table:
    if seat not in table.stand_ins:
        return table
    return replace(
        table, stand_ins={other: until for other, until in table.stand_ins.items() if other != seat}
    )


def carry_out_due(snapshot: Snapshot, number: int, context: Context) -> Change:
    """Do the earliest thing that is due at a table, if anything still is."""
    game, table = snapshot.game, snapshot.tables.get(number)
    if table is None or (due := table.next_due) is None or due > context.now:
        return Change()
    seat = next((seat for seat, at in table.due.items() if at == due), None)
    mind = None if seat is None else mind_of(snapshot, number, table, seat)
    if seat is None or mind is None or (mind.stand_in and game.thinking(table.state)):
        state = game.stop_thinking(table.state)
    else:
        move = game.choose(game.recall(table.state, seat), mind, context.chance)
        state = game.apply(table.state, seat, move, context.chance).state
    return table_change(snapshot, number, replace(table, state=state), context, seat)


def _seated(snapshot: Snapshot, caller: Caller, action: Choice) -> tuple[int, Table, int]:
    if caller.table is None and caller.players and not snapshot.room.started:
        raise Refusal("move.not_playing")
    if caller.table is None or action.seat not in caller.seats:
        raise NotAllowed("room.not_your_seat")
    table = table_in_play(snapshot, caller.table)
    return caller.table, table, snapshot.room.groups[caller.table].players[action.seat]
