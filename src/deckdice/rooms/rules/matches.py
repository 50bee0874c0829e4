"""Starting, pausing and ending the game that a room is playing."""

from collections.abc import Iterable

from msgspec.structs import replace

from deckdice.games.core.extras import HasPuzzles, SeatsWholeClass
from deckdice.games.core.game import Seat, Seating
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import LARGEST_CLASS, Change, Desk, Room, Table
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules import schedule, seating
from deckdice.rooms.rules.planning import to_play_again
from deckdice.wording.messages import Refusal


def start(snapshot: Snapshot, context: Context, *, carry_totals: bool = False) -> Change:
    room = snapshot.room
    if room.started and not snapshot.finished:
        raise Refusal("room.already_playing")
    if room.started:
        room = replace(room, plan=to_play_again(room.plan))
    if room.kind == "class":
        room = seating.seat_the_rest(seating.filled_up(seating.between_games(room)), context.chance)
        room = seating.with_partners(room, range(len(room.groups)))
    if not room.groups:
        raise Refusal("room.nobody_here")
    room = replace(room, match=room.match + 1, started=True, paused=False, talking_point=None, own_point="")
    carried, rounds = _to_carry(snapshot) if carry_totals and snapshot.game.carries_totals else ({}, {})
    room = replace(room, carried_rounds=rounds)
    tables = open_tables(room, range(len(room.groups)), context, carried)
    return Change(room, _no_tables(snapshot) | tables)


def start_friendly(snapshot: Snapshot, caller: Caller, decision: str, context: Context) -> Change:
    _require_playing(snapshot)
    if snapshot.room.paused:
        raise Refusal("move.paused")
    game, number = snapshot.game, caller.table
    table = None if number is None else snapshot.tables.get(number)
    if number is None or table is None or not snapshot.is_over(table) or decision != snapshot.decision(table):
        raise Refusal("move.stale")
    options = game.read_options(snapshot.room.options_of(snapshot.room.groups[number]))
    seats = tuple(Seat(player.level) for player in snapshot.register.seated[number])
    state = game.start(
        game.again(options) if isinstance(game, HasPuzzles) else options, Seating(seats), context.chance
    )
    result = table.result or game.scores(table.state)
    friendly = replace(table, state=state, result=result, friendlies=table.friendlies + 1)
    return schedule.table_change(snapshot, number, friendly, context)


def seat_latecomers(snapshot: Snapshot, context: Context) -> Change:
    room, game = snapshot.room, snapshot.game
    if room.latecomers_due is None or room.latecomers_due > context.now:
        return Change()
    room, latecomers, first = replace(room, latecomers_due=None), seating.unseated(room), len(room.groups)
    if not (room.plan.whole_class and isinstance(game, SeatsWholeClass)):
        room = replace(room, groups=room.groups + seating.by_groups(room, latecomers, context.chance))
        numbers = range(first, len(room.groups))
        room = seating.with_partners(room, numbers)
        return Change(room, open_tables(room, numbers, context, {}))
    table, (group,) = snapshot.tables.get(0), room.groups
    if table is None or snapshot.is_over(table):
        return Change(room)
    latecomers = latecomers[: LARGEST_CLASS - len(group.players)]
    for _ in latecomers:
        table = replace(table, state=game.add_seat(table.state))
    room = replace(room, groups=(replace(group, players=(*group.players, *latecomers)),))
    return Change(room, {0: schedule.rescheduled(snapshot.after(Change(room)), 0, table, context)})


def expecting_latecomers(snapshot: Snapshot, room: Room, context: Context) -> Room:
    """After somebody comes in: arrange for them to be seated, if a game is on."""
    if not room.started or snapshot.finished or room.latecomers_due or not seating.unseated(room):
        return room
    wait = 0 if room.plan.whole_class else context.timing.gather_latecomers
    return replace(room, latecomers_due=context.now + wait)


def pause(snapshot: Snapshot, paused: bool, context: Context) -> Change:
    if paused:
        _require_playing(snapshot)
    change = schedule.paused if paused else schedule.resumed
    tables: dict[int, Table | None] = {n: change(table, context.now) for n, table in snapshot.tables.items()}
    return Change(replace(snapshot.room, paused=paused), tables)


def finish(snapshot: Snapshot) -> Change:
    _require_playing(snapshot)
    tables: dict[int, Table | None] = {
        n: replace(table, stopped=True) for n, table in snapshot.tables.items()
    }
    return Change(replace(snapshot.room, paused=False, latecomers_due=None), tables)


def restart_table(snapshot: Snapshot, number: int, context: Context) -> Change:
    """Only what is damaged starts again, and what the children's sums have shown is kept."""
    if number not in snapshot.damaged:
        raise Refusal("move.stale")
    damage = snapshot.damaged[number]
    table = damage.table or open_tables(snapshot.room, [number], context, {})[number]
    stopped = any(other.stopped for other in snapshot.tables.values())
    desks: dict[int, Desk | None] = {player: _salvaged(snapshot.desk(player)) for player in damage.desks}
    room = expecting_latecomers(snapshot, snapshot.room, context)
    return Change(room, {number: table and replace(table, stopped=stopped)}, desks)


def _salvaged(desk: Desk) -> Desk:
    return Desk(evidence=desk.evidence, log=desk.log, feats=desk.feats)


def wait_at_home(snapshot: Snapshot, context: Context, wait: float) -> Change:
    """Computers and clocks stand still while a home game's page is closed, and go on when it is back."""
    room, table, presence = snapshot.room, snapshot.tables.get(0), context.presence
    if room.kind != "home" or room.paused or table is None:
        return Change()
    if table.paused_at is not None and presence.is_here(room.host, context.now, wait):
        return Change(tables={0: schedule.resumed(table, context.now)})
    if table.next_due is not None and presence.watched and context.absent_for(room.host) >= wait:
        return Change(tables={0: schedule.paused(table, context.now)})
    return Change()


def back_to_lobby(snapshot: Snapshot) -> Change:
    if snapshot.room.started and not snapshot.finished:
        raise Refusal("room.already_playing")
    room = replace(
        seating.between_games(snapshot.room), started=False, paused=False, talking_point=None, own_point=""
    )
    return Change(room, _no_tables(snapshot))


def _require_playing(snapshot: Snapshot) -> None:
    if not snapshot.room.started or snapshot.finished:
        raise Refusal("move.not_playing")


def _no_tables(snapshot: Snapshot) -> dict[int, Table | None]:
    return dict.fromkeys([*snapshot.tables, *snapshot.damaged])


def _to_carry(snapshot: Snapshot) -> tuple[dict[int, int], dict[int, int]]:
    """Each player's total, and the number of rounds in which it was made."""
    totals, rounds = {}, {}
    for number, table in snapshot.tables.items():
        scores = table.result or snapshot.game.scores(table.state)
        for player, total in zip(snapshot.room.groups[number].players, scores.totals, strict=True):
            totals[player] = total
            rounds[player] = snapshot.room.carried_rounds.get(player, 0) + scores.rounds_done
    return totals, rounds


def open_tables(
    room: Room, numbers: Iterable[int], context: Context, carried: dict[int, int]
) -> dict[int, Table | None]:
    fresh = Snapshot.of(room)
    game = fresh.game
    tables: dict[int, Table | None] = {}
    for number in numbers:
        players = fresh.register.seated[number]
        seats = tuple(Seat(player.level, carried.get(player.id, 0)) for player in players)
        shared = room.kind == "home" and sum(player.level is None for player in players) > 1
        options = game.read_options(room.options_of(room.groups[number]))
        state = game.start(options, Seating(seats, shared), context.chance)
        table = Table(game.name, state, context.now, paused_at=context.now if room.paused else None)
        tables[number] = schedule.rescheduled(fresh, number, table, context)
    return tables
