"""One table at one instant, as each device sees it."""

from msgspec.structs import replace

from deckdice.games.core.extras import HasMovesOutOfTurn
from deckdice.games.core.playing import is_thinking, seat_view
from deckdice.learning.view import sum_view
from deckdice.learning.workbook import sum_choices
from deckdice.rooms.model.actions import Choice, DoSum, MakeMove
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules.play import open_sums, seat_with_sums
from deckdice.rooms.rules.stalls import offline, stalled
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.shapes import SumTurn, TableView
from deckdice.rooms.views.standings import public_state, standings_apart


class TableViewer:
    def __init__(self, snapshot: Snapshot, number: int, overview: Overview, context: Context) -> None:
        game, table, players = snapshot.game, snapshot.tables[number], snapshot.register.seated[number]
        self._snapshot, self._number, self._table, self._players = snapshot, number, table, players
        self._out_of_turn = game.out_of_turn if isinstance(game, HasMovesOutOfTurn) else ()
        self._public = public_state(snapshot, number)
        friendly = table.result is not None and not overview.standings.full.final
        self._places = standings_apart(game, self._public) if friendly else overview.standings.tables[number]
        ended = table.stopped or (table.result is not None and not friendly)
        self._doing_sums = self._public is not table.state and not ended
        waiting = () if ended else game.waiting_on(table.state)
        self._onlooker = TableView(
            number=number,
            seats=overview.seats[number],
            mine=(),
            holder=None,
            decision=snapshot.decision(table),
            over=not waiting,
            waiting_on=waiting,
            offline=offline(snapshot, number, context),
            stalled=stalled(snapshot, number, context),
            stand_ins=tuple([seat for seat, p in enumerate(players) if p.removed or seat in table.stand_ins]),
            doing_sums=(),
            remedy="call_time" if is_thinking(game, table.state) else "stand_in",
            deadline=table.deadline if table.paused_at is None and not table.stopped else None,
            game=overview.onlookers_view(number, self._public),
            standings=None if self._doing_sums else overview.standings.as_told(self._places),
            sum=None,
            friendly=friendly,
        )

    def from_outside(self, caller: Caller) -> TableView:
        """The view of the teacher or the wall."""
        view = self._onlooker
        if caller.host and self._doing_sums:
            busy = [seat for seat in view.waiting_on if open_sums(self._snapshot, self._number, seat)]
            view = replace(view, doing_sums=tuple(busy))
        return self._fit_for(caller, view)

    def from_seats(self, caller: Caller) -> tuple[TableView, list[Choice]]:
        """The view of a device that holds seats here, and the moves that it may make."""
        mine = caller.seats
        snapshot, game, state, players = self._snapshot, self._snapshot.game, self._table.state, self._players
        holder = mine[0] if len(mine) == 1 else game.holder(state)
        if holder not in mine:
            holder = None
        summing = seat_with_sums(snapshot, self._number, mine) if self._doing_sums else None
        seen = self._onlooker.game
        if game.has_secrets(seen.options) or self._doing_sums:
            work = None if holder is None else snapshot.work(players[holder].id)
            seen = seat_view(game, state if summing is None else self._public, holder, work)
        view = replace(self._onlooker, mine=mine, holder=holder, game=seen)
        choices: list[Choice] = []
        if summing is not None:
            questions = open_sums(snapshot, self._number, summing)
            workbook = snapshot.workbook(players[summing].id, self._table)
            view = replace(view, sum=SumTurn(summing, sum_view(questions, workbook)))
            choices += [DoSum(summing, view.decision, move) for move in sum_choices(questions, workbook)]
        else:
            for seat in mine:
                for move in game.choices(state, seat):
                    apart = isinstance(move, self._out_of_turn)
                    decision = snapshot.decision(self._table, move) if apart else view.decision
                    choices.append(MakeMove(seat, decision, move))
        return self._fit_for(caller, view), [] if view.over or self._table.paused_at is not None else choices

    def _fit_for(self, caller: Caller, view: TableView) -> TableView:
        room = self._snapshot.room
        if room.ranks == "all":
            return view
        if caller.host:
            return replace(view, standings=view.standings and self._places)
        if not room.plan.whole_class:
            return view

        # With everyone at one table, its totals would give away the ranks that the teacher has hidden.
        def own(totals: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(total if seat in view.mine else "" for seat, total in enumerate(totals))

        standings = view.standings and replace(view.standings, totals=own(view.standings.totals))
        return replace(view, game=replace(view.game, totals=own(view.game.totals)), standings=standings)
