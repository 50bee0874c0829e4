"""What every game must do, whatever its options and whoever is playing."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from deckdice.games.core.game import Computer, IllegalMove, Seat, Seating
from deckdice.games.core.playing import (
    apply_move,
    asks_sums,
    decision_for,
    is_thinking,
    seat_view,
    sums_for,
    without_answers,
)
from deckdice.games.registry import GAMES
from deckdice.wording.encoding import decode_data, encode_data
from tests.games.specimens import specimen_of

LONGEST_GAME = 20_000

every_game = pytest.mark.parametrize("name", GAMES)
examples = settings(max_examples=20)


def has_secrets(name, options):
    return GAMES[name].has_secrets(GAMES[name].read_options(options))


def games_that_may(keep_secrets):
    def may(name):
        with suppress(NoSuchExample):
            find(
                specimen_of(name).options,
                lambda options: has_secrets(name, options) == keep_secrets,
                settings=settings(max_examples=20, phases=[Phase.generate]),  # any will do, unshrunk
            )
            return True
        return False

    return pytest.mark.parametrize("name", list(filter(may, GAMES)))


def playthrough(name, data, secrets=None, chosen=None):
    """Yields the game, each state, and the seats' private work, as offered moves are made at random."""
    game, specimen = GAMES[name], specimen_of(name)
    options = game.read_options(
        data.draw(specimen.options.filter(lambda each: secrets in (None, has_secrets(name, each))))
        if chosen is None
        else chosen
    )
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
        offered = [(seat, move) for seat in works for move in game.choices(state, seat)]
        assert bool(offered) == bool(game.waiting_on(state))
        if not offered:
            return
        # Left to chance, somebody would call at once and no round would get far.
        in_turn = [
            (seat, move) for seat, move in offered if decision_for(game, state, move) == game.decision(state)
        ]
        seat, move = chance.choice(in_turn if chance.random() < 0.95 else offered)
        if is_thinking(game, state) and chance.random() < 0.7:
            move = specimen.any_move(chance)
        elif is_thinking(game, state) and chance.random() < 0.3:
            move = game.choose(
                game.recall(state, seat), Computer("expert"), chance
            )  # so that some are solved
        try:
            applied = apply_move(game, state, seat, move, chance, works[seat])
        except IllegalMove:
            assert (seat, move) not in offered
        else:
            state, works[seat] = applied.state, applied.work
    pytest.fail("the game did not end")


def some_of(steps, one_in=5, first=0):
    return (step for number, step in enumerate(steps) if number % one_in == first)


@every_game
@examples
@given(data=st.data())
def test_games_end_with_every_round_scored_and_no_decision_named_twice(name, data):
    decisions = []
    for game, state, works in playthrough(name, data):
        assert asks_sums(game, state) == any(sums_for(game, state, seat) for seat in works)
        for move in game.choices(state, 0):
            assert isinstance(move, getattr(game, "out_of_turn", ())) == (
                decision_for(game, state, move) != game.decision(state)
            )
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
        stored = encode_data([state, works])
        for seat, work in works.items():
            offered = game.choices(state, seat)
            for move in chance.sample(offered, min(2, len(offered))):
                assert apply_move(game, state, seat, move, chance, work).state != state
            for move in (specimen_of(name).any_move(chance) for _ in range(6)):
                if move not in offered and not specimen_of(name).unlisted(state, move):
                    with pytest.raises(IllegalMove):
                        apply_move(game, state, seat, move, chance, work)
        assert encode_data([state, works]) == stored


@every_game
@examples
@given(data=st.data())
def test_no_total_counts_an_unfinished_round(name, data):
    totals = {}
    for game, state, _ in playthrough(name, data):
        for each in (state, without_answers(game, state)):
            scores = game.scores(each)
            assert totals.setdefault(scores.rounds_done, scores.totals) == scores.totals


@every_game
@examples
@given(data=st.data())
def test_nothing_is_lost_or_made_up(name, data):
    for _, state, _ in playthrough(name, data):
        specimen_of(name).check_conserved(state)


@pytest.mark.parametrize(
    ("name", "preset"), [(name, each) for name, game in GAMES.items() for each in game.presets]
)
@settings(max_examples=1)
@given(data=st.data())
def test_every_preset_is_played_to_its_end_in_a_class(name, preset, data):
    """So that no variation depends on being drawn."""
    for game, state, works in playthrough(name, data, chosen=GAMES[name].classroom_options | preset.options):
        specimen_of(name).check_conserved(state)
        assert decode_data(encode_data(state), game.state_type) == state
        assert asks_sums(game, state) == any(sums_for(game, state, seat) for seat in works)
    scores = game.scores(state)
    assert scores.rounds_done == scores.rounds
    assert game.view(state, None).totals == tuple(game.show(state.options, total) for total in scores.totals)


@every_game
@examples
@given(data=st.data())
def test_stored_state_reads_back_the_same(name, data):
    for game, state, works in playthrough(name, data):
        assert decode_data(encode_data(state), game.state_type) == state
        for work in filter(None, works.values()):
            assert decode_data(encode_data(work), game.work_type) == work


@every_game
@examples
@given(data=st.data())
def test_moves_views_and_scores_are_as_the_game_declares(name, data):
    for game, state, _ in some_of(playthrough(name, data)):
        view = game.view(state, None)
        assert (type(view), view.__struct_config__.tag) == (game.view_type, name)
        assert (view.phase == "over") == (not game.waiting_on(state))
        assert view.totals == tuple(game.show(view.options, total) for total in game.scores(state).totals)
        assert game.scores(without_answers(game, state)).rounds_done <= view.round - asks_sums(game, state)
        for move in game.choices(state, 0):
            assert decode_data(encode_data(move), game.move_type) == move


@games_that_may(keep_secrets=False)
@examples
@given(data=st.data())
def test_a_game_without_secrets_shows_all_that_chance_has_decided(name, data):
    """A roll made ahead of time would be in the state and not in the view."""

    def assert_nothing_hidden(game, states):
        assert len(set(map(encode_data, states))) == len(
            {encode_data(game.view(each, None)) for each in states}
        )

    chances = [Random(seed) for seed in range(12)]
    for game, state, works in some_of(playthrough(name, data, secrets=False), 3):
        assert all(game.view(state, seat) == game.view(state, None) for seat in works)
        assert_nothing_hidden(game, [game.start(state.options, state.seating, chance) for chance in chances])
        for seat in game.waiting_on(state)[:1]:
            for move in game.choices(state, seat)[:2]:
                assert_nothing_hidden(game, [game.apply(state, seat, move, chance) for chance in chances])


@games_that_may(keep_secrets=True)
@examples
@given(data=st.data())
def test_changing_a_hidden_card_changes_nothing_that_a_seat_is_sent(name, data):
    chance, changed = Random(0), False

    def sent(game, state, seat, work):
        own = [] if seat is None else [game.choices(state, seat), game.recall(state, seat)]
        return encode_data(
            [seat_view(game, state, seat, work), game.waiting_on(state), game.decision(state), own]
        )

    for game, state, works in some_of(playthrough(name, data, secrets=True), 3, first=1):
        for seat, work in (*works.items(), (None, None)):
            other = specimen_of(name).with_secrets_changed(state, seat, chance)
            assert sent(game, other, seat, work) == sent(game, state, seat, work)
            changed |= other != state
    assert changed


@every_game
@examples
@given(data=st.data())
def test_a_computer_can_take_over_any_seat_at_any_point(name, data):
    chance = Random(0)
    for game, state, _ in some_of(playthrough(name, data), 7):
        for seat in () if state.seating.shared_screen else game.waiting_on(state)[:2]:
            move = game.choose(game.recall(state, seat), Computer(chance.choice(["easy", "medium"])), chance)
            assert game.apply(state, seat, move, chance) != state
