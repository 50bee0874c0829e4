"""What a table may do about somebody who keeps it waiting."""

from msgspec.structs import replace

from deckdice.games.core.playing import is_thinking, stop_thinking
from deckdice.games.core.rounds import CarryOn
from deckdice.rooms.model.actions import AskStandIn, CallTime, MoveOn
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import NotAllowed
from deckdice.rooms.model.parts import Change, Table
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules.play import open_sums, table_in_play, without_stand_in
from deckdice.rooms.rules.schedule import STAND_IN, computer_at, table_change
from deckdice.wording.messages import Refusal


def offline(snapshot: Snapshot, number: int, context: Context) -> tuple[int, ...]:
    devices, wait = snapshot.register.devices[number], context.timing.shown_offline
    if context.presence.all_connected(devices):
        return ()
    return tuple([seat for seat, device in enumerate(devices) if context.absent_for(device) >= wait])


def awaited_people(snapshot: Snapshot, number: int) -> list[int]:
    table = snapshot.tables[number]
    if table.stopped or table.paused_at is not None:
        return []
    waiting = snapshot.game.waiting_on(table.state)
    return [seat for seat in waiting if computer_at(snapshot, number, table, seat) is None]


def stalled(snapshot: Snapshot, number: int, context: Context) -> tuple[int, ...]:
    """The seats that a table-mate need wait for no longer.

    On a deal that is all of the thinkers or none: it can be ended when the rest of the table has finished.
    """
    room, table, timing = snapshot.room, snapshot.tables[number], context.timing
    moved_lately = context.now - table.since < timing.idle_wait
    if room.kind == "home" or (
        moved_lately and context.presence.all_connected(snapshot.register.devices[number])
    ):
        return ()
    # One impatient child must not move a whole class on while the teacher is there to do it.
    if room.plan.whole_class and context.absent_for(room.host) < timing.offline_wait:
        return ()
    players = snapshot.register.seated[number]
    awaited = awaited_people(snapshot, number)
    present = [seat for seat in awaited if context.absent_for(players[seat].device) < timing.offline_wait]
    if is_thinking(snapshot.game, table.state):
        last_one = len(present) == 1 and not moved_lately
        return tuple(awaited) if last_one or not present else ()

    def idle(seat: int) -> bool:
        still = context.now - max(table.since, snapshot.desk(players[seat].id).active)
        return still >= timing.idle_wait and (
            still >= timing.sum_wait or not open_sums(snapshot, number, seat)
        )

    return tuple(seat for seat in awaited if seat not in present or idle(seat))


def ask_stand_in(snapshot: Snapshot, caller: Caller, action: AskStandIn, context: Context) -> Change:
    table = _table_for(snapshot, caller, action)
    if is_thinking(snapshot.game, table.state):
        raise Refusal("stall.thinking")
    if action.seat not in awaited_people(snapshot, action.table):
        raise Refusal("move.stale")
    too_soon = not caller.host and action.seat not in stalled(snapshot, action.table, context)
    if too_soon or action.seat in (caller.seats if caller.table == action.table else ()):
        raise Refusal("stall.too_soon")
    stand_ins = table.stand_ins | {action.seat: None if action.until_back else action.decision}
    return table_change(snapshot, action.table, replace(table, stand_ins=stand_ins), context)


def call_time(snapshot: Snapshot, caller: Caller, action: CallTime, context: Context) -> Change:
    table = _table_for(snapshot, caller, action)
    if not caller.host:
        thinkers = stalled(snapshot, action.table, context)
        if not thinkers or set(thinkers) & set(caller.seats):
            raise Refusal("stall.too_soon")
    if not is_thinking(snapshot.game, table.state):
        raise Refusal("move.not_now")
    state = stop_thinking(snapshot.game, table.state)
    return table_change(snapshot, action.table, replace(table, state=state), context)


def move_on(snapshot: Snapshot, caller: Caller, action: MoveOn, context: Context) -> Change:
    game, table = snapshot.game, _table_for(snapshot, caller, action)
    state = table.state
    for seat in game.waiting_on(state):
        if CarryOn() in game.choices(state, seat):
            move = CarryOn()
        elif snapshot.room.plan.whole_class and not is_thinking(game, state):
            move = game.choose(game.recall(state, seat), STAND_IN, context.chance)
        else:
            raise Refusal("move.not_now")
        state = game.apply(state, seat, move, context.chance)
    return table_change(snapshot, action.table, replace(table, state=state), context)


def here(snapshot: Snapshot, caller: Caller, context: Context) -> Change:
    if caller.table is None or caller.table in snapshot.damaged or snapshot.room.kind == "home":
        return Change()
    table, (seat,), (player,) = snapshot.tables[caller.table], caller.seats, caller.players
    if seat in table.stand_ins:
        return table_change(snapshot, caller.table, without_stand_in(table, seat), context, seat)
    if open_sums(snapshot, caller.table, seat):
        return Change(desks={player: replace(snapshot.desk(player), active=context.now)})
    return Change()


def _table_for(snapshot: Snapshot, caller: Caller, action: AskStandIn | CallTime | MoveOn) -> Table:
    if snapshot.room.kind == "home" or not (caller.host or caller.table == action.table):
        raise NotAllowed("room.not_your_table")
    table = table_in_play(snapshot, action.table)
    if action.decision != snapshot.decision(table):
        raise Refusal("move.stale")
    return table
