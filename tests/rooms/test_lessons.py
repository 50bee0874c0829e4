"""The teacher's controls, and the leaderboard."""

from fractions import Fraction

import pytest

from deckdice.games.target_number import solve
from tests.harness.api import at_results, eventually, lesson, open_room, play_out, play_until, whose_turn
from tests.harness.sockets import hear, socket_of

SHORT = {"rounds": 2, "squares": 2}


def answer_rightly(pupil):
    deal = pupil.table()["game"]["deal"]
    return pupil.move(type="answer", text=str(solve(deal["cards"], deal["target"])))


def at_table(pupils, number):
    return [pupil for pupil in pupils if pupil.table()["number"] == number]


def test_an_empty_room_cannot_start_and_a_running_one_cannot_restart(server):
    teacher = open_room(server)
    assert teacher.refused(type="start") == (409, "room.nobody_here")
    teacher.admit("Bo")
    teacher.act(type="start")
    assert teacher.refused(type="start") == (409, "room.already_playing")


def test_the_teacher_can_play_too(server):
    teacher, pupils = lesson(server, pupils=2, start=False, options=SHORT)
    teacher.act(type="host_plays", name="Ms Lee")
    assert teacher.act(type="host_plays", name=None)["lobby"] == ["Pupil 1", "Pupil 2"]
    teacher.act(type="host_plays", name="Ms Lee")
    assert len(teacher.act(type="start")["table"]["seats"]) == 3
    play_out([teacher, *pupils])
    assert teacher.view()["status"] == "finished"


def test_one_room_serves_game_after_game(server):
    teacher, pupils = lesson(server, pupils=3, options=SHORT)
    for game, options in (("target-number", {}), ("low-score", {"rounds": 1}), ("nasty", SHORT)):
        play_out(pupils)
        teacher.act(type="lobby")
        teacher.act(type="plan", game=game, options=options)
        assert (pupils[0].view()["status"], pupils[0].view()["plan"]["game"]) == ("lobby", game)
        teacher.act(type="start")
        assert pupils[0].table()["game"]["game"] == game


def test_pausing_stops_people_computers_and_clocks(own_server):
    teacher, (pupil,) = lesson(own_server(computer_pace=1), "target-number", 1, options={"minutes": 1})
    deadline, give_up = pupil.table()["deadline"], pupil.view()["choices"][0]
    teacher.act(type="pause")
    view = pupil.view()
    assert (view["paused"], view["choices"], view["table"]["deadline"]) == (True, [], None)
    assert pupil.refused(give_up) == (409, "move.paused")
    assert pupil.view(after=view["version"], wait=1) == view
    teacher.act(type="pause", paused=False)
    assert pupil.table()["deadline"] >= deadline + 1
    pupil.act(give_up)


def test_tables_on_different_rounds_are_not_ranked_together_even_when_the_bell_rings(server):
    teacher, pupils = lesson(server, pupils=4, table_size=2, options=SHORT)
    play_out(at_table(pupils, 0))
    play_until(at_table(pupils, 1), at_results)
    board = teacher.view()["leaderboard"]
    assert (board["final"], [league["rounds_done"] for league in board["leagues"]]) == (False, [2, 1])
    view = teacher.act(type="finish")
    assert (view["status"], view["leaderboard"]["leagues"]) == ("finished", board["leagues"])
    assert all(pupil.table()["over"] and not pupil.view()["choices"] for pupil in pupils)


def test_the_class_is_ranked_by_total_and_equal_totals_share_a_place(server):
    teacher, pupils = lesson(server, pupils=12, options={"rounds": 1, "squares": 2, "die": "1-6"})
    play_out(pupils)
    rows = teacher.view()["leaderboard"]["leagues"][0]["rows"]
    totals = [int(row["total"]) for row in rows]
    assert totals == sorted(totals, reverse=True)
    assert [row["place"] for row in rows] == [totals.index(total) + 1 for total in totals]


def test_the_average_is_of_every_seat_in_the_room_computers_included(server):
    teacher, pupils = lesson(server, pupils=4, start=False, table_size=2, options=SHORT | {"goal": "average"})
    teacher.act(type="shuffle_seats")
    teacher.act(type="add_computer", table=0)
    teacher.act(type="start")
    play_out(pupils)
    view = teacher.view()
    average = Fraction(sum(int(total) for table in view["tables"] for total in table["game"]["totals"]), 5)
    (league,) = view["leaderboard"]["leagues"]
    distances = [abs(int(row["total"]) - average) for row in league["rows"]]
    assert (len(distances), distances) == (4, sorted(distances))
    assert Fraction(league["note"]["values"]["average"]) == average


def test_ranks_can_be_cut_to_the_top_few_or_hidden(server):
    teacher, pupils = lesson(server, pupils=8, options={"rounds": 1, "squares": 6})
    play_out(pupils)
    everyone = teacher.act(type="configure", ranks="top")["leaderboard"]["leagues"][0]["rows"]
    assert len(everyone) == 8
    for device in (pupils[0], teacher.projector()):
        assert device.view()["leaderboard"]["leagues"][0]["rows"] == [r for r in everyone if r["place"] <= 3]
    teacher.act(type="configure", ranks="hidden")
    assert [device.view()["leaderboard"] for device in (pupils[0], teacher.projector())] == [None, None]
    assert pupils[0].table()["standings"]["totals"]


def test_together_every_right_answer_earns_cards_and_totals_can_be_carried(server):
    teacher, pupils = lesson(server, "target-number", 3, options={"winning": "together"})
    for pupil in pupils:
        view = answer_rightly(pupil)
    assert view["table"]["game"]["totals"] == ["6", "6", "6"]
    teacher.act(type="finish")
    assert teacher.act(type="start", carry_totals=True)["tables"][0]["game"]["totals"] == ["6", "6", "6"]
    teacher.act(type="finish")
    assert teacher.act(type="start")["tables"][0]["game"]["totals"] == ["0", "0", "0"]


def test_an_answer_through_fractions_is_accepted_and_a_shared_deal_is_not_dealt_twice(server):
    deal = {"cards": [4, 4, 4, 9, 9], "target": 10}
    device = open_room(server, "target-number", home={}, options={"deal": deal})
    assert device.move(type="answer", text="(4+4/9)*9/4")["table"]["game"]["totals"] == ["6"]
    play_out([device])
    assert device.act(type="start")["plan"]["options"]["deal"] is None


def test_the_quickest_cannot_cut_a_results_screen_short(server):
    _, pupils = lesson(server, pupils=3, options=SHORT)
    play_until(pupils, at_results)
    for pupil in pupils[:2]:
        view = pupil.play("carry_on")
    assert (at_results(view), view["table"]["waiting_on"]) == (True, pupils[2].table()["mine"])
    assert pupils[2].play("carry_on")["table"]["game"]["round"] == 2


def test_the_teacher_sees_who_is_offline_and_who_is_waited_for(server):
    teacher, pupils = lesson(server, pupils=2)
    mover = whose_turn(pupils)
    (other,) = (pupil for pupil in pupils if pupil is not mover)
    seat, awaited = other.table()["mine"], mover.table()["mine"]
    eventually(lambda: mover.view() and teacher.view()["tables"][0]["offline"] == seat)
    assert teacher.view()["tables"][0]["waiting_on"] == awaited


@pytest.mark.parametrize("game", ["nasty", "low-score"])
def test_no_view_gives_a_sum_away_before_it_is_answered(server, game):
    options = {"rounds": 1, "sums": True if game == "nasty" else "all"}
    teacher, (quick, slow) = lesson(server, game, 2, options=options)
    play_until([quick, slow], at_results)
    play_until([quick], lambda view: not view["choices"])
    for view in (slow.view(), teacher.view(), teacher.projector().view()):
        table = view["table"] or view["tables"][0]
        assert (table["game"]["totals"], table["standings"]) == (["0", "0"], None)
        assert table["game"]["numbers" if game == "nasty" else "showdown"] is None
        assert {row["total"] for row in view["leaderboard"]["leagues"][0]["rows"]} == {"0"}
    assert slow.request("GET", "/coach", params={"seat": slow.table()["mine"][0]}).status_code == 409
    carry_on = {"type": "move", "seat": slow.table()["mine"][0], "decision": slow.table()["decision"]}
    assert slow.refused(carry_on | {"move": {"type": "carry_on"}}) == (409, "move.sums_first")


def test_a_slip_changes_no_score_and_is_seen_by_nobody_else(server):
    teacher, (slipping, other) = lesson(server, "low-score", 2, options={"rounds": 1, "sums": "own"})
    play_until([slipping, other], at_results)
    play_until([other], lambda view: not view["table"]["sum"])
    before = [other.table()["game"], other.table()["sum"], teacher.view()["tables"][0]["game"]]
    assert slipping.move(outer="sum", type="sum_answer", index=0, text="999")["table"]["sum"]["sum"][
        "feedback"
    ]
    assert [other.table()["game"], other.table()["sum"], teacher.view()["tables"][0]["game"]] == before
    play_out([slipping, other])
    assert slipping.table()["game"]["totals"] == before[0]["totals"]


def test_the_summary_misses_neither_a_child_stuck_on_a_sum_nor_one_who_skips_them_all(server):
    teacher, (stuck, skipper, lost) = lesson(server, "low-score", 3, options={"rounds": 3, "sums": "all"})
    pupils = [stuck, skipper, lost]
    for round_number in (1, 2):
        play_until(
            pupils, lambda view, at=round_number: at_results(view) and view["table"]["game"]["round"] == at
        )
        for index in range(2):
            lost.move(outer="sum", type="sum_show", index=index)
            lost.play("sum_next")
    stuck.move(outer="sum", type="sum_answer", index=0, text="999")
    play_until([skipper], lambda view: not view["table"]["sum"])
    teacher.act(type="finish")
    summary = teacher.get("/summary")
    assert [(row["answers"], row["hints"]) for row in summary["pupils"]] == [(1, 1), (0, 0), (4, 4)]
    needs = {pupil["name"]: need["id"] for need in summary["needs"] for pupil in need["pupils"]}
    assert needs[skipper.name] == "skipping" != needs[lost.name]


def test_only_the_teacher_moves_a_whole_class_on_while_they_are_there(own_server):
    server = own_server(idle_wait=0, offline_wait=2)
    teacher, (impatient, _, _) = lesson(server, "target-number", 3, whole_class=True)
    teacher.act(type="call_time", table=0, decision=impatient.table()["decision"])
    with socket_of(teacher) as socket:
        hear(socket, "view")
        table = impatient.play("carry_on")["table"]
        assert table["stalled"] == []
    eventually(lambda: impatient.table()["stalled"] == table["waiting_on"])


def test_a_pupil_in_play_is_sent_the_leaders_and_their_table_and_afterwards_everyone(server):
    teacher, pupils = lesson(server, pupils=12, options=SHORT)
    play_until(pupils, at_results)
    rows = teacher.view()["leaderboard"]["leagues"][0]["rows"]
    (league,) = at_table(pupils, 2)[0].view()["leaderboard"]["leagues"]
    assert (league["size"], league["rows"]) == (12, rows[:5] + [row for row in rows[5:] if row["table"] == 2])
    play_out(pupils)
    assert pupils[0].view()["leaderboard"] == teacher.view()["leaderboard"]
