"""Friendlies, a whole class on the same roll, and help for one pupil."""

import json

import pytest

from tests.harness.api import at_results, eventually, lesson, play_out, play_until

SHORT = {"rounds": 1, "squares": 2}


def tables_of(pupils):
    return [[pupil for pupil in pupils if pupil.table()["number"] == number] for number in (0, 1)]


@pytest.mark.parametrize(
    ("game", "options"), [("nasty", SHORT), ("low-score", {"rounds": 1}), ("target-number", {})]
)
def test_a_friendly_leaves_the_class_result_alone_and_ends_with_the_class(server, game, options):
    teacher, pupils = lesson(server, game, table_size=2, options=options)
    quick, slow = tables_of(pupils)
    assert quick[0].refused(type="friendly", decision=quick[0].table()["decision"])[0] == 409
    play_out(quick)
    board, result = teacher.view()["leaderboard"], quick[0].table()["standings"]
    for _ in range(2):
        ask = {"type": "friendly", "decision": quick[0].table()["decision"]}
        assert quick[0].act(ask)["table"]["friendly"]
        assert quick[1].refused(ask) == (409, "move.stale")
        assert (quick[1].table()["standings"]["rounds_done"], teacher.view()["leaderboard"]) == (0, board)
        play_out(quick, seed=7)
    quick[1].act(type="friendly", decision=quick[1].table()["decision"])
    (unplayed, *_) = eventually(lambda: quick[0].view()["choices"] or quick[1].view()["choices"])
    play_out(slow)
    view = quick[0].view()
    assert (view["status"], view["table"]["over"], view["choices"]) == ("finished", True, [])
    assert view["table"]["standings"] == result
    assert {pupil.refused(unplayed)[0] for pupil in quick} <= {403, 409}


def test_a_whole_class_plays_the_same_roll_with_a_latecomer_and_a_straggler(server):
    options = {"style": "same_roll", "squares": 2, "rounds": 2}
    teacher, (straggler, *pupils) = lesson(server, pupils=33, whole_class=True, options=options)
    for pupil in pupils:
        pupil.play("place")
    late = teacher.admit("Late")
    eventually(late.table)
    assert late.table()["waiting_on"] == [straggler.table()["mine"][0], 33]
    teacher.act(type="move_on", table=0, decision=late.table()["decision"])
    assert len(late.view()["choices"]) == 1
    play_out([straggler, late, *pupils])
    assert teacher.view()["leaderboard"]["leagues"][0]["size"] == 34


def test_only_the_pupil_and_the_teacher_are_told_of_extra_help(server):
    teacher, pupils = lesson(server, "low-score", options={"sums": "all"})
    helped, *others = pupils
    play_until(pupils, at_results)
    onlookers = [*others, teacher.projector()]
    before = [json.dumps(device.view()) for device in onlookers]
    supports = {"pictures": True, "read_aloud": True, "fewer_sums": True}
    usual = helped.table()["sum"]["sum"]["count"]
    teacher.act(type="support", player=helped.player, supports=supports)
    assert (helped.view()["you"]["supports"], helped.table()["sum"]["sum"]["count"]) == (
        supports,
        (usual + 1) // 2,
    )
    assert [json.dumps(device.view()) for device in onlookers] == before
