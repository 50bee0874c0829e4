"""Positions that a teacher sets up, and the truth about the choices in them."""

from random import Random

import pytest

from deckdice.games.core.game import BadOptions
from deckdice.games.core.teaching import Position
from deckdice.games.low_score.moves import Draw
from deckdice.games.registry import GAMES
from deckdice.games.target_number import Rules, check, solve
from deckdice.games.target_number.tiles import lay_out
from deckdice.wording.catalogue import in_english
from deckdice.wording.encoding import encode_data
from tests.games.positions import LOW_SCORE, after, low_score_deal
from tests.games.specimens import specimen_of

_ = None


def set_up(name, setup, way="class", seed=0, **options):
    game = GAMES[name]
    return game.teaching.start(game.read_options(options), way, setup, Random(seed))


def truth(name, state, live=False, seed=0):
    teaching = GAMES[name].teaching
    dilemma = teaching.dilemma(Position(state), live, Random(seed))
    odds = teaching.odds(dilemma, Random(seed))
    return odds, {
        in_english(option.label): chance for option, chance in zip(dilemma.options, odds.chances, strict=True)
    }


def test_the_best_openings_average_out_to_the_published_chance_for_perfect_players():
    blank = [[_, _], [_, _]]
    every = [truth("nasty", set_up("nasty", {"boards": blank, "digit": d}, squares=2))[0] for d in range(10)]
    assert all(odds.exact for odds in every)
    assert sum(max(odds.chances) for odds in every) / 10 == pytest.approx(0.6028)


@pytest.mark.parametrize(("goal", "tens", "ones"), [("largest", 0.8, 0.3), ("smallest", 0.3, 0.8)])
def test_on_mini_whiteboards_the_chance_is_that_of_the_best_number(goal, tens, ones):
    state = GAMES["nasty"].teaching.with_outcome(set_up("nasty", None, "die", squares=2, goal=goal), "7")
    odds, chances = truth("nasty", state)
    assert (odds.exact, chances) == (True, {"tens": tens, "ones": ones})


def test_an_estimate_is_called_one_and_comes_near_what_can_be_worked_out():
    """The rival puts the 9 in the tens, so with it in the ones only another 9 will do."""
    state = set_up("nasty", {"boards": [[_, _], [_, _]], "digit": 9}, squares=2, style="same_roll")
    odds, chances = truth("nasty", state)
    assert (odds.exact, chances["tens"]) == (False, 1)
    assert chances["ones"] == pytest.approx(0.1, abs=0.04)


def test_the_computers_board_stays_covered_until_the_teacher_asks():
    teaching, state = GAMES["nasty"].teaching, set_up("nasty", None, "die", squares=3)
    for digit in "507":
        assert not teaching.reveals(state)
        state = teaching.with_outcome(state, digit)
        assert teaching.view(Position(state), 0).boards[0].digits == (_, _, _)
    assert (
        teaching.outcomes(state),
        [event.digit for event in teaching.view(Position(state), 0).events],
    ) == ([], [5, 0, 7])
    assert [reveal.text.values["number"] for reveal in teaching.reveals(state)] == ["750", "750"]
    assert teaching.view(Position(state, revealed=1), 0).boards[0].digits == (7, 5, 0)


def test_a_sure_call_is_seen_to_be_one():
    hands = [["joker", "A", "K", "Q"], ["3", "2", _, _]]
    state = set_up("low-score", {"hands": hands, "discard": "8"})
    specimen_of("low-score").check_conserved(state)
    odds, chances = truth("low-score", state)
    assert (odds.exact, chances["Call “Low score!”"]) == (False, 1)
    assert chances["Take the discard"] < chances["Draw a card"]


def test_no_hidden_card_at_a_live_table_bears_on_the_question_or_its_answer():
    def asked(*hands, pile):
        state = after(LOW_SCORE, low_score_deal(*hands, pile=pile), Draw())
        dilemma = LOW_SCORE.teaching.dilemma(Position(state), True, Random(0))
        shown = LOW_SCORE.teaching.view(dilemma.position, dilemma.seat)
        return encode_data([shown, dilemma.options, LOW_SCORE.teaching.odds(dilemma, Random(0))])

    assert asked("AS AH KD QD", "9S 9H 8D 8C", pile="4S 2H") == asked(
        "10S 7H 7D 6D", "JS KH 2D 3C", pile="4S 9C"
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_step_is_a_dead_end_exactly_when_the_solver_says_so(seed):
    state = set_up("target-number", None, seed=seed, numbers="whole", difficulty="hard")
    teaching, puzzle = GAMES["target-number"].teaching, state.puzzle
    dilemma = teaching.dilemma(Position(state), False, Random(seed))
    chances = teaching.odds(dilemma, Random(0)).chances
    for option, chance in zip(dilemma.options, chances, strict=True):
        tiles, _ = lay_out(puzzle.cards, [option.move], puzzle.rules)
        numbers = [int(getattr(tile, "value", tile)) for tile in tiles.values()]
        assert bool(solve(numbers, puzzle.target, Rules("whole"))) == chance
    assert (len(chances), 1 in chances) == (4, True)


def test_the_class_is_offered_dead_ends_where_there_are_any():
    state = set_up(
        "target-number", {"cards": [1, 2, 3, 9, 10], "target": 3}, operations="+-", numbers="whole"
    )
    assert sorted(truth("target-number", state)[0].chances) == [0, 0, 1, 1]


def test_the_steps_revealed_are_a_solution():
    state = set_up("target-number", {"cards": [2, 3, 8, 8, 9], "target": 4})
    hint, *steps = (in_english(reveal.text) for reveal in GAMES["target-number"].teaching.reveals(state))
    assert (len(steps), hint in steps) == (4, False)
    assert check("\n".join(steps), [2, 3, 8, 8, 9], 4)


@pytest.mark.parametrize(
    ("name", "setup", "options", "code"),
    [
        ("nasty", {"boards": [[1, 2], [3, 4]]}, {"squares": 2}, "nasty.setup.full"),
        ("nasty", {"boards": [[1, _], [_, _]]}, {}, "nasty.setup.digits"),
        (
            "nasty",
            {"boards": [[_, _], [_, _]], "digit": 0},
            {"squares": 2, "die": "1-6"},
            "nasty.setup.digits",
        ),
        ("nasty", {"boards": [[1, _], [_, _]]}, {"squares": 2, "style": "same_roll"}, "nasty.setup.uneven"),
        ("nasty", {"boards": "7"}, {}, "options.invalid"),
        ("low-score", {"hands": [["A"] * 4, ["A", _, _, _]]}, {}, "low.setup.not_in_deck"),
        ("low-score", {"hands": [["K", _, _, _], [_] * 4]}, {"cards": "whole"}, "low.setup.not_in_deck"),
        ("low-score", {"hands": [["", _, _, _], [_] * 4]}, {}, "options.invalid"),
        ("target-number", {"cards": [1, 1, 1, 1, 2], "target": 10}, {}, "target.deal.impossible"),
        ("target-number", {}, {}, "options.invalid"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_reason(name, setup, options, code):
    with pytest.raises(BadOptions) as refused:
        set_up(name, setup, **options)
    assert refused.value.reason.code == code
