"""Results that the child gives, and other ways to a target that they have made."""

import pytest

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number.moves import Answer, GiveResult, Merge, Undo
from deckdice.learning.evidence import Mark, WrongAnswer
from tests.games.target_number.table import RIGHT, Table

NINE_LESS_THREE = Merge(4, "-", 1)


def test_a_tapped_step_shows_no_result_until_the_child_gives_it():
    table = Table(results="asked")
    work = table.play(NINE_LESS_THREE).work
    assert (work.asked, work.steps, len(work.tiles)) == ("9 − 3", (), 5)
    work = table.play(GiveResult("6")).work
    assert (work.asked, work.steps, table.marks) == (
        None,
        ("9 − 3 = 6",),
        [Mark("subtraction", True, level=2)],
    )


def test_only_the_first_try_at_a_step_is_marked_and_the_third_slip_is_told_the_result():
    table = Table(results="asked")
    verdicts = [
        table.play(*moves).work.verdict
        for moves in ([Merge(2, "/", 3), GiveResult("0")], [GiveResult("8")], [GiveResult("2")])
    ]
    assert [verdict.code for verdict in verdicts] == [
        "target.is_not.divided_by_itself_is_zero",
        "target.is_not",
        "target.result_is",
    ]
    table.play(GiveResult("1"), Undo(0), Merge(2, "/", 3), GiveResult("1"))
    wrong = WrongAnswer("sum", "8 ÷ 8", "0", "1", None, "divided-by-itself-is-zero")
    assert table.marks == [Mark("division", False, 0, ("divided-by-itself-is-zero",), 2, wrong)]
    assert (table.methods[0].lines, table.methods[0].slip) == (("8 ÷ 8 = 0",), True)


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (Merge(1, "-", 4), "-6"),
        (Merge(1, "-", 4), " − 6"),
        (Merge(0, "/", 2), "2/8"),
        (Merge(0, "/", 2), "0,25"),
        (Merge(4, "/", 0), "4 1/2"),
        (NINE_LESS_THREE, "six"),
    ],
)
def test_a_result_may_be_written_in_any_way(step, text):
    assert len(Table(results="asked").play(step, GiveResult(text)).work.steps) == 1


@pytest.mark.parametrize(
    ("step", "text", "language"),
    [
        (NINE_LESS_THREE, "sześć", "pl"),
        (NINE_LESS_THREE, "six", "zh"),
        (Merge(0, "/", 2), "四分之一", "zh"),
        (Merge(0, "/", 2), "0,25", "fr"),
        (Merge(1, "-", 4), "menos seis", "es"),
        (Merge(1, "-", 4), "负六", "zh"),
        (Merge(1, "-", 4), "سالب ستة", "ar"),
        (Merge(1, "-", 4), "\u200f-٦", "ar"),
    ],
)
def test_a_result_is_read_in_the_devices_language(step, text, language):
    assert len(Table(results="asked").play(step, GiveResult(text, language)).work.steps) == 1


@pytest.mark.parametrize("text", ["", "?", "1/0", "-", "9-3", "9" * 200])
def test_what_is_not_a_number_is_asked_about_and_not_marked(text):
    table = Table(results="asked")
    work = table.play(NINE_LESS_THREE, GiveResult(text)).work
    assert (work.asked, work.verdict.code.startswith("sums.read"), table.marks) == ("9 − 3", True, [])


def test_a_step_against_the_rules_is_refused_before_its_result_is_asked_and_undo_takes_a_question_back():
    table = Table(results="asked", numbers="whole")
    work = table.play(Merge(1, "-", 4)).work
    assert (work.asked, work.verdict.code) == (None, "target.below_zero")
    work = table.play(NINE_LESS_THREE, GiveResult("6"), Merge(2, "/", 3), Undo(1)).work
    assert (work.asked, len(work.steps)) == (None, 1)
    with pytest.raises(IllegalMove):
        table.play(GiveResult("1"))


def test_whoever_has_solved_it_is_told_whether_another_way_is_really_new():
    table = Table((None, None), winning="together")
    work = table.play(RIGHT).work
    assert (work.finding_more, work.found, len(work.tiles), work.text) == (True, 1, 5, "")
    for text, code, found in [
        ("8/8*(9-3)-2", "target.another.same", 1),
        ("9/3+2-8/8", "target.another.new", 2),
        ("8+9-3-8-2", "target.another.same", 2),
        ("2-8/8+9/3", "target.another.same", 2),
    ]:
        work = table.play(Answer(text)).work
        assert (work.verdict.code, work.found) == (code, found)
    assert (table.state.wins, table.state.answers[0].expression) == ((1, 0), work.answer)
    assert len({method.kind for method in table.methods if not method.slip}) == 2
    assert not table.solve(seat=1).work.finding_more
    with pytest.raises(IllegalMove):
        table.play(RIGHT)
