from fractions import Fraction
from random import Random

import pytest

from deckdice.learning.answers import right_order, written_answer
from deckdice.learning.levels import level_of
from deckdice.learning.marking.mistaken import mistaken_answer
from deckdice.learning.misconceptions import Misconception
from deckdice.learning.moves import SumAnswer, SumNext, SumOrder, SumShow, SumSkip
from deckdice.learning.practice.aims import QUESTIONS, SHOWN_IN, Aim, aim_at
from deckdice.learning.practice.session import (
    LENGTH,
    Practice,
    after,
    level_after,
    sums_of,
    view_of,
    worksheet,
)
from deckdice.learning.questions import DealQuestion, OrderQuestion
from deckdice.learning.skills import Skill
from tests.learning.examples import deal


def giving(index, answer):
    return SumAnswer(index, answer) if isinstance(answer, str) else SumOrder(index, answer)


def rightly(question):
    return right_order(question) if isinstance(question, OrderQuestion) else written_answer(question)


def go_through(aim, answering, seed=1):
    practice, marks = Practice(aim, seed), []
    for index in range(LENGTH):
        question = view_of(practice).sum.question
        practice, mark = after(practice, giving(index, answering(question)))
        if mark is None:
            practice, mark = after(practice, SumShow(index))
        assert view_of(practice).sum.answer == written_answer(question)
        practice, _ = after(practice, SumNext(index))
        marks.append(mark)
    assert view_of(practice).sum is None
    return practice, marks


def test_every_skill_and_misconception_has_practice():
    assert set(QUESTIONS) == set(Skill)
    assert set(SHOWN_IN) == set(Misconception)


@pytest.mark.parametrize("skill", Skill)
def test_a_child_who_is_always_right_climbs_and_meets_no_question_twice(skill):
    questions = QUESTIONS[skill]
    practice, marks = go_through(Aim(skill, level=1), rightly)
    assert all(mark.first_try and mark.skill == skill for mark in marks)
    assert [mark.level for mark in marks] == [
        min(questions.easiest + index // 3, questions.hardest) for index in range(LENGTH)
    ]
    assert len({each.question for each in sums_of(practice)}) == LENGTH


@pytest.mark.parametrize(
    ("skill", "misconception"), [(skill, each) for each, skills in SHOWN_IN.items() for skill in skills]
)
def test_every_question_would_show_the_misconception(skill, misconception):
    aim = Aim(skill, misconception, level=3)
    _, marks = go_through(aim, lambda question: mistaken_answer(question, misconception))
    assert [mark.misconceptions for mark in marks] == [(misconception,)] * LENGTH
    assert all(
        mark.wrong.misconception == misconception and mark.wrong.given != mark.wrong.right for mark in marks
    )
    assert all(mistaken_answer(each.question, misconception) for each in worksheet(aim, 2).questions)


def test_a_child_who_really_lines_decimals_up_at_the_right_is_seen_to():
    def by_last_digits(question):
        texts = [str(addend) for addend in question.addends]
        places = max(len(text.partition(".")[2]) for text in texts)
        digits = str(sum(int(text.replace(".", "")) for text in texts)).zfill(places + 1)
        return f"{digits[:-places]}.{digits[-places:]}"

    aim = aim_at("add_decimals", "lined_up_right")
    practice, marks = go_through(aim, by_last_digits)
    assert {mark.misconceptions for mark in marks} == {("lined_up_right",)}
    assert all(each.question.in_a_line for each in sums_of(practice))


@pytest.mark.parametrize(
    ("equation", "answer"),
    [
        ("3 + 2 × 8 = ?", "19"),
        ("8 + 4 = ? − 5", "17"),
        ("? ÷ 8 = 2", "16"),
        ("5 ^ 2 = ?", "25"),
        ("4 ! − 9 = ?", "15"),
    ],
)
def test_the_missing_number(equation, answer):
    assert written_answer(deal(equation).question) == answer


def test_a_deals_answer_is_a_whole_number_that_the_keypad_can_give():
    for skill in Skill:
        for seed in range(5):
            for each in worksheet(Aim(skill, level=seed), seed).questions:
                if isinstance(each.question, DealQuestion):
                    assert each.answer.isdecimal()


@pytest.mark.parametrize("ability", [3, 4, 5])
def test_it_settles_where_about_three_in_four_are_right(ability):
    """For a child whose chance falls by a quarter with each digit, and is three in four at their own."""
    chance, aim, later = Random(ability), Aim(Skill.PLACE_VALUE, level=4), []
    for _ in range(300):
        results = ()
        for _ in range(LENGTH):
            results += (chance.random() < 0.75 - (level_after(aim, results) - ability) / 4,)
        later += results[LENGTH // 2 :]
    assert abs(Fraction(sum(later), len(later)) - Fraction(3, 4)) < Fraction(1, 10)


def test_a_skip_is_no_mark_and_brings_an_easier_question():
    practice, mark = after(Practice(Aim(Skill.ADD_COLUMNS, level=4), 0), SumSkip(0))
    assert (mark, practice.results) == (None, (None,))
    assert [level_of(each) for each in sums_of(practice)] == [4, 3]


def test_more_practice_begins_at_the_level_that_was_reached():
    aim = Aim(Skill.PLACE_VALUE, Misconception.FACE_VALUE, 4)
    for right, level in ((True, 6), (False, 2)):
        reached = view_of(Practice(aim, 0, (right,) * LENGTH)).reached
        assert reached == Aim(aim.skill, aim.misconception, level)


def test_names_from_evidence_are_given_the_nearest_practice():
    assert aim_at("solving-deals", level=2) == Aim(Skill.WORKING_BACK, None, 2)
    assert aim_at("add_wholes", "lined_up_right", 2) == Aim(Skill.ADD_DECIMALS, Misconception.LINED_UP_RIGHT)
    assert aim_at("juggling") is None
