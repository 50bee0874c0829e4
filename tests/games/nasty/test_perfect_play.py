"""The exact solver, against published figures and against a plain search that uses the real rules."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from deckdice.games.nasty import rules
from deckdice.games.nasty.computer import packed_rows
from deckdice.games.nasty.moves import Roll
from deckdice.games.nasty.odds import first_player_wins
from deckdice.games.nasty.options import NastyOptions
from tests.games.positions import NASTY, after, move_of, people


@cache
def searched(state) -> Fraction:
    """Seat 0's chance of winning the game."""
    if state.phase == "results":
        places = NASTY.rank(state.options, NASTY.scores(state).totals).places
        return Fraction(places[0] == 1, places.count(1))
    if state.phase == "roll":
        faces = state.options.faces
        return sum(searched(replace(state, phase="decide", digit=digit)) for digit in faces) / len(faces)
    best = max if state.actor == 0 else min
    return best(searched_after(state, move) for move in NASTY.choices(state, state.actor))


def searched_after(state, move) -> Fraction:
    return searched(replace(rules.apply(state, state.actor, move, Random(0)), log=()))


@pytest.mark.parametrize(("squares", "published"), [(2, 0.602800), (4, 0.575599)])
def test_the_published_odds(squares, published):
    assert abs(first_player_wins(NastyOptions(squares=squares)) - Fraction(str(published))) <= 5e-7 + 1e-15


@pytest.mark.parametrize(("pass_limit", "lead"), [(None, 0), (1, 13)])
def test_odds_match_a_plain_search(pass_limit, lead):
    options = NastyOptions(die="1-6", squares=2, rounds=3, pass_limit=pass_limit)
    start = rules.open_round(options, people(2), ((lead, 0), (0, 0)), Random(0))
    assert first_player_wins(options, lead) == searched(start)


@pytest.mark.parametrize("goal", ["largest", "smallest"])
@pytest.mark.parametrize(("die", "squares", "pass_limit"), [("0-9", 4, None), ("1-6", 4, 2), ("1-6", 3, 1)])
def test_every_late_move_of_the_expert_is_perfect(goal, die, squares, pass_limit):
    chance, mattered = Random(1), 0
    for rounds in (2, 3) * 8:  # so that each seat opens the last round
        options = NastyOptions(die, squares, goal=goal, rounds=rounds, pass_limit=pass_limit)
        history = [(chance.randrange(10**squares // 5), chance.randrange(10**squares // 5))] * (rounds - 1)
        state = rules.open_round(options, people(2), tuple(history), Random(0))
        while state.phase != "results":
            moves = NASTY.choices(state, state.actor)
            if moves != [Roll()] and sum(len(board.empty_squares) for board in state.boards) <= 3:
                chances = {move: searched_after(state, move) for move in moves}
                best = (max if state.actor == 0 else min)(chances.values())
                assert chances[move_of(NASTY, state, state.actor)] == best
                mattered += len(set(chances.values())) > 1
            state = NASTY.apply(state, state.actor, chance.choice(moves), chance)
    assert mattered


def test_a_lead_that_cannot_be_caught():
    options = NastyOptions(squares=2)
    assert first_player_wins(options, 100) == 1
    assert first_player_wins(options, -100) == 0
    assert 0 < first_player_wins(options, -60) < first_player_wins(options, 60) < 1


def test_threads_agree():
    options = NastyOptions(squares=3, rounds=1, pass_limit=2)
    state = after(NASTY, rules.open_round(options, people(2), (), Random(0)), Roll())
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: move_of(NASTY, state, 0), range(8)))) == 1


def test_rows_are_compared_lane_by_lane():
    chance, row = Random(0), packed_rows.PackedRows(200)
    one, other = (
        [chance.choice([0, 1, 2**31 - 1, chance.getrandbits(31)]) for _ in range(200)] for _ in "ab"
    )

    def packed(numbers):
        return sum(number << packed_rows.BITS * index for index, number in enumerate(numbers))

    assert row.larger(packed(one), packed(other)) == packed(map(max, one, other))
    assert row.smaller(packed(one), packed(other)) == packed(map(min, one, other))
