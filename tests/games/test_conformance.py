"""What every game must do, whatever its options and whoever is playing."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckdice.games.game import IllegalMove, Mind, Seat, Seating
from deckdice.games.registry import GAMES
from tests.games.specimens import SPECIMENS, any_move

LONGEST_GAME = 20_000
encode = msgspec.json.encode

every_game = pytest.mark.parametrize("name", GAMES)
examples = settings(max_examples=20)


def playthrough(name, data):
    """Yields the game, each state, and the seats' private work, as offered moves are made at random."""
    game, specimen = GAMES[name], SPECIMENS[name]
    options = game.read_options(data.draw(specimen.options))
    seat = st.builds(Seat, st.sampled_from([None, None, "easy", "hard"]))
    others = data.draw(
        st.lists(seat, min_size=game.fewest_rivals(options) - 1, max_size=specimen.most_seats - 1)
    )
    seats = (Seat(), *others)
    shared = data.draw(st.booleans()) and sum(seat.level is None for seat in seats) > 1
    chance = Random(data.draw(st.integers()))
    state, works = game.start(options, Seating(seats, shared), chance), dict.fromkeys(range(len(seats)))
    for _ in range(LONGEST_GAME):
        yield game, state, works
        offered = [(seat, move) for seat in works for move in game.choices(state, seat, works[seat])]
        assert bool(offered) == bool(game.waiting_on(state))
        if not offered:
            return
        # Left to chance, somebody would call at once and no round would get far.
        in_turn = [
            (seat, move) for seat, move in offered if game.decision(state, move) == game.decision(state)
        ]
        seat, move = chance.choice(in_turn if chance.random() < 0.95 else offered)
        if game.thinking(state) and chance.random() < 0.7:
            move = any_move(chance)
        try:
            applied = game.apply(state, seat, move, chance, works[seat])
        except IllegalMove:
            assert (seat, move) not in offered
        else:
            state, works[seat] = applied.state, applied.work
    pytest.fail("the game did not end")


def some_of(steps, one_in=5):
    return (step for number, step in enumerate(steps) if number % one_in == 0)


def test_every_game_has_a_specimen():
    assert SPECIMENS.keys() == GAMES.keys()


@every_game
@examples
@given(data=st.data())
def test_games_end_with_every_round_scored_and_no_decision_named_twice(name, data):
    decisions = []
    for game, state, works in playthrough(name, data):
        if not game.has_secrets:
            assert game.view(state, 0, works[0]) == game.view(state, None)
        assert game.asks_sums(state) == any(game.sums(state, seat) for seat in works)
        for move in game.choices(state, 0, works[0]):
            assert isinstance(move, game.out_of_turn) == (game.decision(state, move) != game.decision(state))
        if game.waiting_on(state) and game.decision(state) not in decisions[-1:]:
            decisions.append(game.decision(state))
    assert len(decisions) == len(set(decisions))
    scores = game.scores(state)
    assert (scores.rounds_done, len(scores.totals)) == (scores.rounds, len(works))
    assert min(game.rank(state.options, scores.totals).places) == 1


@every_game
@examples
@given(data=st.data())
def test_offered_moves_succeed_and_others_are_refused_and_change_nothing(name, data):
    chance = Random(0)
    for game, state, works in some_of(playthrough(name, data)):
        stored = encode([state, works])
        for seat, work in works.items():
            offered = game.choices(state, seat, work)
            for move in chance.sample(offered, min(2, len(offered))):
                assert game.apply(state, seat, move, chance, work).state != state
            for move in (any_move(chance) for _ in range(6)):
                if move not in offered and not SPECIMENS[name].unlisted(state, move):
                    with pytest.raises(IllegalMove):
                        game.apply(state, seat, move, chance, work)
        assert encode([state, works]) == stored


@every_game
@examples
@given(data=st.data())
def test_nothing_is_lost_or_made_up(name, data):
    for _, state, _ in playthrough(name, data):
        SPECIMENS[name].check_conserved(state)


@every_game
@examples
@given(data=st.data())
def test_stored_state_reads_back_the_same(name, data):
    for game, state, works in playthrough(name, data):
        assert msgspec.json.decode(encode(state), type=game.state_type) == state
        for work in filter(None, works.values()):
            assert msgspec.json.decode(encode(work), type=game.work_type) == work


@every_game
@examples
@given(data=st.data())
def test_changing_a_hidden_card_changes_nothing_that_a_seat_is_sent(name, data):
    chance = Random(0)

    def sent(game, state, seat, work):
        own = [] if seat is None else [game.choices(state, seat, work), game.recall(state, seat)]
        return encode([game.view(state, seat, work), game.waiting_on(state), game.decision(state), own])

    for game, state, works in some_of(playthrough(name, data), 3):
        for seat, work in (*works.items(), (None, None)):
            other = SPECIMENS[name].with_secrets_changed(state, seat, chance)
            assert sent(game, other, seat, work) == sent(game, state, seat, work)


@every_game
@examples
@given(data=st.data())
def test_a_computer_can_take_over_any_seat_at_any_point(name, data):
    chance = Random(0)
    for game, state, _ in some_of(playthrough(name, data), 7):
        for seat in () if state.seating.shared_screen else game.waiting_on(state)[:2]:
            move = game.choose(game.recall(state, seat), Mind(chance.choice(["easy", "medium"])), chance)
            assert game.apply(state, seat, move, chance).state != state
