"""Who has to be woken by a change, and what can wait to be sent together."""

from deckdice.rooms.model.context import Context
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.stalls import offline, stalled
from deckdice.rooms.runtime.watchers import Watchers
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.standings import class_scores


class Notifier:
    def __init__(self, watchers: Watchers) -> None:
        self._watchers = watchers
        self._overview: Overview | None = None
        self._waits: dict[int | None, object] = {}
        self._for_all = self._for_teacher = False
        self._all_told_at = 0.0

    def overview(self, snapshot: Snapshot) -> Overview:
        if self._overview is None:
            self._overview = Overview(snapshot)
        return self._overview

    def changed(self, snapshot: Snapshot, change: Change) -> None:
        if change.room:
            self._overview = None
            self._watchers.wake_all()
            return
        if change.wall:
            self._watchers.wake_all()
        for number in change.tables:
            self._wake_table(snapshot, number)
            self._check_scores(snapshot, number)
        if change.desks:
            self._watchers.wake(snapshot.register.players[player].device for player in change.desks)
            self._for_teacher = True  # who sees who is doing sums, and how many have voted

    def tick(self, snapshot: Snapshot, context: Context) -> None:
        """Pass on what time alone has changed, and the changes that were held back."""
        for number in snapshot.tables:
            waits = (offline(snapshot, number, context), stalled(snapshot, number, context))
            if self._differs(number, waits):
                self._wake_table(snapshot, number)
        wait = context.timing.shown_offline
        absent = [player.id for player in snapshot.room.players if context.absent_for(player.device) >= wait]
        # Pupils in play get the leaderboard with their table's next move, and the rest can wait a little.
        since_told = abs(context.now - self._all_told_at)
        if self._for_all and (since_told >= context.timing.scan_every or snapshot.finished):
            self._watchers.wake_all()
            self._for_all, self._all_told_at = False, context.now
        elif self._differs(None, absent) or self._for_teacher:
            self._watchers.wake(snapshot.register.overseers)
        self._for_teacher = False

    def _differs(self, key: int | None, value: object) -> bool:
        before, self._waits[key] = self._waits.get(key), value
        return before != value

    def _check_scores(self, snapshot: Snapshot, number: int) -> None:
        # It is dropped first, so that a table whose scores cannot be worked out leaves none behind.
        known, self._overview = self._overview, None
        over = snapshot.is_over(snapshot.tables[number])
        if known is None or over or known.standings.scores[number] != class_scores(snapshot, number):
            self._for_all = True
        else:
            self._overview = known

    def _wake_table(self, snapshot: Snapshot, number: int) -> None:
        self._watchers.wake(snapshot.register.devices[number])
        self._for_teacher = True
