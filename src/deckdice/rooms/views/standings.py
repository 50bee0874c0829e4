"""Places at each table and across the class, comparing only like with like."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deckdice.games.core.game import Scores, places
from deckdice.games.core.playing import without_answers
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.wording.messages import Message

TOP = 3


class Standing(Struct, frozen=True):
    player: int
    name: str
    table: int
    total: str
    place: int


class League(Struct, frozen=True):
    """The pupils who have played the same number of rounds with the same options, best first."""

    own_options: dict[str, Any] | None  # null for the room's
    rounds_done: int
    rounds: int
    note: Message | None
    size: int  # more than there are rows, where some are left out
    rows: tuple[Standing, ...]


class Leaderboard(Struct, frozen=True):
    final: bool
    leagues: tuple[League, ...]


class TableStandings(Struct, frozen=True):
    rounds_done: int
    rounds: int
    note: Message | None
    totals: tuple[str, ...]  # by seat
    places: tuple[int, ...]


def public_state(snapshot: Snapshot, number: int) -> Any:
    """A table's state, without this round's scores while they are the answers to somebody's sums."""
    table = snapshot.tables[number]
    return table.state if table.stopped else without_answers(snapshot.game, table.state)


def public_scores(snapshot: Snapshot, number: int) -> Scores:
    return snapshot.game.scores(public_state(snapshot, number))


class Standings:
    def __init__(self, snapshot: Snapshot) -> None:
        self.scores = {number: public_scores(snapshot, number) for number in snapshot.tables}
        self.tables: dict[int, TableStandings] = {}
        alike: dict[tuple[bool, bytes, int], list[int]] = {}
        for number, scores in self.scores.items():
            group = snapshot.room.groups[number]
            options = msgspec.json.encode(snapshot.room.options_of(group))
            alike.setdefault((group.options is not None, options, -scores.rounds_done), []).append(number)
        leagues = [self._league(snapshot, alike[key]) for key in sorted(alike)]
        self.full = Leaderboard(snapshot.finished, tuple(league for league in leagues if league.rows))
        self.public: Leaderboard | None = None if snapshot.room.ranks == "hidden" else self.full
        if snapshot.room.ranks == "top":
            self.public = cut(self.full, lambda _, row: row.place <= TOP)

    def _league(self, snapshot: Snapshot, numbers: list[int]) -> League:
        game, register, group = snapshot.game, snapshot.register, snapshot.room.groups[numbers[0]]
        options = game.read_options(snapshot.room.options_of(group))
        done, rounds = self.scores[numbers[0]].rounds_done, self.scores[numbers[0]].rounds
        # Computers count towards an average, but take no place on the leaderboard.
        ranking = game.rank(options, [total for number in numbers for total in self.scores[number].totals])
        note, overall, entries = ranking.note if done else None, iter(ranking.places), []
        for number in numbers:
            totals = tuple(game.show(options, total) for total in self.scores[number].totals)
            ranks = [next(overall) for _ in totals]
            self.tables[number] = TableStandings(done, rounds, note, totals, places(ranks))
            entries += [
                (rank, player.id, number, total)
                for player, total, rank in zip(register.seated[number], totals, ranks, strict=True)
                if player.device and not player.removed
            ]
        entries.sort()
        rows = tuple(
            Standing(player, register.names[player], number, total, place)
            for (_, player, number, total), place in zip(
                entries, places([e[0] for e in entries]), strict=True
            )
        )
        return League(group.options, done, rounds, note, len(rows), rows)


def cut(board: Leaderboard, keep: Callable[[int, Standing], bool]) -> Leaderboard:
    """With only the rows to `keep`, which is given each one's position in its league."""
    leagues = (
        replace(league, rows=tuple(row for at, row in enumerate(league.rows) if keep(at, row)))
        for league in board.leagues
    )
    return Leaderboard(board.final, tuple(leagues))
