"""The nice style, and playing to a target."""

from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from deckdice.games.core.game import BadOptions, Computer, IllegalMove
from deckdice.games.core.teaching import Position
from deckdice.games.nasty import rules
from deckdice.games.nasty.computer import target
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.odds import first_player_wins
from deckdice.games.simulation import Match, simulate
from deckdice.wording.catalogue import in_english
from tests.games.positions import LEVELS, NASTY, after, nasty_position, people, states

STYLES = ("nasty", "nice", "same_roll")


def started(seats=2, **options):
    return NASTY.start(NASTY.read_options({"squares": 2, **options}), people(seats), Random(0))


def kept(state, *turns):
    """Each turn is a roll and the square in which it is kept."""
    for digit, square in turns:
        state = after(NASTY, rules.rolled(state, digit), Place(square))
    return state


def test_in_the_nice_style_every_digit_is_kept():
    state = rules.rolled(started(style="nice", pass_limit=2), 0)
    assert NASTY.choices(state, 0) == [Place(0), Place(1)]
    with pytest.raises(IllegalMove, match="no_passing"):
        after(NASTY, state, Give(1))


def test_a_round_scores_the_distance_on_either_side_and_the_smallest_wins():
    state = started(goal="target", target="5.5", decimals=1)
    state = kept(state, (6, 0), (4, 0), (2, 1), (9, 1))
    view = NASTY.view(state, None)
    assert [each.number for each in view.numbers] == ["6.2", "4.9"]
    assert (view.target, view.distances, view.totals, view.winners) == ("5.5", *[("0.7", "0.6")] * 2, (1,))
    assert NASTY.rank(state.options, NASTY.scores(state).totals).places == (2, 1)
    assert NASTY.view(NASTY.unscored(state), 0).distances is None


@pytest.mark.parametrize(
    ("given", "units"), [(0, 0), (12, 1200), (0.29, 29), ("99.99", 9999), (" 7,5 ", 750), ("1.500", 150)]
)
def test_a_target_is_read_exactly(given, units):
    assert started(squares=4, decimals=2, goal="target", target=given).target == units


@pytest.mark.parametrize(
    "given", ["12 345,6", "12\u202f345,6", "12,345.6", "12.345,6", "١٢٬٣٤٥٫٦", "１２３４５．６"]
)
def test_a_target_may_be_in_any_notation(given):
    assert started(squares=6, decimals=1, goal="target", target=given).target == 123456


@pytest.mark.parametrize("given", ["1,500", "1.500"])
def test_a_mark_before_three_digits_is_whichever_the_board_can_hold(given):
    for decimals in (0, 3):
        assert started(squares=4, decimals=decimals, goal="target", target=given).target == 1500


@pytest.mark.parametrize("given", [100, -1, "1.234", "", "ten", "1e1", "1/2", "²", 1e300, float("nan")])
def test_a_target_that_does_not_fit_the_board_is_refused_kindly(given):
    with pytest.raises(BadOptions) as refused:
        started(squares=4, decimals=2, goal="target", target=given)
    assert in_english(refused.value.reason).endswith("from 0 to 99.99.")
    assert started(target=given).target is None  # it bears on no other goal


def test_each_round_draws_a_target_that_the_die_can_make():
    played = states(NASTY, ["easy"] * 2, goal="target", die="1-6", squares=3, rounds=10)
    targets = {(state.round, state.target) for state in played}
    assert len(targets) == 10
    assert len({each for _, each in targets}) > 5
    assert set("".join(str(each) for _, each in targets)) <= set("123456")


def test_a_latecomer_to_the_results_scores_the_distance_of_their_board():
    state = started(3, style="same_roll", goal="target", target=50)
    state = after(NASTY, state, *[Place(0)] * 3, *[Place(1)] * 3)
    assert NASTY.add_seat(state).history == ((abs(state.boards[0].value - 50),) * 4,)


@pytest.mark.parametrize(
    ("style", "goal"), [*product(STYLES, ["target"]), *product(["nice"], ["smallest", "average"])]
)
def test_every_level_finishes_and_is_coached(style, goal):
    for seats, squares in ((2, 2), (3, 3), (5, 4)):
        levels = [LEVELS[-1 - seat % 4] for seat in range(max(seats, 2 + (goal == "average")))]
        *_, end = states(NASTY, levels, style=style, goal=goal, squares=squares, decimals=1, rounds=2)
        assert end.phase == "over"
        assert all(in_english(NASTY.coach(end, seat)) for seat in range(seats))


@pytest.mark.parametrize("level", LEVELS)
def test_the_targets_first_digit_goes_first_and_a_far_one_does_not(level):
    def square_for(digit):
        position = nasty_position("... ...", digit, style="nice", goal="target", target=245)
        return NASTY.choose(position, Computer(level, stand_in=True), Random(0)).square

    assert square_for(2) == 0
    assert square_for(9) > 0


def test_the_expert_passes_the_digit_that_ruins_a_rivals_aim():
    position = nasty_position("5.. .50", 9, goal="target", target=550)
    assert NASTY.choose(position, Computer("expert"), Random(0)) == Give(1)


def test_expected_distances_agree_with_an_exact_search():
    @cache
    def exact(squares, wanted):
        if not squares:
            return Fraction(abs(wanted))
        rests = [(value, tuple(other for other in squares if other != value)) for value in squares]
        return (
            sum(min(exact(rest, wanted - roll * value) for value, rest in rests) for roll in range(10)) / 10
        )

    for wanted in (-40, 0, 37, 99, 150):
        assert target.distance(10, (10, 1), wanted).mean == pytest.approx(exact((10, 1), wanted))
    for wanted in (123, 505, 987):
        assert target.distance(10, (100, 10, 1), wanted).mean == pytest.approx(
            exact((100, 10, 1), wanted), rel=0.03
        )


@pytest.mark.parametrize("options", [{"goal": "target"}, {"style": "nice"}], ids=str)
@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper, options):
    games = 160 if upper == "expert" or "style" in options else 80
    match = Match(NASTY, NASTY.read_options(options), (upper, lower), games, seed=0)
    assert simulate(match, cores=1)[0].low > 0.5


def test_the_coach_points_to_the_targets_digit():
    state = kept(started(style="nice", goal="target", target=74), (7, 1), (7, 0), (1, 0), (1, 1))
    assert [in_english(NASTY.coach(state, seat)) for seat in (0, 1)] == [
        "You put your 7 in the ones. The tens square was a better place for it. "
        "The target was 74, which has 7 tens.",
        "Good aim! Your 7 fitted well in the tens. The target was 74, which has 7 tens.",
    ]


def test_exact_odds_without_passing_agree_with_trying_every_game():
    def best(state):
        if state.phase == "results":
            first, second = state.history[-1]
            return Fraction((first > second) + (first >= second), 2)
        outcomes = [
            [best(kept(state, (roll, square))) for square in state.boards[state.roller].empty_squares]
            for roll in state.options.faces
        ]
        return sum(map(min if state.roller else max, outcomes)) / len(outcomes)

    state = started(style="nice", die="1-6")
    assert first_player_wins(state.options) == best(state)


def taught(way, setup=None, **options):
    return NASTY.teaching.start(NASTY.read_options({"squares": 2, **options}), way, setup, Random(0))


def chances(state):
    return NASTY.teaching.odds(NASTY.teaching.dilemma(Position(state), False, Random(0)), Random(0))


def test_the_big_die_reveals_the_nearest_number_and_the_chance_of_ending_near():
    state = NASTY.teaching.with_outcome(taught("die", goal="target", target=52), "5")
    odds = chances(state)
    assert odds.chances == pytest.approx((0.7, 0.1), abs=0.04)  # 50 to 56, or 55 alone
    assert "no more than 4 from the target" in in_english(odds.measure)
    best = NASTY.teaching.reveals(NASTY.teaching.with_outcome(state, "4"))[-1]
    assert best.text.values == {"number": "54"}


def test_chances_at_the_front_follow_the_style_and_the_target():
    setup = {"boards": [[None, None], [4, None]], "digit": 5}
    nice = chances(taught("teams", setup, style="nice"))
    assert (nice.exact, nice.chances) == (True, (1, pytest.approx(0.555)))
    tens, ones = chances(taught("teams", setup, style="nice", goal="target", target=15)).chances
    assert tens == 0 < ones
    with pytest.raises(BadOptions, match="out_of_turn"):
        taught("teams", {"boards": [[1, 2], [4, None]]}, style="nice")
