"""What each child at home has earned, for their device to keep."""

from deckdice.learning.feats import STAR
from deckdice.rooms.model.parts import Table
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.views.shapes import Earned


def earned(snapshot: Snapshot) -> tuple[Earned, ...]:
    table = snapshot.tables.get(0)
    people = [player for player in snapshot.register.seated[0] if player.device]
    return tuple(
        Earned(feats.get(STAR, 0), tuple(key for key in feats if key != STAR), _merit(snapshot, table, seat))
        for seat, feats in enumerate(snapshot.desk(player.id).feats for player in people)
    )


def _merit(snapshot: Snapshot, table: Table | None, seat: int) -> int | None:
    game, room = snapshot.game, snapshot.room
    if table is None or table.stopped or room.carried_rounds or not snapshot.is_over(table):
        return None
    total = game.scores(table.state).totals[seat]
    # Where neither of two totals beats the other, as when the average wins, there is no best to keep.
    lower, higher = game.rank(game.read_options(room.plan.options), (0, 1)).places
    return None if lower == higher else total if higher < lower else -total
