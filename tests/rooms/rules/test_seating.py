from random import Random

import pytest

from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.parts import Plan, Player
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import matches, planning, seating
from tests.harness.api import lesson, play_out


def started(pupils, size, **options):
    room = planning.new_room("class", "host", planning.read_plan("nasty", options, size, whole_class=False))
    for number in range(1, pupils + 1):
        room = seating.with_player(room, Player(number, f"Pupil {number}", f"device {number}"))
    change = matches.start(Snapshot.of(room), Context(0, Timing(), Presence(0), Random(pupils)))
    return Snapshot.of(room).after(change)


def sizes(snapshot):
    return sorted(len(group.players) for group in snapshot.room.groups)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_class_size_is_seated(size):
    for pupils in range(1, 201):
        snapshot = started(pupils, size)
        seated = [player for table in snapshot.register.seated for player in table]
        assert sorted(player.id for player in seated if player.device) == list(range(1, pupils + 1))
        assert sum(player.level is not None for player in seated) == (pupils == 1)
        tables = sizes(snapshot)
        assert 2 <= tables[0] <= tables[-1] <= tables[0] + 1
        assert sum(table > size for table in tables) == (size == 2 and pupils % 2 == 1 and pupils > 1)
        assert len(snapshot.tables) == len(tables) <= -(-pupils // size)


@pytest.mark.parametrize(
    ("pupils", "size", "tables"), [(29, 2, [2] * 13 + [3]), (5, 4, [2, 3]), (4, 3, [2, 2])]
)
def test_awkward_classes(pupils, size, tables):
    assert sizes(started(pupils, size)) == tables


def test_seating_is_random():
    assert len({seating.split(range(12), Plan("nasty", {}, 4), Random(seed)) for seed in range(10)}) == 10


@pytest.mark.parametrize(("pupils", "tables"), [(1, [3]), (2, [3]), (4, [2, 2])])
def test_closest_to_the_average_gets_three_seats_in_the_room(pupils, tables):
    assert sizes(started(pupils, 2, goal="average")) == tables


def test_the_teacher_arranges_the_tables(server):
    teacher, pupils = lesson(server, pupils=6, start=False, table_size=3)
    first, second = (table["players"] for table in teacher.act(type="shuffle_seats")["controls"]["seating"])
    teacher.act(type="move_player", player=first[0], table=1)
    assert teacher.refused(type="move_player", player=first[1], table=1) == (409, "room.table_full")
    assert teacher.refused(type="move_player", player=first[1], table=9) == (400, "room.no_such_table")
    teacher.act(type="add_computer", table=0, level="hard")
    teacher.act(type="table_options", table=0, options={"squares": 2})
    assert teacher.refused(type="table_options", table=0, options={"squares": 9})[0] == 400
    easier, usual = teacher.act(type="start")["tables"]
    assert [seat["level"] for seat in easier["seats"]] == [None, None, "hard"]
    assert [seat["name"] for seat in usual["seats"]] == [f"Pupil {player}" for player in (*second, first[0])]
    assert (easier["game"]["options"]["squares"], usual["game"]["options"]["squares"]) == (2, 4)
    assert teacher.refused(type="shuffle_seats") == (409, "room.lobby_only")
    play_out(pupils)
    leagues = teacher.view()["leaderboard"]["leagues"]
    assert [(bool(league["own_options"]), len(league["rows"])) for league in leagues] == [
        (False, 4),
        (True, 2),
    ]
    assert [league["rows"][0]["place"] for league in leagues] == [1, 1]


def test_a_pupil_who_joins_after_the_tables_are_arranged_gets_a_seat(server):
    teacher, _ = lesson(server, pupils=4, start=False, table_size=2)
    teacher.act(type="shuffle_seats")
    teacher.admit("Bo")
    assert sorted(len(table["seats"]) for table in teacher.act(type="start")["tables"]) == [2, 3]


def test_a_partner_leaves_when_it_is_no_longer_needed(server):
    teacher, _ = lesson(server, pupils=1)
    teacher.act(type="finish")
    teacher.admit("Bo")
    (table,) = teacher.act(type="start")["tables"]
    assert sorted(seat["name"] for seat in table["seats"]) == ["Bo", "Pupil 1"]
