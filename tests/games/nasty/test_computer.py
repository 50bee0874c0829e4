from itertools import pairwise, product
from random import Random

import pytest

from deckdice.games.core.game import Computer
from deckdice.games.nasty.moves import Gave, Give, Place
from deckdice.games.simulation import Match, simulate
from tests.games.positions import LEVELS, NASTY, nasty_position, states


def choice(recall, level, stand_in=False, seed=0):
    return NASTY.choose(recall, Computer(level, stand_in), Random(seed))


def free_passes(levels, **options):
    """The digits that each seat passed while it still had room for them."""
    passed = [[] for _ in levels]
    for seed in range(4):
        for state in states(NASTY, levels, seed, **options):
            if state.phase == "passed" and not state.boards[state.roller].full:
                assert isinstance(state.log[-1], Gave)
                passed[state.roller].append(state.digit)
    return passed


@pytest.mark.parametrize("goal", ["largest", "smallest", "average"])
@pytest.mark.parametrize("seats", [2, 3, 7, 30])
def test_every_level_finishes_under_any_options(goal, seats):
    chance = Random(seats)
    for seed, (nastiness, die) in enumerate(product(["level", "kind", "mild", "nasty"], ["0-9", "1-6"])):
        levels = [LEVELS[(seed + seat * 3) % 4] for seat in range(seats)]
        options = {"squares": chance.choice([2, 3, 5]), "pass_limit": chance.choice([None, 1, 2, 6])}
        *_, end = states(NASTY, levels, seed, goal=goal, nastiness=nastiness, die=die, rounds=1, **options)
        assert end.phase == "over"


def test_easy_is_kind_and_medium_mild_unless_told_otherwise():
    easy, medium, hard, expert = free_passes(LEVELS)
    assert not easy
    assert set(medium) == {0, 1, 2}
    assert max(hard) > 2
    assert max(expert) > 2


def test_nastiness_is_apart_from_skill():
    assert not any(free_passes(LEVELS, nastiness="kind"))
    assert all(digits and max(digits) <= 2 for digits in free_passes(LEVELS, nastiness="mild"))
    assert all(free_passes(LEVELS, nastiness="nasty"))


@pytest.mark.parametrize("level", LEVELS)
def test_the_best_digit_goes_in_the_biggest_square(level):
    assert choice(nasty_position("... ...", 9), level) == Place(0)
    assert choice(nasty_position("... ...", 1, goal="smallest", die="1-6"), level) == Place(0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_stand_in_is_not_kind_at_the_pupils_expense(level):
    position = nasty_position(".55 .55", 0, nastiness="kind")
    assert choice(position, level) == Place(0)
    assert choice(position, level, stand_in=True) == Give(1)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("leader", [1, 2, 3])
def test_a_nasty_player_goes_after_the_leader(level, leader):
    totals = [3000, 1500, 1500, 1500]
    totals[leader] = 3100
    assert choice(nasty_position(".55 .55 .55 .55", 0, tuple(totals), nastiness="nasty"), level) == Give(
        leader
    )


def test_the_expert_spares_a_leader_whom_it_cannot_hurt():
    position = nasty_position("555 55. .55", 0, (2000, 1990, 1950))
    assert choice(position, "expert") == Give(2)


def test_a_kind_player_who_must_pass_does_the_least_harm():
    for seed in range(5):
        assert choice(nasty_position("555 .55 55. 5.5", 0), "easy", seed=seed) == Give(2)


def test_the_expert_gambles_when_behind_and_not_when_ahead():
    assert choice(nasty_position(".. 50", 6), "expert") == Place(0)
    assert choice(nasty_position(".. 50", 6, (0, 30)), "expert") == Place(1)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_average_is_steered_for(level):
    def square_for_a_nine(own_total):
        position = nasty_position(".. 44 44", 9, (own_total, 150, 150), goal="average")
        return choice(position, level).square

    assert square_for_a_nine(100) == 0
    assert square_for_a_nine(185) == 1


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    games = 600 if upper == "expert" else 100
    match = Match(NASTY, NASTY.read_options({}), (upper, lower), games, seed=1)
    assert simulate(match, cores=1)[0].low > 0.5
