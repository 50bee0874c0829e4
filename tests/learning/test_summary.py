import csv
import io

import msgspec
import pytest

from deckdice.learning.evidence import Evidence, Mark, with_marks
from deckdice.learning.misconceptions import Misconception
from deckdice.learning.summary import Summary, summarise
from deckdice.learning.summary_csv import summary_csv
from deckdice.wording.catalogue import in_english
from deckdice.wording.encoding import decode_data, encode_data

RIGHT = Mark("add_like_fractions", True)
SLIP = Mark("add_like_fractions", False, 1)
TEN = Mark("add_like_fractions", False, 2, ("face_as_ten",))
LOST = Mark("add_like_fractions", False, 1, ("lost_whole",))


def summary(*pupils, name="Bo"):
    return summarise([(number, name, with_marks(Evidence(), marks)) for number, marks in enumerate(pupils)])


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
    assert [(in_english(seen.label), seen.times) for seen in first.misconceptions] == [
        ("Counts a picture card as 10", 1)
    ]
    assert [(row.skill, row.answers) for row in found.skills] == [
        ("add_like_fractions", 6),
        ("place_value", 1),
    ]
    assert decode_data(encode_data(found), Summary) == found


def test_too_few_answers_are_not_judged():
    found = summary([TEN, TEN])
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
    assert in_english(found.headline) == "3 children could use some help."
    assert in_english(found.needs[1].pupils[0].evidence) == "0 of 5 right first time"


def test_a_record_stays_small_and_is_never_changed_in_place():
    first = with_marks(Evidence(), [TEN])
    stored = msgspec.json.encode(first)
    later = with_marks(first, [RIGHT, TEN, SLIP] * 2000)
    assert msgspec.json.encode(first) == stored
    assert len(msgspec.json.encode(later)) < len(stored) + 20
    assert decode_data(encode_data(later), Evidence) == later
    assert Evidence().skills == {}


def test_an_id_from_another_release_still_shows():
    (need,) = summary([Mark("long_division", False)] * 4).needs
    assert (in_english(need.label), need.advice.code) == ("long division", "summary.advice")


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
