import json
from datetime import date, datetime, timedelta

import pytest

from deckdice.classes.book import Pupil
from deckdice.classes.entries import Entry, Filed, Result
from deckdice.classes.grouping import suggested_groups
from deckdice.classes.progress import pupil_progress
from tests.classes.simulated import export_of, shares
from tests.harness.books import imported


def progress(history, number=1, misconception="forgot_carry"):
    """`3/4@2` is a lesson with three right of four at level 2. `p` marks practice, `!` a misconception."""
    entries = []
    for week, word in enumerate(history.split()):
        right, answers, level = map(int, word.strip("p!").replace("@", "/").split("/"))
        seen = ((misconception, answers - right),) * ("!" in word)
        result = Result("add_columns", level, answers, right, misconceptions=seen)
        entry = Entry(
            "practice" if "p" in word else "lesson", date(2026, 9, 1) + timedelta(weeks=week), week, (result,)
        )
        entries.insert(0, Filed(str(week), number, 1, entry))
    return pupil_progress(Pupil(number, "", 0, (), ""), entries)


@pytest.mark.parametrize(
    ("history", "standing", "level"),
    [
        ("2/2@2", "too_few", 2),
        ("4/4@2", "secure", 2),
        ("14/14@2", "secure", 2),
        ("4/4@2 4/4@2 4/4@2", "ready", 2),
        ("3/4@2 2/4@2", "getting_there", 2),
        ("1/4@2", "watch", 2),
        ("1/4@2 1/4@2", "needs_help", 2),
        # A need goes when it does, and comes whatever went before.
        ("0/4@2 1/4@2 0/4@2 4/4@2 3/4@2", "improving", 2),
        ("0/4@2 1/4@2 " + "4/4@2 " * 6, "ready", 2),
        ("4/4@2 " * 20 + "1/4@2 1/4@2", "needs_help", 2),
        # Two-digit success is not four-digit success, though the other way round it is.
        ("4/4@2 " * 10 + "0/4@4", "needs_help", 4),
        ("4/4@2 " * 10 + "1/1@4", "too_few", 4),
        ("0/4@4 0/4@4 10/10@2p", "needs_help", 4),
        ("0/4@4 0/4@4 4/4@2", "secure", 2),
        ("0/4@3 0/4@3 3/3@3p 6/7@4p", "improving", 3),
        # One good lesson does not end a misconception that shows only now and then.
        ("0/3@3! 1/3@3! 3/3@3", "needs_help", 3),
        ("0/3@3! 1/3@3! 3/3@3 3/3@3", "improving", 3),
        ("0/3@3! 1/3@3! 10/10@3p", "improving", 3),
        ("3/3@3 2/3@3! 3/3@3", "secure", 3),
    ],
)
def test_a_skill_is_judged_on_recent_work_at_its_level(history, standing, level):
    (skill,) = progress(history).skills
    assert (skill.standing, skill.level) == (standing, level)


def test_practice_is_aimed_at_the_misconception_or_else_a_level_up_for_those_who_are_ready():
    aims = [progress(history).skills[0].practice.aim for history in ("0/4@3!", "4/4@3 " * 3)]
    assert [(aim.misconception, aim.level) for aim in aims] == [("forgot_carry", 3), (None, 4)]


@pytest.mark.parametrize(
    "counts", [(5, 9, 6), (1, 3, 1), (1, 2, 1), (0, 1, 4), (1, 0, 5), (1, 1, 1), (0, 29, 0)]
)
def test_suggested_groups_put_like_with_like_and_leave_nobody_alone(counts):
    histories = [
        each
        for each, count in zip(("0/8@3!", "5/8@3", "8/8@3 8/8@3"), counts, strict=True)
        for _ in range(count)
    ]
    groups = suggested_groups([progress(history, number) for number, history in enumerate(histories)], None)
    assert sorted(pupil for group in groups for pupil in group.pupils) == list(range(len(histories)))
    assert all(2 <= len(group.pupils) <= 4 for group in groups)
    if min(counts) > 1:
        assert all(len({histories[pupil] for pupil in group.pupils}) == 1 for group in groups)


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("aaaaabbcc", ["aa", "aaa", "bb", "cc"]),
        ("aaabc", ["aaa", "bc?"]),
        ("aaabbc", ["aaa", "bbc?"]),
        ("a", ["a"]),
    ],
)
def test_suggested_groups_keep_misconceptions_apart_and_name_one_that_all_hold(held, expected):
    names = {"a": "added_denominators", "b": "face_value", "c": "forgot_carry"}
    pupils = [progress("0/8@3!", number, names[letter]) for number, letter in enumerate(held)]
    assert [
        "".join(held[pupil] for pupil in group.pupils) + "?" * (not group.misconception)
        for group in suggested_groups(pupils, None)
    ] == expected


def test_a_simulated_term_shows_each_kind_of_child_for_what_they_are():
    keeps, learns, slips = (shares(kind, 80) for kind in ("keeps a misconception", "learns", "only slips"))
    assert min(keeps["named for it at the end"], learns["named for it in week 6"]) > 0.9
    assert keeps["shown improving from week 8"] < 0.15
    assert learns["shown improving from week 8"] > 0.85
    assert max(learns["named for it at the end"], slips["needs help with anything at the end"]) < 0.06


def test_a_childs_page_leaves_out_old_slips(server):
    export = json.loads(export_of(server, ["Ava"], 2))
    for each, day in zip(export["entries"], ("2026-01-05", "2026-06-01"), strict=True):
        slip = {"kind": "sum", "asked": day, "given": "1", "right": "2"}
        result = {"skill": "place_value", "level": 2, "answers": 8, "right": 7, "wrong": [slip]}
        each["entry"] |= {"day": day, "at": datetime.fromisoformat(day).timestamp(), "results": [result]}
    ((skill,),) = (pupil["skills"] for pupil in imported(server, json.dumps(export)).get("/reports"))
    assert [example["day"] for example in skill["examples"]] == ["2026-06-01"]
