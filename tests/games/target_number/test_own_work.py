"""Tapped steps, hints and marks: all that a seat does in private."""

from contextlib import suppress

import pytest

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number.moves import MOST_STEPS, Answer, AskHint, Factorial, Merge, Pass, Undo
from deckdice.learning.evidence import Mark
from deckdice.wording.catalogue import in_english
from tests.games.target_number.table import RIGHT, Table

TAPS = Merge(4, "-", 1), Merge(2, "/", 3), Merge(5, "*", 6), Merge(7, "-", 0)


def tiles(view):
    return [tile.value for tile in view.work.tiles]


def test_tapping_merges_tiles_and_hands_in_the_answer():
    table = Table()
    assert tiles(table.play(*TAPS[:2])) == ["2", "1", "6"]
    view = table.play(*TAPS[2:])
    assert view.work.steps == ("9 − 3 = 6", "8 ÷ 8 = 1", "6 × 1 = 6", "6 − 2 = 4")
    assert (view.phase, table.marks) == (
        "results",
        [Mark("using-every-card", True, level=2), Mark("solving-deals", True, level=2)],
    )


def test_private_moves_leave_the_table_alone():
    table = Table([None, None])
    state = table.state
    table.play(TAPS[0], AskHint("check"), Undo(0), Answer("nonsense"))
    assert table.state is state
    assert table.view(1).work.text == ""


def test_a_double_tap_counts_once():
    table = Table()
    assert len(table.play(*TAPS[:3], Undo(2), Undo(2)).work.steps) == 2
    for move in (TAPS[1], Merge(0, "+", 0), Merge(0, "+", 9)):
        with pytest.raises(IllegalMove):
            table.play(move)


@pytest.mark.parametrize(
    ("move", "says"),
    [
        (Merge(0, "/", 1), "whole"),
        (Merge(0, "-", 1), "below zero"),
        (Merge(0, "^", 1), "off"),
        (Factorial(1), "off"),
    ],
)
def test_a_refused_step_gets_a_message_and_is_not_taken(move, says):
    table = Table(numbers="whole")
    work = table.play(move).work
    assert says in in_english(work.verdict)
    assert (work.steps, table.marks) == ((), [])


def test_the_target_too_soon_and_a_wrong_last_tile():
    table = Table()
    assert table.play(Merge(2, "/", 0)).work.verdict.code == "target.keep_going"
    work = table.play(Merge(5, "+", 1), Merge(6, "+", 3), Merge(7, "+", 4)).work
    assert (in_english(work.verdict), work.dead_end) == ("This makes 24, not 4.", True)


def test_a_junior_needs_three_cards():
    table = Table(junior=True)
    assert table.play(Merge(2, "/", 0)).work.verdict.code == "target.too_few"
    assert table.play(Undo(0), Merge(4, "-", 1), Merge(5, "-", 0)).phase == "results"


def test_factorials_cannot_go_on_for_ever():
    table = Table(advanced=True)
    work = table.play(Factorial(0), *(Factorial(5 + step) for step in range(MOST_STEPS))).work
    assert (len(work.steps), work.verdict.code) == (MOST_STEPS, "target.too_many_steps")
    assert table.play(AskHint("check")).work.hint.keep == MOST_STEPS - 4


def test_work_from_an_earlier_round_is_gone():
    table = Table()
    table.play(TAPS[0], AskHint("check"))
    table.next_round()
    work = table.view().work
    assert (len(work.tiles), work.steps, work.hint) == (5, (), None)


def test_hints_climb_from_a_tip_to_the_solution_which_is_a_pass():
    table = Table([None, None])
    with pytest.raises(IllegalMove, match=r"target\.hint\.too_soon"):
        table.play(AskHint("step"))
    rungs = []
    while rung := table.view().work.next_hint:
        rungs.append(table.play(AskHint(rung)).work.hint.rung)
    assert rungs == ["tip", "step", "solution"]
    assert table.view().statuses == ("passed", "thinking")


def test_hints_can_be_off():
    table = Table(hints=False)
    assert table.view().work.next_hint is None
    with pytest.raises(IllegalMove):
        table.play(AskHint("solution"))


def test_a_hint_names_the_step_that_went_astray():
    work = Table().play(Merge(4, "-", 1), Merge(2, "*", 3), Merge(6, "*", 0), AskHint("check")).work
    assert (work.hint.keep, work.dead_end) == (1, True)
    assert "8 × 8 = 64" in in_english(work.hint.text)


@pytest.mark.parametrize(
    ("cards", "target", "options", "moves", "tip"),
    [
        ([7, 7, 9, 10, 3], 3, {}, [Merge(0, "-", 1), Merge(2, "*", 3)], "times_zero"),
        ([2, 3, 8, 8, 9], 4, {"operations": "+-"}, [Merge(4, "-", 1), Merge(5, "-", 0)], "young.make_zero"),
        ([2, 3, 8, 8, 9], 4, {}, TAPS[:2], "have_one"),
        ([2, 3, 8, 8, 9], 4, {}, TAPS[:3], "one_step"),
        ([4, 4, 4, 9, 9], 10, {}, [], "fraction"),
    ],
)
def test_the_tip_is_true_of_the_deal(cards, target, options, moves, tip):
    table = Table(deal={"cards": cards, "target": target}, **options)
    work = table.play(*moves, AskHint("check"), AskHint("tip")).work
    assert work.hint.text.code == f"target.tip.{tip}"


def test_hints_are_counted_once_each():
    table = Table()
    table.play(AskHint("tip"), AskHint("tip"), AskHint("step"), AskHint("tip"), *TAPS)
    assert table.marks == [
        Mark("using-every-card", True, level=2),
        Mark("solving-deals", False, hints=2, level=2),
    ]


@pytest.mark.parametrize(
    ("text", "skill", "misconceptions"),
    [
        ("9-3=5", "subtraction", ()),
        ("3-9=6", "subtraction", ("subtraction-reversed",)),
        ("2/8=4", "division", ("division-reversed",)),
        ("8-8=0; 0*9=9", "multiplication", ("times-zero-changes-nothing",)),
        ("9+3*2+8/8", "longer-expressions", ("order-of-operations",)),
        ("9-3=6-2=4+8=12-8=4", "equals-sign", ("equals-as-next-step",)),
        ("9-3-2", "using-every-card", ()),
    ],
)
def test_a_slip_is_marked_once_against_its_skill(text, skill, misconceptions):
    table = Table([None, None], winning="together")
    table.play(Answer(text))
    with suppress(IllegalMove):  # the chained answer was right
        table.play(Answer(text), RIGHT)
    slips = [(mark.skill, mark.hints, mark.misconceptions) for mark in table.marks if not mark.first_try]
    assert slips == [(skill, 0, misconceptions)]
    assert [mark.skill for mark in table.marks].count(skill) == 1


def test_right_steps_are_credited_to_their_skills():
    table = Table()
    table.play(Answer("8/8=1; 9-3=6; 6x1=6; 6-2=4"))
    skills = {"division", "subtraction", "multiplication", "equals-sign", "using-every-card"}
    assert {mark.skill for mark in table.marks if mark.first_try} == {*skills, "solving-deals"}


def test_typing_trouble_and_not_finding_a_way_are_not_slips():
    table = Table()
    table.play(Answer("(9-3"), Answer(""), Answer("9-3"))
    assert table.marks == []


@pytest.mark.parametrize("move", [Pass(), AskHint("solution")])
def test_a_pass_leaves_evidence(move):
    table = Table()
    table.play(AskHint("tip"), move)
    assert table.marks == [Mark("solving-deals", False, hints=1, level=2)]
