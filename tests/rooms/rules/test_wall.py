"""Teaching from the front, asking the class, and showing their methods."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from deckdice.games.core.teaching import Position
from deckdice.rooms.model import actions
from deckdice.rooms.model.parts import Change
from deckdice.rooms.runtime import records
from deckdice.rooms.views import reports
from deckdice.storage.interface import Row
from deckdice.wording.encoding import encode_data
from deckdice.wording.messages import Refusal
from tests.rooms.classroom import Classroom

DEAL = {"cards": [2, 3, 8, 8, 9], "target": 4}


def front(room):
    return room.view().wall.front


def move_at_front(room, choice):
    room.act(actions.FrontMove(choice.seat, choice.decision, choice.move))


def refusal(room, action, by="host"):
    with pytest.raises(Refusal) as refused:
        room.act(action, by=by)
    return refused.value.reason.code


def stored_again(snapshot):
    parts = records.parts(Change(snapshot.room, wall=snapshot.wall))
    rows = [Row(write.part, write.version, write.data) for write in records.writes(parts, {})]
    return records.read(rows)[0]


@pytest.mark.parametrize("way", ["class", "teams"])
@pytest.mark.parametrize("game", ["nasty", "low-score", "target-number"])
def test_a_game_is_played_to_its_end_with_nobody_joined_and_can_be_asked_about_and_undone_throughout(
    game, way
):
    room = Classroom(
        0, game, **{"nasty": {"squares": 2, "rounds": 2}, "low-score": {"rounds": 2}}.get(game, {})
    )
    room.act(actions.StartFront(way))
    asked = 0
    while not (before := front(room)).table.over:
        choice = room.chance.choice(before.choices[:6])
        move_at_front(room, choice)
        room.act(actions.FrontUndo(front(room).table.decision))
        assert front(room).table.game == before.table.game
        assert refusal(room, actions.FrontMove(choice.seat, choice.decision, choice.move)) == "move.stale"
        move_at_front(room, front(room).choices[before.choices.index(choice)])
        if asked < 3:
            with suppress(Refusal):
                room.act(actions.AskClass())
                asked += 1
            assert stored_again(room.snapshot).wall == room.snapshot.wall
            room.act(actions.TakeDown(question=True))
    assert asked
    assert (room.snapshot.desks, room.view().status) == ({}, "lobby")


@pytest.mark.parametrize(
    ("game", "setup", "outcome"), [("nasty", None, "7"), ("low-score", {"hands": [[None] * 4] * 2}, "7")]
)
def test_the_teacher_chooses_the_roll_or_the_card(game, setup, outcome):
    room = Classroom(0, game)
    room.act(actions.StartFront("class", setup))
    assert refusal(room, actions.FrontOutcome(front(room).table.decision, "11")) == "move.not_now"
    room.act(actions.FrontOutcome(front(room).table.decision, outcome))
    shown = room.view("wall").wall.front.table.game
    assert (str(shown.digit) if game == "nasty" else shown.held.card[0], front(room).outcomes) == ("7", [])


def test_votes_are_secret_until_shown_and_the_truth_until_told():
    room = Classroom(4, squares=2)
    room.act(
        actions.StartFront("class", {"boards": [[None, None], [None, None]], "digit": 9}), actions.AskClass()
    )
    number = room.view(1).question.number
    for pupil, option in [(1, 2), (1, 0), (2, 0), (3, 2)]:
        room.act(actions.Vote(number, option), by=f"device {pupil}")
    assert refusal(room, actions.Vote(number, 3), by="device 4") == "move.not_now"
    wall, own = room.view("wall").question, room.view(3).question
    assert (wall.voted, wall.votes, wall.odds, own.mine, own.voted, room.view(3).wall) == (
        3,
        None,
        None,
        2,
        None,
        None,
    )
    room.act(actions.AskClass("votes"))
    assert (room.view(4).question.votes, room.view(4).question.odds) == ((2, 0, 1), None)
    assert refusal(room, actions.Vote(number, 0), by="device 4") == "front.votes_closed"
    room.act(actions.AskClass("truth"), actions.AskClass("votes"))
    chances = room.view(4).question.odds.chances
    assert max(chances) == chances[0]
    room.act(actions.TakeDown(question=True), actions.AskClass())
    assert (room.view("wall").question.voted, room.view(1).question.mine) == (0, None)


@pytest.mark.parametrize("paused_before", [False, True])
@pytest.mark.parametrize("game", ["nasty", "target-number"])
def test_play_stands_still_for_a_question_on_a_live_table_and_is_left_as_it_was(game, paused_before):
    room = Classroom(4, game)
    room.act(actions.Start(), actions.Pause(paused_before), actions.Enlarge(0))
    state = room.snapshot.tables[0].state
    assert (room.view("wall").wall.table, room.view().paused) == (0, paused_before)
    room.act(actions.AskClass())
    assert (room.view(1).choices, bool(room.view(1).question)) == ([], True)
    room.act(actions.TakeDown(question=True))
    assert (room.snapshot.tables[0].state, room.view().paused, room.view().wall.table) == (
        state,
        paused_before,
        0,
    )


def test_a_whole_class_is_asked_about_its_commonest_board_and_nobody_is_named():
    room = Classroom(6, whole=True, style="same_roll")
    room.act(actions.Start())
    for pupil in range(1, 7):
        choice = room.view(pupil).choices[0 if pupil == 1 else 3]
        room.act(replace(choice, move={"type": "place", "square": choice.move.square}), by=f"device {pupil}")
    room.act(actions.Enlarge(0), actions.AskClass("truth"))
    question = room.view("wall").question
    assert [board.empty_squares for board in question.table.game.boards] == [[0, 1, 2]]
    assert (b"Pupil" in encode_data(question), question.odds.exact, max(question.odds.chances) > 0) == (
        False,
        True,
        True,
    )


def test_a_table_with_easier_work_is_never_enlarged():
    room = Classroom(8)
    room.act(actions.ShuffleSeats(), actions.SetTableOptions(1, {"squares": 2}), actions.Start())
    assert refusal(room, actions.Enlarge(1)) == "front.own_options"


@pytest.mark.parametrize("action", [actions.Start(), actions.SetPlan("low-score")])
def test_the_wall_is_cleared_when_the_lesson_moves_on(action):
    room = Classroom(2)
    room.act(actions.StartFront(), actions.AskClass(), action)
    assert (room.view().wall, room.view(1).question) == (None, None)


def test_a_fault_on_the_wall_costs_the_teacher_nothing_else():
    room = Classroom(2)
    room.act(actions.StartFront())
    broken = replace(room.snapshot.wall.front, positions=(Position("not a game"),))
    room.snapshot = replace(room.snapshot, wall=replace(room.snapshot.wall, front=broken))
    assert (room.view().wall, len(room.view().controls.members)) == (None, 2)
    assert stored_again(room.snapshot).wall.front is None


def answer(room, pupil, text):
    room.now += 1
    table = room.view(pupil).table
    move = actions.MakeMove(table.mine[0], table.decision, {"type": "answer", "text": text})
    room.act(move, by=f"device {pupil}")


def test_methods_are_counted_by_kind_and_a_slip_is_never_named():
    room = Classroom(4, "target-number", whole=True, winning="together", deal=DEAL)
    room.act(actions.Start())
    for pupil, text in [
        (3, "9-3=5"),
        (4, "9-3=5"),
        (4, "9-3=5"),
        (2, "9-3-2+8-8"),
        (2, "9/3+2-8/8"),
        (1, "8+9-2-3-8"),
        (3, "9-2-3+8-8"),
    ]:
        answer(room, pupil, text)
    assert reports.methods(room.snapshot, "host") == []  # one pupil is still thinking
    room.act(actions.CallTime(0, room.view(1).table.decision))
    common, rare, slip = found = reports.methods(room.snapshot, "host")
    assert [(each.count, each.slip) for each in found] == [(3, False), (1, False), (2, True)]
    assert (common.names, common.lines[0], slip.names) == (("Pupil 2", "Pupil 1", "Pupil 3"), "9 − 3 = 6", ())
    room.act(actions.ShowMethods([rare.id, slip.id], named=True))
    assert [shown.names for shown in room.view("wall").wall.methods] == [("Pupil 2",), ()]
    room.act(actions.ShowMethods([rare.id]))
    assert b"Pupil" not in encode_data(room.view("wall").wall)


def test_one_slip_in_two_notations_is_one_slip():
    room = Classroom(2, "target-number", whole=True, winning="together", deal=DEAL)
    room.act(actions.Start())
    for pupil, text in enumerate(["9 : 2 = 4,5; 4,5 · 8 = 35", "9 ÷ 2 = 4.5; 4.5 × 8 = 35"], 1):
        answer(room, pupil, text)
    room.act(actions.CallTime(0, room.view(1).table.decision))
    [slip] = reports.methods(room.snapshot, "host")
    assert (slip.lines, slip.count) == (("4.5 × 8 = 35",), 2)
