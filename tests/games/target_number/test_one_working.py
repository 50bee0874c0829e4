"""Taps, typing and hints all act on one piece of work."""

from contextlib import suppress
from itertools import product
from random import Random

import pytest

from deckdice.games.core.game import IllegalMove
from deckdice.games.target_number.moves import Answer, AskHint, Factorial, Merge, Undo
from deckdice.wording.catalogue import in_english
from tests.games.target_number.table import RIGHT, Table

NINE_LESS_THREE = Merge(4, "-", 1)


def draft(text):
    return Answer(text, draft=True)


@pytest.mark.parametrize(
    "rest", ["8/8=1; 6*1=6; 6-2=4", "-2+8-8", RIGHT.text, "9-3=6; 6-2+8-8", "3-2=1; 9-8=1; 8/(1+1)"]
)
def test_typing_goes_on_from_the_taps_or_starts_afresh(rest):
    assert Table().play(NINE_LESS_THREE, Answer(rest)).statuses == ("solved",)


def test_tapping_goes_on_from_the_typing_and_leaves_what_it_could_not_read():
    table = Table()
    work = table.play(draft("9-3=6\n8/8=1\n6 x")).work
    assert (work.steps, work.tapped, work.verdict) == (("9 − 3 = 6", "8 ÷ 8 = 1"), 0, None)
    work = table.play(Merge(5, "*", 6)).work
    assert (work.tapped, work.text) == (3, "6 x")
    assert table.play(Answer("6-2")).statuses == ("solved",)


def test_rewriting_the_text_leaves_no_old_step_behind_and_loses_no_tap():
    table = Table()
    table.play(NINE_LESS_THREE, Answer("8+8=16"), Answer("9+2=11"))
    assert table.play(Answer("8/8=1")).work.steps == ("9 − 3 = 6", "8 ÷ 8 = 1")
    assert table.play(draft("")).work.steps == ("9 − 3 = 6",)


def test_a_tapped_result_is_never_called_a_missing_card():
    work = Table().play(NINE_LESS_THREE, Answer("9+6")).work
    assert "The 9 is used twice" in in_english(work.verdict)


@pytest.mark.parametrize("lines", [["9-3=6", "6-2=4", "8-8=0", "4+0=4"], ["9-3", "8/8", "6*1", "6-2"]])
def test_drafts_say_nothing_until_the_answer_is_finished(lines):
    table = Table()
    for count in range(1, 4):
        assert table.play(draft("\n".join(lines[:count]))).work.verdict is None
    assert table.play(draft("9-3=5")).work.verdict is None
    assert table.play(draft("9+3+2+8+8")).work.verdict.code == "target.makes"
    assert table.marks == []
    assert table.play(draft("\n".join(lines))).statuses == ("solved",)


def test_a_hint_reads_what_is_typed():
    table, text = Table(), "9-3=6\n8/8=1\n6*1=6"
    table.play(AskHint("tip"), AskHint("step"))
    assert table.play(AskHint("solution", text)).work.hint.text.code == "target.hint.on_track"
    assert in_english(table.play(AskHint("tip"), AskHint("step")).work.hint.text) == "Try 6 − 2 next."


def test_a_hint_points_out_the_line_that_it_could_not_follow():
    work = Table().play(AskHint("tip", "9-3=6\n8/8=0\n6+0=6")).work
    assert (work.steps, work.hint.rung) == (("9 − 3 = 6",), "check")
    assert in_english(work.verdict).startswith("8 ÷ 8 is not 0")


def test_a_hint_follows_a_right_answer_with_nonsense_after_it():
    assert Table().play(Answer("9-3-2+8-8=4; ???x"), AskHint("check")).work.hint.keep is None


def type_step(table, step):
    work = table.view().work
    shown = {tile.id: f"({tile.value})" for tile in work.tiles}
    if isinstance(step, Factorial):
        line = f"{shown[step.tile]}!"
    else:
        line = f"{shown[step.left]} {step.operation.replace('/', '÷')} {shown[step.right]}"
    after = table.play(draft(f"{work.text}\n{line}"))
    if after.phase == "thinking" and after.work.steps == work.steps:
        table.play(draft(work.text))  # the rules refused it, so it is rubbed out


def follow_hints(table, typing=lambda: False):
    for _ in range(60):
        if (view := table.view()).phase != "thinking":
            break
        hint = table.play(AskHint(view.work.next_hint)).work.hint
        if hint.step and typing():
            type_step(table, hint.step)
        elif hint.keep is not None or hint.step:
            table.play(hint.step or Undo(hint.keep))
    assert table.view().statuses == ("solved",)


@pytest.mark.parametrize(
    ("junior", "advanced", "numbers", "operations"),
    list(
        product(
            (False, True), (False, True), ("whole", "integers", "fractions"), ("+-", "+-*", "+-/", "+-*/")
        )
    ),
)
def test_following_the_hints_wins_from_anywhere(junior, advanced, numbers, operations):
    options = {"junior": junior, "advanced": advanced, "numbers": numbers, "operations": operations}
    for number in range(2):
        chance = Random(f"{options}{number}")
        table = Table(seed=chance.random(), deal=None, **options)
        for _ in range(chance.randint(0, 4)):
            view = table.view()
            if len(view.work.tiles) == 1:
                break
            left, right = (tile.id for tile in chance.sample(view.work.tiles, 2))
            sign = chance.choice(view.operations + ("!",) * advanced)
            step = Factorial(left) if sign == "!" else Merge(left, sign, right)
            with suppress(IllegalMove):  # it may have won by luck
                type_step(table, step) if chance.random() < 0.5 else table.play(step)
        follow_hints(table, lambda chance=chance: chance.random() < 0.5)


@pytest.mark.parametrize("tile", range(5))
def test_hints_keep_to_their_way_where_the_search_would_lose_it(tile):
    table = Table(deal={"cards": [7, 2, 9, 6, 1], "target": 5}, advanced=True)
    table.play(Factorial(tile))
    follow_hints(table)
