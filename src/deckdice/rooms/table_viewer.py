"""One table at one instant, as each device sees it."""

from msgspec.structs import replace

from deckdice.games import sums
from deckdice.rooms.actions import Choice, DoSum, MakeMove
from deckdice.rooms.backdrop import Backdrop, ready
from deckdice.rooms.context import Context
from deckdice.rooms.play import open_sums, seat_with_sums
from deckdice.rooms.snapshot import Snapshot
from deckdice.rooms.stalls import offline, stalled
from deckdice.rooms.standings import is_veiled
from deckdice.rooms.views import SumTurn, TableView


class TableViewer:
    def __init__(self, snapshot: Snapshot, number: int, backdrop: Backdrop, context: Context) -> None:
        game, table, players = snapshot.game, snapshot.tables[number], snapshot.register.seated[number]
        self._snapshot, self._number, self._table, self._players = snapshot, number, table, players
        self._veiled = is_veiled(snapshot, number)
        waiting = () if table.stopped else game.waiting_on(table.state)
        self.onlooker = TableView(
            number=number,
            seats=backdrop.seats[number],
            mine=(),
            holder=None,
            decision=snapshot.decision(table),
            over=not waiting,
            waiting_on=waiting,
            offline=offline(snapshot, number, context),
            stalled=stalled(snapshot, number, context),
            stand_ins=tuple([seat for seat, p in enumerate(players) if p.removed or seat in table.stand_ins]),
            remedy="call_time" if game.thinking(table.state) else "stand_in",
            deadline=table.deadline if table.paused_at is None and not table.stopped else None,
            game=ready(game.view(table.state, None, None, self._veiled)),
            standings=None if self._veiled else backdrop.standings[number],
            sum=None,
        )

    def from_seats(self, mine: tuple[int, ...]) -> tuple[TableView, list[Choice]]:
        """The view of a device that holds these seats, and the moves that it may make."""
        snapshot, game, state, players = self._snapshot, self._snapshot.game, self._table.state, self._players
        holder = mine[0] if len(mine) == 1 else game.holder(state)
        if holder not in mine:
            holder = None
        summing = seat_with_sums(snapshot, self._number, mine) if self._veiled else None
        seen = self.onlooker.game
        if game.has_secrets or self._veiled:
            work = None if holder is None else snapshot.work(players[holder].id)
            seen = game.view(state, holder, work, summing is not None)
        view = replace(self.onlooker, mine=mine, holder=holder, game=seen)
        choices: list[Choice] = []
        if summing is not None:
            questions = open_sums(snapshot, self._number, summing)
            workbook = snapshot.workbook(players[summing].id, self._table)
            view = replace(view, sum=SumTurn(summing, sums.view(questions, workbook)))
            choices += [DoSum(summing, view.decision, move) for move in sums.choices(questions, workbook)]
        else:
            for seat in mine:
                for move in game.choices(state, seat, game.work_type and snapshot.work(players[seat].id)):
                    in_turn = not isinstance(move, game.out_of_turn)
                    decision = view.decision if in_turn else snapshot.decision(self._table, move)
                    choices.append(MakeMove(seat, decision, move))
        return view, [] if view.over or self._table.paused_at is not None else choices
