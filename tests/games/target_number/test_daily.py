import json
import os
import subprocess
import sys

import pytest

from deckdice.games.core.game import IllegalMove
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number.moves import Answer, AskHint, Pass
from tests.games.target_number.table import GAME, Table

DAY = "2026-12-25"
ELSEWHERE = f"""
import json
from random import Random
from deckdice.games.core.game import Seat, Seating
from deckdice.games.target_number.game import TargetNumber

game = TargetNumber()
options = [game.read_options(preset.options | {{"daily": "{DAY}"}}) for preset in game.presets]
print(json.dumps([game.start(each, Seating((Seat(),)), Random()).puzzle[:2] for each in options]))
"""


def test_each_age_has_one_deal_a_day_wherever_it_is_dealt():
    here = [Table(daily=DAY, **preset.options).state for preset in GAME.presets]
    there = subprocess.check_output(
        [sys.executable, "-c", ELSEWHERE], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert json.loads(there) == [[list(state.puzzle.cards), state.puzzle.target] for state in here]
    assert len({state.deal.cards for state in here}) == len(here)
    assert all(len(state.deal.ways) >= 3 for state in here)
    assert Table(daily="2026-12-26").state.puzzle != Table(daily=DAY).state.puzzle


def test_a_daily_deal_goes_on_until_the_child_has_finished_and_scores_their_different_ways():
    table = Table(daily=DAY)
    first, second, *_ = (Answer(way.expression) for way in table.state.deal.ways)
    view = table.play(first, first, second)
    assert (view.phase, view.work.found, len(view.work.tiles), view.work.next_hint) == (
        "thinking",
        2,
        5,
        None,
    )
    assert (table.feats.count("star"), "second_way" in table.feats) == (2, True)
    with pytest.raises(IllegalMove):
        table.play(AskHint("solution"))
    view = table.play(Pass(), CarryOn())
    assert (view.phase, view.totals, view.rounds) == ("over", ("2",), 1)
    assert [mark.first_try for mark in table.marks if mark.skill == "solving-deals"] == [True]
    assert GAME.again(table.state.options).daily is None


@pytest.mark.parametrize(
    ("moves", "feats"),
    [
        ([Pass()], ""),
        ([Answer("9-3-2+8-8")], "star own_way"),
        ([Answer("(9-3)*(8/8)-2")], "star own_way zero_or_one"),
        ([Answer("3-9+8+2")], ""),
        ([Answer("9-3=5"), Answer("9-3-2+8-8")], "star put_right own_way"),
        ([AskHint("tip"), Answer("(9-3)*(8/8)-2")], "star"),
        ([Answer("(9-3-2)/8*8")], "star own_way through_fractions"),
        ([Answer("9-3-8-2+8")], "star own_way below_zero"),
    ],
)
def test_badges_are_for_the_childs_own_mathematics(moves, feats):
    table = Table()
    table.play(*moves)
    assert table.feats == feats.split()
