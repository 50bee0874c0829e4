"""When a table is next due. Every change to a table passes through `rescheduled`, which records it."""

from msgspec.structs import replace

from deckdice.games.core.game import Computer
from deckdice.games.core.playing import is_thinking, time_limit
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import Change, Table
from deckdice.rooms.model.snapshot import Snapshot

STAND_IN = Computer("hard", stand_in=True)
STAND_IN_PAUSE = 0.7


def computer_at(snapshot: Snapshot, number: int, table: Table, seat: int) -> Computer | None:
    """The computer that plays this seat just now, if one does."""
    player = snapshot.register.seated[number][seat]
    if player.level:
        return Computer(player.level)
    return STAND_IN if player.removed or seat in table.stand_ins else None


def rescheduled(
    snapshot: Snapshot, number: int, table: Table, context: Context, mover: int | None = None
) -> Table:
    """Bring a table's timers and stand-ins into line with its state."""
    game, before = snapshot.game, snapshot.tables.get(number)
    now = context.now if table.paused_at is None else table.paused_at
    waiting, decision = game.waiting_on(table.state), snapshot.decision(table)
    if before is None or snapshot.decision(before) != decision:
        limit = time_limit(game, table.state)
        table = replace(table, since=now, deadline=None if limit is None else now + limit, due={})
    elif mover is not None:
        table = replace(table, since=now, due={s: due for s, due in table.due.items() if s != mover})
    if table.stand_ins:
        standing = {s: d for s, d in table.stand_ins.items() if d is None or (d == decision and s in waiting)}
        table = replace(table, stand_ins=standing)

    computers = {seat: computer_at(snapshot, number, table, seat) for seat in waiting}
    # Stand-ins solve nothing. Their turn comes only when nobody is left thinking, and ends the deal.
    stand_ins_idle = is_thinking(game, table.state) and None in computers.values()
    due = {
        seat: table.due.get(seat) or now + _pause(snapshot, number, table, seat, computer, context)
        for seat, computer in computers.items()
        if computer and not (computer.stand_in and stand_ins_idle)
    }
    return table if due == table.due else replace(table, due=due)


def table_change(
    snapshot: Snapshot, number: int, table: Table, context: Context, mover: int | None = None
) -> Change:
    return Change(tables={number: rescheduled(snapshot, number, table, context, mover)})


def paused(table: Table, now: float) -> Table:
    return table if table.paused_at is not None else replace(table, paused_at=now)


def resumed(table: Table, now: float) -> Table:
    """Every clock goes on from where it stopped."""
    if table.paused_at is None:
        return table
    gap = now - table.paused_at
    return replace(
        table,
        paused_at=None,
        since=table.since + gap,
        deadline=None if table.deadline is None else table.deadline + gap,
        due={seat: due + gap for seat, due in table.due.items()},
    )


def _pause(
    snapshot: Snapshot, number: int, table: Table, seat: int, computer: Computer, context: Context
) -> float:
    if computer.stand_in:
        return STAND_IN_PAUSE * context.timing.computer_pace
    quick = all(player.quick for player in snapshot.register.seated[number] if player.device)
    return (
        snapshot.game.pause(table.state, seat, computer, quick, context.chance) * context.timing.computer_pace
    )
