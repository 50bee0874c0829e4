"""One table, as a device sees it."""

from typing import Literal

from msgspec import Struct

from deckdice.games import sums
from deckdice.games.game import Level
from deckdice.games.registry import GameView
from deckdice.rooms.actions import Choice, DoSum, MakeMove
from deckdice.rooms.context import Context
from deckdice.rooms.play import open_sums, seat_with_sums
from deckdice.rooms.snapshot import Snapshot
from deckdice.rooms.stalls import stalled
from deckdice.rooms.standings import Standings, TableStandings, is_veiled


class SeatView(Struct, frozen=True):
    name: str
    level: Level | None  # null for a person


class SumTurn(Struct, frozen=True):
    seat: int
    sum: sums.SumView


class TableView(Struct, frozen=True):
    number: int
    seats: tuple[SeatView, ...]
    mine: tuple[int, ...]
    holder: int | None  # whose view `game` is
    decision: str
    over: bool
    waiting_on: tuple[int, ...]
    offline: tuple[int, ...]
    stalled: tuple[int, ...]
    stand_ins: tuple[int, ...]
    remedy: Literal["stand_in", "call_time"]  # the action that gets a stalled table going
    deadline: float | None  # by the server's clock
    game: GameView
    standings: TableStandings | None
    sum: SumTurn | None


def offline(snapshot: Snapshot, number: int, context: Context) -> tuple[int, ...]:
    players, wait = snapshot.register.seated[number], context.timing.shown_offline
    return tuple([seat for seat, player in enumerate(players) if context.absent_for(player.device) >= wait])


def table_view(
    snapshot: Snapshot, number: int, mine: tuple[int, ...], standings: Standings, context: Context
) -> TableView:
    """With no seats of `mine`, an onlooker's view."""
    game, table, players = snapshot.game, snapshot.tables[number], snapshot.register.seated[number]
    holder = game.holder(table.state) if len(mine) > 1 else mine[0] if mine else None
    if holder not in mine:
        holder = None
    summing = seat_with_sums(snapshot, number, mine)
    kept_back = is_veiled(snapshot, number)
    work = None if holder is None else snapshot.work(players[holder].id)
    return TableView(
        number=number,
        seats=tuple([SeatView(snapshot.register.names[player.id], player.level) for player in players]),
        mine=mine,
        holder=holder,
        decision=snapshot.decision(table),
        over=snapshot.is_over(table),
        waiting_on=() if table.stopped else game.waiting_on(table.state),
        offline=offline(snapshot, number, context),
        stalled=stalled(snapshot, number, context),
        stand_ins=tuple([seat for seat, p in enumerate(players) if p.removed or seat in table.stand_ins]),
        remedy="call_time" if game.thinking(table.state) else "stand_in",
        deadline=table.deadline if table.paused_at is None and not table.stopped else None,
        game=game.view(table.state, holder, work, summing is not None if mine else kept_back),
        standings=None if kept_back else standings.tables[number],
        sum=None if summing is None else _sum_turn(snapshot, number, summing),
    )


def choices(snapshot: Snapshot, view: TableView) -> list[Choice]:
    game, table = snapshot.game, snapshot.tables[view.number]
    players = snapshot.room.groups[view.number].players
    if view.over or table.paused_at is not None:
        return []
    if view.sum:
        seat = view.sum.seat
        moves = sums.choices(open_sums(snapshot, view.number, seat), snapshot.workbook(players[seat], table))
        return [DoSum(seat, view.decision, move) for move in moves]
    return [
        MakeMove(seat, snapshot.decision(table, move), move)
        for seat in view.mine
        for move in game.choices(table.state, seat, snapshot.work(players[seat]))
    ]


def _sum_turn(snapshot: Snapshot, number: int, seat: int) -> SumTurn:
    workbook = snapshot.workbook(snapshot.room.groups[number].players[seat], snapshot.tables[number])
    return SumTurn(seat, sums.view(open_sums(snapshot, number, seat), workbook))
