"""Every room is checked for damage when it is loaded, so a false alarm would stop a good game."""

from random import Random

import pytest

from deckdice.rooms.model import actions
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import dispatch, matches, members, planning, play
from deckdice.rooms.runtime.damage import find_damage
from tests.harness.views import view_of


@pytest.mark.parametrize("kind", ["class", "home"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("nasty", {"rounds": 2, "squares": 2, "goal": "average", "sums": True}),
        ("low-score", {"rounds": 1, "sums": "all"}),
        ("target-number", {"minutes": 1}),
    ],
)
def test_no_moment_of_a_game_is_taken_for_damage(kind, game, options):
    chance, plan = Random(1), planning.read_plan(game, options, 2, False)

    def at(now):
        return Context(now, Timing(), Presence(now), chance)

    if kind == "home":
        devices, snapshot = ["host"], Snapshot.of(planning.home_room("host", plan, "", 2, ["easy"]))
    else:
        devices, snapshot = ["a", "b", "c", "d"], Snapshot.of(planning.new_room("class", "host", plan))
        for device in devices:
            snapshot = snapshot.after(members.join(snapshot, device, "Sam", at(0)))
    assert find_damage(snapshot, at(0)) == {}
    snapshot = snapshot.after(matches.start(snapshot, at(0)))
    for now in range(1, 120):
        number, device = chance.choice(list(snapshot.tables)), chance.choice(devices)
        assert find_damage(snapshot, at(now), suspect=number) == {}
        snapshot = snapshot.after(play.carry_out_due(number, snapshot, at(now)))
        if choices := view_of(snapshot, snapshot.caller(device), at(now)).choices:
            snapshot = snapshot.after(
                dispatch.decide(device, str(now), chance.choice(choices), snapshot, at(now))
            )
    if not snapshot.finished:
        snapshot = snapshot.after(dispatch.decide("host", "end", actions.Finish(), snapshot, at(120)))
    assert find_damage(snapshot, at(120), suspect=0) == {}
