"""Places at each table and across the class, comparing only like with like."""

from collections.abc import Iterator
from itertools import compress
from typing import Any

import msgspec
from msgspec.structs import replace

from deckdice.games.core.game import AnyGame, Scores, places
from deckdice.games.core.playing import without_answers
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.views.leaderboard import Leaderboard, League, Standing, TableStandings

TOP = 3
MOST_LEADERS = 5  # a tie for second or third place that would pass this is left off
UNPLACED = 0


def public_state(snapshot: Snapshot, number: int) -> Any:
    """A table's state, without this round's scores while they are the answers to somebody's sums."""
    table = snapshot.tables[number]
    return table.state if table.stopped else without_answers(snapshot.game, table.state)


def class_scores(snapshot: Snapshot, number: int) -> Scores:
    return snapshot.tables[number].result or snapshot.game.scores(public_state(snapshot, number))


def standings_apart(game: AnyGame, state: Any) -> TableStandings:
    """For a game that has no part in the class's result."""
    scores, options = game.scores(state), game.view(state, None).options
    ranking = game.rank(options, scores.totals)
    totals = tuple(game.show(options, total) for total in scores.totals)
    return TableStandings(scores.rounds_done, scores.rounds, None, totals, ranking.places)


class Standings:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.scores = {number: class_scores(snapshot, number) for number in snapshot.tables}
        self.tables: dict[int, TableStandings] = {}
        alike: dict[tuple[bool, bytes, int], list[int]] = {}
        for number, scores in self.scores.items():
            group = snapshot.room.groups[number]
            options = msgspec.json.encode(snapshot.room.options_of(group))
            alike.setdefault((group.options is not None, options, -scores.rounds_done), []).append(number)
        leagues = (league for key in sorted(alike) for league in self._leagues(alike[key]))
        self.full = Leaderboard(snapshot.finished, tuple(leagues))
        self.public = self._public()

    def as_told(self, standings: TableStandings) -> TableStandings:
        """A table's standings as pupils and the wall have them."""
        if self._snapshot.room.ranks == "all":
            return standings
        return replace(standings, places=tuple(1 if place == 1 else UNPLACED for place in standings.places))

    def _leagues(self, numbers: list[int]) -> Iterator[League]:
        """For tables that are on the same round with the same options."""
        room, game, register = self._snapshot.room, self._snapshot.game, self._snapshot.register
        group, scores = room.groups[numbers[0]], self.scores[numbers[0]]
        options = game.read_options(room.options_of(group))
        # Computers count towards an average, but take no place on the leaderboard.
        ranking = game.rank(options, [total for number in numbers for total in self.scores[number].totals])
        note, overall = ranking.note if scores.rounds_done else None, iter(ranking.places)
        by_earlier_rounds: dict[int, list[Standing]] = {}
        for number in numbers:
            totals = tuple(game.show(options, total) for total in self.scores[number].totals)
            ranks = [next(overall) for _ in totals]
            playing = [not player.removed for player in register.seated[number]]
            at_table = iter(places(list(compress(ranks, playing))))
            seats = tuple(next(at_table) if each else UNPLACED for each in playing)
            self.tables[number] = TableStandings(scores.rounds_done, scores.rounds, note, totals, seats)
            for player, total, rank in zip(register.seated[number], totals, ranks, strict=True):
                if player.device and not player.removed:
                    row = Standing(
                        player.id, register.names[player.id], number, total, rank, player.character
                    )
                    by_earlier_rounds.setdefault(room.carried_rounds.get(player.id, 0), []).append(row)
        for earlier, rows in sorted(by_earlier_rounds.items(), reverse=True):
            yield League(
                group.options, scores.rounds_done, scores.rounds, earlier, note, len(rows), _placed(rows)
            )

    def _public(self) -> Leaderboard | None:
        room = self._snapshot.room
        if room.ranks == "hidden":
            return None
        if room.mixed_work:
            return self._table_leaders()
        leagues = [replace(league, own_options=None) for league in self.full.leagues]
        if room.ranks == "top":
            leagues = [replace(league, rows=self._leaders(league.rows)) for league in leagues]
        return Leaderboard(self.full.final, tuple(leagues))

    def _leaders(self, rows: tuple[Standing, ...]) -> tuple[Standing, ...]:
        """Never whoever is last, and nobody for a place that half the class shares."""
        last = rows[-1].place
        if last == 1:
            return rows if self._has_scored(rows[0]) else ()
        reach = {row.place: count for count, row in enumerate(rows, 1)}
        return tuple(
            row
            for row in rows
            if row.place == 1 or (row.place <= TOP and row.place < last and reach[row.place] <= MOST_LEADERS)
        )

    def _table_leaders(self) -> Leaderboard:
        """Totals, or leagues of their own, would show who had the easier work."""
        rows = [
            replace(row, total="", place=1)
            for league in self.full.leagues
            for row in league.rows
            if league.rounds_done and self._leads_table(row)
        ]
        rows.sort(key=lambda row: (row.table, row.player))
        done = min((league.rounds_done for league in self.full.leagues if league.rounds_done), default=0)
        return Leaderboard(
            self.full.final, (League(None, done, done, 0, None, len(rows), tuple(rows)),), True
        )

    def _leads_table(self, row: Standing) -> bool:
        seats = self.tables[row.table].places
        _, seat = self._snapshot.register.places[row.player]
        return seats[seat] == 1 and (max(seats) > 1 or self._has_scored(row))

    def _has_scored(self, row: Standing) -> bool:
        _, seat = self._snapshot.register.places[row.player]
        return self.scores[row.table].totals[seat] != 0


def _placed(rows: list[Standing]) -> tuple[Standing, ...]:
    rows = sorted(rows, key=lambda row: (row.place, row.player))
    return tuple(
        replace(row, place=place)
        for row, place in zip(rows, places([row.place for row in rows]), strict=True)
    )
