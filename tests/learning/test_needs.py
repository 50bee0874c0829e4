"""Who is named, and that everything which shows the summary names the same children."""

import csv
import io
from random import Random

import pytest
from openpyxl import load_workbook

from deckdice.learning.evidence import Evidence, Mark, with_marks
from deckdice.learning.summary import summarise
from deckdice.learning.summary_csv import summary_csv
from deckdice.learning.summary_xlsx import summary_xlsx
from tests.learning.simulated import DEALS, LOW_SCORE, NASTY, shares

TENS = [Mark("add_like_fractions", False, 1, ("face_as_ten",))] * 4


def marks(skill, right, answers):
    return [Mark(skill, at < right) for at in range(answers)]


def nasty(*right):
    return [m for skill, some in zip(NASTY, right, strict=True) for m in marks(skill, some, NASTY[skill])]


def summary(given, skipped=0, name="Bo"):
    return summarise([(0, name, with_marks(Evidence(), given, skipped))])


def sheets(found):
    return load_workbook(io.BytesIO(summary_xlsx(found))).worksheets


@pytest.mark.parametrize(
    ("given", "skipped", "needs", "watch"),
    [
        (nasty(4, 4, 0), 0, "add_columns", ""),
        (nasty(4, 1, 3), 0, "", "order_wholes"),
        (nasty(3, 2, 2), 0, "", ""),
        (TENS + nasty(1, 1, 1), 0, "face_as_ten several", ""),
        (marks("add_wholes", 20, 20) + nasty(1, 1, 1), 0, "several", ""),
        (nasty(4, 4, 3) * 2 + nasty(1, 1, 1), 0, "several", ""),
        (TENS + marks("add_like_fractions", 1, 8), 0, "face_as_ten add_like_fractions", ""),
        (TENS + nasty(4, 4, 3), 9, "face_as_ten skipping", ""),
        (nasty(4, 4, 3), 3, "", ""),
        (TENS + marks("solving-deals", 0, 6), 0, "face_as_ten solving-deals", ""),
        (marks("solving-deals", 6, 12), 0, "solving-deals", ""),
        (marks("solving-deals", 0, 5), 0, "", "solving-deals"),
        (marks("solving-deals", 1, 6), 0, "", ""),
    ],
)
def test_a_pupil_is_named_for_each_thing_that_their_work_shows(given, skipped, needs, watch):
    found = summary(given, skipped)
    assert [need.id for need in found.needs] == needs.split()
    assert [need.id for need in found.watch] == watch.split()


def test_a_default_nasty_game_is_enough_to_judge_each_skill_in_it():
    assert [row.standing for row in summary(nasty(4, 3, 3)).pupils[0].skills] == ["secure"] * 3


def test_simulated_pupils_are_seldom_named_wrongly_or_missed():
    assert shares("secure, three games", 500)[0] < 0.02
    assert sum(shares("secure, then struggling at Nasty", 200)) > 0.8


def any_pupil(chance):
    given, wrong = [], chance.random()
    for skill in [*NASTY, *LOW_SCORE, *DEALS]:
        for _ in range(chance.choice((0, 0, 1, 2, 3, 8))):
            slipped = chance.random() < wrong
            seen = chance.choice(((), (), ("face_as_ten",), ("wrong_column",))) if slipped else ()
            given.append(Mark(skill, not slipped, slipped, seen))
    return with_marks(Evidence(), given * (chance.random() < 0.9), chance.choice((0, 0, 0, 2, 8)))


def test_the_lists_the_grid_and_both_files_name_the_same_children():
    chance = Random(1)
    found = summarise([(number, f"Pupil {number}", any_pupil(chance)) for number in range(200)])
    helped, watched = ({p.name for need in each for p in need.pupils} for each in (found.needs, found.watch))
    assert helped
    assert watched - helped
    assert found.headline.values["count"] == len(helped)
    tables = [list(sheet.values) for sheet in sheets(found)]
    tables.append(list(csv.reader(io.StringIO(summary_csv(found).decode("utf-8-sig")))))
    for headings, *rows in tables:
        at = headings.index("How it is going")
        assert {row[0] for row in rows} == {pupil.name for pupil in found.pupils}
        assert {row[0] for row in rows if row[at] == "Needs help"} == helped
        assert {row[0] for row in rows if row[at] == "Keep an eye on"} - helped == watched - helped
    assert {pupil.name for pupil in found.pupils if pupil.standing == "needs_help"} == helped


@pytest.mark.parametrize("name", ["=1+1", "{=A1}", "007", "May 2", "http://a.test", "李明", "<r>Al</r>"])
def test_in_the_workbook_names_stay_text_and_counts_are_numbers(name):
    pupils, skills = sheets(summary(nasty(4, 4, 0), name=name))
    for cell in (pupils["A2"], skills["A2"]):
        assert (cell.value, cell.data_type, cell.hyperlink) == (name, "s", None)
    assert pupils["C2"].value == "Column addition: 0 of 3 right first time"
    assert [cell.value for cell in skills[2][1:4]] == ["Column addition", 3, 0]


def test_a_room_with_nobody_in_it_still_has_a_workbook():
    assert [sheet.max_row for sheet in sheets(summarise([]))] == [1, 1]
