"""A class room with no server: the pure rules and views, with the time handed in."""

from random import Random

from msgspec.structs import replace

from deckdice.rooms.model import actions
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import dispatch, members, planning
from tests.harness.views import view_of


class Classroom:
    """Pupils are known by their player numbers, from 1."""

    def __init__(self, pupils, game="nasty", size=4, whole=False, seed=0, **options):
        self.now, self.chance, self.presence, self.actions = 0.0, Random(seed), Presence(0), 0
        plan = planning.read_plan(game, options, size, whole)
        self.snapshot = Snapshot.of(planning.new_room("class", "host", plan))
        for _ in range(pupils):
            self.join()

    @property
    def context(self):
        return Context(self.now, Timing(), self.presence, self.chance)

    @property
    def tables(self):
        return [group.players for group in self.snapshot.room.groups]

    def join(self):
        player = self.snapshot.room.next_player
        change = members.join(self.snapshot, f"device {player}", f"Pupil {player}", self.context)
        self.snapshot = self.snapshot.after(change)
        self.presence.see(f"device {player}", self.now)
        return player

    def act(self, *every, by="host"):
        for action in every:
            self.actions += 1
            change = dispatch.decide(by, str(self.actions), action, self.snapshot, self.context)
            self.snapshot = self.snapshot.after(change)

    def view(self, who="host"):
        device = {"host": "host", "wall": self.snapshot.register.overseers[1]}.get(who, f"device {who}")
        return view_of(self.snapshot, self.snapshot.caller(device), self.context)

    def set_table(self, number, **state):
        table = self.snapshot.tables[number]
        tables = self.snapshot.tables | {number: replace(table, state=replace(table.state, **state))}
        self.snapshot = replace(self.snapshot, tables=tables)

    def finish(self):
        self.act(actions.Finish())
