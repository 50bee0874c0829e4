from random import Random

import pytest
from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove, Seat, Seating
from deckdice.games.core.rounds import CarryOn
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.game import Nasty
from deckdice.games.nasty.moves import Give, Place, Roll
from deckdice.games.nasty.options import NastyOptions
from deckdice.wording.catalogue import in_english

game = Nasty()
FULL, EMPTY, PASSED_ONE = Board((1, 2)), Board((None, None)), Board((5, None), passed=(0,))


def rolled(*boards, digit=7, **options):
    state = game.start(NastyOptions(squares=2, **options), Seating((Seat(),) * len(boards)), Random(0))
    return replace(state, boards=boards, phase="decide", digit=digit)


def after(state, seat, move):
    return game.apply(state, seat, move, Random(0))


def test_even_the_first_roll_may_be_kept_or_passed_to_anyone_with_room():
    assert game.choices(rolled(EMPTY, FULL, EMPTY), 0) == [Place(0), Place(1), Give(2)]


def test_a_passed_digit_must_be_taken_and_play_goes_on_after_the_roller():
    state = after(rolled(EMPTY, EMPTY, EMPTY), 0, Give(2))
    assert (game.waiting_on(state), game.choices(state, 2)) == ((2,), [Place(0), Place(1)])
    with pytest.raises(IllegalMove, match=r"nasty\.must_take"):
        after(state, 2, Give(1))
    state = after(state, 2, Place(1))
    assert (state.boards[2], game.choices(state, 1)) == (Board((None, 7), passed=(1,)), [Roll()])


def test_a_full_board_must_pass_and_the_only_unfinished_one_must_keep():
    assert game.choices(rolled(FULL, EMPTY), 0) == [Give(1)]
    assert game.choices(rolled(PASSED_ONE, FULL), 0) == [Place(1)]


@pytest.mark.parametrize(
    ("boards", "choices"),
    [
        ((EMPTY, PASSED_ONE), [Place(0), Place(1)]),
        ((FULL, PASSED_ONE, EMPTY), [Give(2)]),
        ((FULL, PASSED_ONE, PASSED_ONE), [Give(1), Give(2)]),
    ],
)
def test_the_pass_limit_gives_way_only_when_it_would_leave_no_move(boards, choices):
    assert game.choices(rolled(*boards, pass_limit=1), 0) == choices


def test_boards_score_what_they_read_and_the_first_player_moves_on():
    state = after(rolled(Board((0, None)), FULL, decimals=1), 0, Place(1))
    view = game.view(state, None)
    assert (view.totals, [number.number for number in view.numbers]) == (("0.7", "1.2"), ["0.7", "1.2"])
    state = after(after(state, 0, CarryOn()), 1, CarryOn())
    assert (state.round, game.waiting_on(state)) == (2, (1,))


@pytest.mark.parametrize(("die", "faces"), [("0-9", range(10)), ("1-6", range(1, 7))])
def test_the_die_has_its_faces(die, faces):
    state, chance = replace(rolled(EMPTY, EMPTY, die=die), phase="roll"), Random(1)
    assert {game.apply(state, 0, Roll(), chance).digit for _ in range(200)} == set(faces)


@pytest.mark.parametrize(
    ("goal", "places"), [("largest", (4, 2, 2, 1)), ("smallest", (1, 2, 2, 4)), ("average", (3, 1, 1, 4))]
)
def test_equal_results_share_a_place(goal, places):
    assert game.rank(NastyOptions(goal=goal), [10, 20, 20, 51]).places == places


@pytest.mark.parametrize(
    ("decimals", "totals", "note"),
    [
        (0, [10, 20, 30], "The average is 20."),
        (0, [10, 20, 31], "The average is about 20.3."),
        (2, [10, 20, 30], "The average is 0.20."),
    ],
)
def test_the_average_says_whether_it_is_exact(decimals, totals, note):
    assert in_english(game.rank(NastyOptions(goal="average", decimals=decimals), totals).note) == note
