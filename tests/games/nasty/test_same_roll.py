"""One die for all."""

from random import Random

import pytest

from deckdice.games.core.game import IllegalMove
from deckdice.games.core.rounds import CarryOn
from deckdice.games.nasty.moves import Give, Place, Roll
from tests.games.positions import LEVELS, NASTY, after, people, states


def start(seats=3, **options):
    return NASTY.start(NASTY.read_options({"style": "same_roll", **options}), people(seats), Random(1))


def test_everyone_decides_on_every_roll_and_nobody_sees_where_until_all_have():
    state = start()
    digit, decision = state.digit, NASTY.decision(state)
    for seat in (2, 0):
        state = NASTY.apply(state, seat, Place(seat), Random(0))
    assert (NASTY.waiting_on(state), NASTY.decision(state)) == ((1,), decision)
    assert [NASTY.view(state, seat).chosen for seat in (0, 1, 2, None)] == [0, None, 2, None]
    assert not any(board.value for board in NASTY.view(state, 1).boards)
    state = after(NASTY, state, Place(1))
    assert [board.digits.index(digit) for board in state.boards] == [0, 1, 2]
    assert (NASTY.waiting_on(state), state.digit is None) == ((0, 1, 2), False)


@pytest.mark.parametrize("move", [Give(1), Roll(), Place(4)])
def test_a_digit_can_only_be_placed(move):
    with pytest.raises(IllegalMove):
        after(NASTY, start(), move)


def test_a_choice_cannot_be_made_twice():
    with pytest.raises(IllegalMove):
        NASTY.apply(after(NASTY, start(), Place(0)), 0, Place(1), Random(0))


@pytest.mark.parametrize("goal", ["largest", "smallest", "average"])
def test_each_round_names_its_winners_and_the_coach_has_a_word_for_everyone(goal):
    for state in states(NASTY, LEVELS, style="same_roll", goal=goal, rounds=2):
        if state.phase == "results":
            places = NASTY.rank(state.options, state.history[-1]).places
            assert NASTY.view(state, None).winners == tuple(s for s in range(4) if places[s] == 1)
            assert all("pass" not in NASTY.coach(state, seat).code for seat in range(4))


@pytest.mark.parametrize("goal", ["largest", "smallest"])
def test_a_latecomer_starts_from_the_middle_of_the_class(goal):
    state = start(squares=2, rounds=2, goal=goal)
    state = after(NASTY, state, Place(0), Place(0), Place(1), Place(1), Place(1), Place(0), *[CarryOn()] * 3)
    state = NASTY.add_seat(after(NASTY, state, Place(1), Place(1), Place(0)))
    assert state.history[0][3] == sorted(state.history[0][:3])[1]
    assert (state.boards[3], NASTY.waiting_on(state)) == (state.boards[0], (0, 1, 2, 3))
    state = after(NASTY, state, Place(0), Place(0), Place(1), Place(0))
    assert state.history[1][3] == state.history[1][0]
    assert NASTY.coach(state, 3) is None  # they had only one square to choose from
