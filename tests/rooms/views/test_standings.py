"""Who is shown to be ahead, and to whom."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.rooms.model.actions import (
    CallTime,
    Configure,
    MoveOn,
    Remove,
    SetTableOptions,
    ShuffleSeats,
    Start,
)
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Refusal
from tests.rooms.classroom import Classroom


def rows(view):
    return [row for league in view.leaderboard.leagues for row in league.rows]


def whole_class(wins, ranks):
    room = Classroom(len(wins), "target-number", whole=True, winning="together")
    room.act(Configure(ranks=ranks), Start())
    room.set_table(0, wins=tuple(wins), round=6)
    room.finish()
    return room


@pytest.mark.parametrize(
    ("wins", "leaders"),
    [
        ([2, 1] + [0] * 29, 2),
        ([0] * 31, 0),
        ([3] * 31, 31),
        ([3, 2] + [1] * 20 + [0] * 9, 2),
        ([5, 4, 3, 3, 2, 1], 4),
    ],
)
def test_the_top_three_are_the_leaders_only(wins, leaders):
    assert len(rows(whole_class(wins, "top").view("wall"))) == leaders


@settings(max_examples=15)
@given(st.lists(st.integers(0, 5), min_size=2, max_size=12), st.sampled_from(["top", "hidden"]))
def test_on_a_whole_class_deal_nobody_is_sent_totals_or_places_that_are_hidden(wins, ranks):
    room = whole_class(wins, ranks)
    wall = room.view("wall").tables[0]
    for table in (wall, *(room.view(player).table for player in range(1, len(wins) + 1))):
        for totals in (table.game.totals, table.standings.totals):
            assert [seat for seat, total in enumerate(totals) if total] == list(table.mine)
        assert table.standings.places == tuple(int(each == max(wins)) for each in wins)
    assert [int(row.total) for row in rows(room.view())] == sorted((6 * each for each in wins), reverse=True)


def test_with_ranks_hidden_a_table_is_told_only_who_won():
    room = Classroom(4)
    room.act(Configure(ranks="hidden"), Start())
    room.set_table(0, history=((10, 40, 30, 20),), round=2)
    room.finish()
    assert room.view(1).table.standings.places == room.view("wall").tables[0].standings.places == (0, 1, 0, 0)
    assert room.view().tables[0].standings.places == (4, 1, 2, 3)


def test_a_removed_pupil_takes_no_place():
    room = Classroom(3)
    room.act(Start())
    room.set_table(0, history=((90, 20, 30),), round=2)
    winner, other, _ = room.tables[0]
    room.act(Remove(winner))
    room.finish()
    assert room.view(other).table.standings.places == (0, 2, 1)
    assert winner not in [row.player for row in rows(room.view("wall"))]


@pytest.mark.parametrize("ranks", ["all", "top"])
def test_the_wall_tells_every_table_alike_when_one_has_easier_work(ranks):
    room = Classroom(8)
    room.act(ShuffleSeats(), SetTableOptions(1, {"squares": 2}), Configure(ranks=ranks), Start())
    room.set_table(0, history=((1111, 9999, 2222, 3333),), round=2)
    room.set_table(1, history=((11, 22, 99, 33),), round=2)
    room.finish()
    boards = [room.view(who).leaderboard for who in ("wall", *range(1, 9))] + [
        room.view().controls.public_board
    ]
    assert len(set(map(encode_reply, boards))) == 1
    assert b"squares" not in encode_reply(boards[0])
    assert [(row.player, row.total) for row in rows(room.view("wall"))] == [
        (room.tables[0][1], ""),
        (room.tables[1][2], ""),
    ]
    assert [
        league.own_options and league.own_options["squares"] for league in room.view().leaderboard.leagues
    ] == [None, 2]


def test_totals_carried_from_unlike_rounds_are_ranked_apart():
    room = Classroom(4, "target-number", size=2)
    room.act(Start())
    room.set_table(0, wins=(2, 1), round=4)
    room.set_table(1, wins=(1, 0), round=2)
    room.finish()
    for _ in range(2):
        room.act(Start(carry_totals=True))
        leagues = room.view("wall").leaderboard.leagues
        assert [(each.earlier_rounds, [row.total for row in each.rows]) for each in leagues] == [
            (3, ["12", "6"]),
            (1, ["6", "0"]),
        ]
        room.finish()
    room.act(Start())
    assert len(room.view("wall").leaderboard.leagues) == 1


def test_moving_everyone_on_gives_nobody_a_stand_in():
    room = Classroom(5, "target-number", whole=True)
    room.act(Start())
    with pytest.raises(Refusal, match="not_now"):
        room.act(MoveOn(0, room.view(1).table.decision))
    room.act(CallTime(0, room.view(1).table.decision))
    room.act(MoveOn(0, room.view(1).table.decision))
    assert (room.view(1).table.game.round, room.view(1).table.stand_ins) == (2, ())
