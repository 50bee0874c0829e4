import ast
import csv
import io
from importlib.resources import files

import msgspec
import pytest

from deckdice.games.game import Mark
from deckdice.games.sums.skills import Skill
from deckdice.games.sums.slips import Misconception
from deckdice.messages import catalogue
from deckdice.rooms.summary import Record, Summary, record, summarise
from deckdice.rooms.summary_csv import summary_csv

RIGHT = Mark("add_like_fractions", True)
SLIP = Mark("add_like_fractions", False, 1)
TEN = Mark("add_like_fractions", False, 2, ("face_as_ten",))
LOST = Mark("add_like_fractions", False, 1, ("lost_whole",))


def summary(*pupils, name="Bo"):
    return summarise([(number, name, record(Record(), marks)) for number, marks in enumerate(pupils)])


def needs(*marks):
    return [need.id for need in summary(marks).needs]


def rows(found):
    return list(csv.reader(io.StringIO(summary_csv(found).decode("utf-8-sig"), newline="")))


def test_counts_by_pupil_and_by_skill():
    found = summary([RIGHT, RIGHT, SLIP, TEN, Mark("place_value", True), RIGHT], [RIGHT])
    first = found.pupils[0]
    assert (first.answers, first.first_tries, first.accuracy, first.hints) == (6, 4, 67, 3)
    assert [(row.accuracy, row.standing) for row in first.skills] == [
        (60, "getting_there"),
        (None, "too_few"),
    ]
    assert [(str(seen.label), seen.times) for seen in first.misconceptions] == [
        ("Counts a picture card as 10", 1)
    ]
    assert [(row.skill, row.answers) for row in found.skills] == [
        ("add_like_fractions", 6),
        ("place_value", 1),
    ]
    assert msgspec.json.decode(msgspec.json.encode(found), type=Summary) == found


def test_too_few_answers_are_not_judged():
    found = summary([TEN, TEN, SLIP])
    assert (found.needs, found.pupils[0].accuracy, found.headline.code) == (
        (),
        None,
        "summary.headline.too_few",
    )
    assert summary([]).headline.code == summarise([]).headline.code == "summary.headline.empty"


@pytest.mark.parametrize("misconception", Misconception)
@pytest.mark.parametrize("others", [0, 3, 30])
def test_one_slip_names_nobody(misconception, others):
    assert needs(Mark(RIGHT.skill, False, 3, (misconception,)), *[RIGHT] * others) == []


def test_an_unmistakable_misconception_needs_less_evidence_than_one_like_a_miscount():
    assert needs(TEN, TEN, *[RIGHT] * 6) == ["face_as_ten"]
    assert needs(LOST, LOST, *[RIGHT] * 6) == []
    assert needs(LOST, LOST, LOST, *[RIGHT] * 5) == ["lost_whole"]


def test_coincidences_do_not_add_up_over_a_long_time():
    assert needs(*[TEN] * 20, *[SLIP] * 80, *[RIGHT] * 400) == []


def test_a_pupil_who_mostly_slips_is_named_for_the_skill_unless_the_cause_is_known():
    assert needs(*[SLIP] * 4, RIGHT) == ["add_like_fractions"]
    assert needs(*[TEN] * 4, RIGHT) == ["face_as_ten"]


def test_needs_are_grouped_with_the_largest_group_first():
    found = summary([SLIP] * 5, [TEN] * 4, [RIGHT] * 4, [TEN] * 5)
    assert [[pupil.id for pupil in need.pupils] for need in found.needs] == [[1, 3], [0]]
    assert str(found.headline) == "3 children could use some help."
    assert str(found.needs[1].pupils[0].evidence) == "0 of 5 right first time"


def test_a_record_stays_small_and_is_never_changed_in_place():
    first = record(Record(), [TEN])
    stored = msgspec.json.encode(first)
    later = record(first, [RIGHT, TEN, SLIP] * 2000)
    assert msgspec.json.encode(first) == stored
    assert len(msgspec.json.encode(later)) < len(stored) + 20
    assert msgspec.json.decode(msgspec.json.encode(later), type=Record) == later
    assert Record().skills == {}


def test_an_id_from_another_release_still_shows():
    (need,) = summary([Mark("long_division", False)] * 4).needs
    assert (str(need.label), need.advice.code) == ("long division", "summary.advice")


def target_number_ids():
    """The names in the module that lists them, and any given straight to a mark or as a skill elsewhere."""
    for file in files("deckdice.games.target_number").iterdir():
        if not file.name.endswith(".py"):
            continue
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Mark":
                yield from strings(node)
            elif isinstance(node, ast.FunctionDef) and node.name.endswith(("skill", "misconception")):
                yield from (
                    text for part in ast.walk(node) if isinstance(part, ast.Return) for text in strings(part)
                )
            elif isinstance(node, ast.Module) and file.name == "slips.py":
                yield from (
                    text for part in node.body if isinstance(part, ast.Assign) for text in strings(part)
                )


def strings(node):
    values = [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]
    return [value for value in values if isinstance(value, str) and value[:1].isalpha()]


def test_every_skill_and_misconception_has_a_label_and_advice():
    wording = catalogue()
    labelled = [
        code.split(".", 2)[2]
        for code in wording
        if code.startswith(("summary.skill.", "summary.misconception."))
    ]
    assert sorted(labelled) == sorted({*Skill, *Misconception, *target_number_ids(), "several", "skipping"})
    assert all(f"summary.advice.{key}" in wording for key in labelled)
    assert all(f"summary.skill.{key}" in wording for key in Skill)


def test_the_csv_has_a_row_for_each_pupil_and_skill():
    found = summary([TEN, TEN, RIGHT, RIGHT], [])
    data = summary_csv(found)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\r\n") == data.count(b"\n") == 3
    label, seen = "Adding halves and like fractions", "Counts a picture card as 10 (2)"
    assert rows(found)[1:] == [
        ["Bo", label, "4", "2", "50", "4", "Needs help", seen, "0"],
        ["Bo", "", "0", "0", "", "0", "Too few answers", "", "0"],
    ]


@pytest.mark.parametrize(
    "name", ["Zoë", "O'Neil", "Mary-Jane", "李明", "محمد", "May", "Oliver 2", 'Al "B", Jr']
)
def test_ordinary_names_go_into_the_csv_untouched(name):
    assert rows(summary([RIGHT], name=name))[1][0] == name


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+1", "-1", "@A1", " =1+1", "＝1+1", "007", "1/2", "1e5", "TRUE", "May 2", "#N/A", "<b>Al</b>"],
)
def test_names_that_a_spreadsheet_would_act_on_stay_text(name):
    assert rows(summary([RIGHT], name=name))[1][0] == f"'{name}"


def test_a_name_cannot_start_a_new_cell_where_semicolons_or_tabs_divide_them():
    assert rows(summary([RIGHT], name="Al\t=1\r\n=2"))[1][0] == "Al =1  =2"
    assert b'\r\n"Al;=1+1",' in summary_csv(summary([RIGHT], name="Al;=1+1"))
