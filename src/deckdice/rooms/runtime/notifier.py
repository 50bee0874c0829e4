"""Who has to be woken by a change, and what can wait to be sent together."""

from collections.abc import Collection, Iterable
from math import inf

from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.parts import Change, Table
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.stalls import offline, stalled
from deckdice.rooms.runtime.watchers import Watchers
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.standings import class_scores


class Notifier:
    def __init__(self, watchers: Watchers, timing: Timing) -> None:
        self._watchers, self._timing = watchers, timing
        self._overview: Overview | None = None
        self._waits: dict[int | None, object] = {}
        self._for_teacher = False
        self._behind: set[str | None] = set()  # devices with news that can wait
        self._tell_by = inf

    def overview(self, snapshot: Snapshot) -> Overview:
        if self._overview is None:
            self._overview = Overview(snapshot)
        return self._overview

    def changed(self, before: Snapshot, snapshot: Snapshot, change: Change, now: float) -> None:
        if change.room:
            self._overview = None
            self._room_changed(before, snapshot, now)
            return
        if change.wall:
            self._wake(snapshot.register.callers)
        for number in change.tables:
            self._check_scores(snapshot, number, now)
            self._table_changed(before, snapshot, number, now)
        if change.desks:
            self._wake([snapshot.register.players[player].device for player in change.desks])
            self._for_teacher = True  # who sees who is doing sums, and how many have voted

    def tick(self, snapshot: Snapshot, context: Context) -> None:
        """Pass on what time alone has changed, and the changes that were held back."""
        for number in snapshot.tables:
            waits = (offline(snapshot, number, context), stalled(snapshot, number, context))
            if self._differs(number, waits):
                self._tell_table(snapshot, number, context.now)
        if self._differs(None, context.offline_among(snapshot.register.callers)) or self._for_teacher:
            self._wake(snapshot.register.overseers)
        self._for_teacher = False
        if context.now >= self._tell_by:
            self._tell_by = inf
            self._wake(list(self._behind))

    def _room_changed(self, before: Snapshot, snapshot: Snapshot, now: float) -> None:
        old, new, register = before.room, snapshot.room, snapshot.register
        wait = self._timing.crowd_wait(len(register.callers))
        if not wait or old.started or new.started or old.plan != new.plan or before.wall != snapshot.wall:
            self._behind.clear()
            self._watchers.wake_all()
            return
        # In a full lobby, one pupil's coming in is urgent only to them and to the teacher.
        self._hold(register.callers, now + wait)
        self._wake([*register.overseers, *(player.device for player in {*old.players} ^ {*new.players})])

    def _table_changed(self, before: Snapshot, snapshot: Snapshot, number: int, now: float) -> None:
        old, new = before.tables.get(number), snapshot.tables[number]
        devices, self._for_teacher = snapshot.register.devices[number], True
        wait = self._timing.crowd_wait(len(devices))
        if not (wait and old and _stage(before, old) == _stage(snapshot, new)):
            self._wake(devices)
            return
        self._hold(devices, now + wait)
        # Whoever has just finished, or has been given a stand-in, must see so at once.
        moved = {*snapshot.game.waiting_on(old.state)} ^ {*snapshot.game.waiting_on(new.state)}
        self._wake([devices[seat] for seat in moved | (old.stand_ins.keys() ^ new.stand_ins)])

    def _tell_table(self, snapshot: Snapshot, number: int, now: float) -> None:
        devices, self._for_teacher = snapshot.register.devices[number], True
        if wait := self._timing.crowd_wait(len(devices)):
            self._hold(devices, now + wait)
        else:
            self._wake(devices)

    def _check_scores(self, snapshot: Snapshot, number: int, now: float) -> None:
        # It is dropped first, so that a table whose scores cannot be worked out leaves none behind.
        known, self._overview = self._overview, None
        over = snapshot.is_over(snapshot.tables[number])
        if known and not over and known.standings.scores[number] == class_scores(snapshot, number):
            self._overview = known
        elif len(snapshot.tables) > 1 or over:
            # Pupils in play get the leaderboard with their table's next move.
            self._hold(snapshot.register.callers, now + (0 if snapshot.finished else self._timing.scan_every))

    def _differs(self, key: int | None, value: object) -> bool:
        before, self._waits[key] = self._waits.get(key), value
        return before != value

    def _hold(self, devices: Iterable[str | None], until: float) -> None:
        self._behind.update(devices)
        self._tell_by = min(self._tell_by, until)

    def _wake(self, devices: Collection[str | None]) -> None:
        self._behind.difference_update(devices)
        self._watchers.wake(devices)


def _stage(snapshot: Snapshot, table: Table) -> tuple[object, ...]:
    """When this changes, everyone at the table has something else to do."""
    return snapshot.decision(table), snapshot.is_over(table), table.paused_at
