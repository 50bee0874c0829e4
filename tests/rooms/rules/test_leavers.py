"""Pupils who have gone take up no space, in the room or at a table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.rooms.model.actions import BackToLobby, MovePlayer, Readmit, Remove, ShuffleSeats, Start
from deckdice.rooms.model.parts import MOST_PUPILS
from deckdice.wording.messages import Refusal
from tests.rooms.classroom import Classroom


def test_a_room_takes_pupils_however_many_have_been_removed():
    room = Classroom(150)
    for _ in range(300):
        last = room.join()
        room.act(Remove(last))
    room.act(Readmit(last))
    assert len(room.view().lobby) == 151
    assert len(room.snapshot.room.players) <= 2 * MOST_PUPILS


def test_in_a_full_room_only_a_pupil_who_is_long_gone_gives_up_their_place():
    room = Classroom(MOST_PUPILS)
    room.act(Start())
    with pytest.raises(Refusal, match="full"):
        room.join()
    room.now = 3600
    for player in range(2, MOST_PUPILS + 1):
        room.presence.see(f"device {player}", room.now)
    room.join()
    assert [member.player for member in room.view().controls.members if member.removed] == [1]


@settings(max_examples=40)
@given(st.integers(2, 4), st.sets(st.integers(1, 24), max_size=20), st.booleans(), st.integers(0, 3))
def test_between_games_the_tables_that_leavers_left_small_are_filled_up(size, leavers, in_lobby, newcomers):
    room = Classroom(24, size=size)
    room.act(Start())
    whole = [table for table in room.tables if leavers.isdisjoint(table)]
    if not in_lobby:
        room.act(*map(Remove, leavers))
    room.finish()
    room.act(BackToLobby())
    if in_lobby:
        room.act(*map(Remove, leavers))
    present = {*range(1, 25), *[room.join() for _ in range(newcomers)]} - leavers
    room.act(Start())
    seated = [player for table in room.tables for player in table if room.snapshot.player(player).device]
    assert sorted(seated) == sorted(present)
    assert all(2 <= len(table) <= 4 for table in room.tables)
    assert all(any(set(table) <= set(now) for now in room.tables) for table in whole)
    assert len(room.tables) == -(-len(present) // size) or len(present) % size == 1


def test_small_tables_that_the_teacher_made_are_left_alone():
    room = Classroom(4)
    room.act(ShuffleSeats(), MovePlayer(1, 1), MovePlayer(2, 1), Start())
    assert sorted(map(sorted, room.tables)) == [[1, 2], [3, 4]]
