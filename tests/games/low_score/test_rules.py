from random import Random

import pytest
from msgspec.structs import replace

from deckdice.games.core.game import IllegalMove, Seat, Seating
from deckdice.games.core.playing import decision_for
from deckdice.games.core.rounds import CarryOn
from deckdice.games.low_score.cards import deck, hand_value, written
from deckdice.games.low_score.game import LowScore
from deckdice.games.low_score.moves import (
    Call,
    Discard,
    Draw,
    Look,
    NoCall,
    Ready,
    StopPlay,
    Swap,
    TakeDiscard,
)
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.low_score.state import Hand

game = LowScore()
HIGH, LOW = "5S QH 3D AC", "AS KH 2D joker"


def dealt(players=2, **options):
    return game.start(LowScoreOptions(**options), Seating((Seat(),) * players), Random(0))


def in_play(*hands, draw_pile="9S 8S 7S", **options):
    return replace(
        dealt(len(hands), **options),
        phase="play",
        hands=tuple(Hand(tuple(hand.split()), ready=True) for hand in hands),
        draw_pile=tuple(draw_pile.split()),
        discards=("4H",),
    )


def after(state, *moves):
    for seat, move in moves:
        state = game.apply(state, seat, move, Random(0))
    return state


def scores(state):
    return game.view(state, None).showdown.scores


@pytest.mark.parametrize(
    ("hands", "caller", "expected"),
    [
        ((HIGH, LOW), 1, ("9 1/2", "0")),
        ((HIGH, LOW), 0, ("19 1/2", "3 1/2")),
        ((LOW, LOW), 1, ("3 1/2", "13 1/2")),
    ],
)
def test_a_call_stops_the_round_at_once_and_wins_only_if_strictly_lowest(hands, caller, expected):
    assert scores(after(in_play(*hands), (caller, Call()))) == expected


@pytest.mark.parametrize(
    ("pack", "cards", "value"),
    [
        ("halves", "JS QS KS joker", "1 1/2"),
        ("mixed", "JS QS 10S 2S", "12 7/12"),
        ("mixed", "JS JH joker joker", "1/2"),
        ("quarters", "JS QS KS KH", "2 1/4"),
        ("eighths", "JS QS KS 2S", "2 3/4"),
        ("decimals", "JS QS KS 2S", "3.45"),
        ("decimals", "KS KH KD joker", "2.1"),
        ("decimals", "JS JH QS 2S", "3"),
        ("equivalents", "JD QH KC KS", "2 1/4"),
    ],
)
def test_hands_are_written_exactly(pack, cards, value):
    assert written(hand_value(cards.split(), pack), pack) == value


@pytest.mark.parametrize(
    ("pack", "stored", "totals"),
    [
        ("mixed", (7, 18), ("11 2/3", "2 7/12")),  # in twelfths, as every release has stored them
        ("eighths", (7, 12), ("11 5/8", "2 1/4")),
        ("decimals", (7, 30), ("11.8", "2.95")),
    ],
)
def test_stored_scores_and_a_lost_call_total_exactly(pack, stored, totals):
    state = replace(in_play("JS QS KS joker", "JH QH KH joker", cards=pack), round=2, history=(stored,))
    assert game.view(after(state, (0, Call())), None).totals == totals


def test_each_suit_of_the_equivalents_shows_a_worth_in_its_own_form():
    faces = game.view(dealt(cards="equivalents"), None).faces
    assert [(faces[f"K{suit}"].form, faces[f"K{suit}"].text) for suit in "SHDC"] == [
        ("fraction", "3/4"),
        ("decimal", "0.75"),
        ("percentage", "75%"),
        ("picture", "3/4"),
    ]


@pytest.mark.parametrize(
    ("pack", "players", "cards"), [("halves", 8, 54), ("halves", 9, 108), ("whole", 6, 42), ("whole", 7, 84)]
)
def test_a_second_deck_comes_in_when_the_draw_pile_would_be_short(pack, players, cards):
    assert len(deck(pack, players)) == cards


def test_the_first_look_is_at_two_cards_once_and_the_layout_is_the_players():
    state = dealt()
    a, b, c, d = state.hands[0].cards
    with pytest.raises(IllegalMove):
        after(state, (0, Look((1, 1))))
    state = after(state, (0, Look((3, 1))))
    assert game.view(state, 0).hands[0] == (None, b, None, d)
    with pytest.raises(IllegalMove):
        after(state, (0, Look((0, 2))))
    state = after(state, (0, Ready((3, 1, 0, 2))))
    assert (state.hands[0].cards, state.discards) == ((d, b, a, c), ())
    assert (game.view(state, 0).hands[0], game.choices(state, 0)) == ((None,) * 4, [])


def test_a_discard_that_is_taken_must_be_swapped_in_face_down():
    state = after(in_play(HIGH, LOW), (0, TakeDiscard()))
    with pytest.raises(IllegalMove, match=r"low\.must_swap"):
        after(state, (0, Discard()))
    state = after(state, (0, Swap(0)))
    assert (state.hands[0].cards[0], state.discards, state.player) == ("4H", ("5S",), 1)
    assert "4H" not in repr(game.view(state, 0))


def test_after_three_circuits_with_no_draw_the_next_player_must_draw():
    state = in_play(HIGH, LOW)
    for seat in (0, 1) * 3:
        state = after(state, (seat, TakeDiscard()), (seat, Swap(0)))
    assert game.choices(state, 0) == [Draw(), Call()]
    assert TakeDiscard() in game.choices(after(state, (0, Draw()), (0, Discard())), 1)


def test_a_call_waits_for_the_turn_to_finish_and_the_first_call_stands():
    state = after(in_play(HIGH, LOW, HIGH, draw_pile="9S joker"), (0, Draw()), (2, Call()), (1, Call()))
    assert [game.view(state, seat).caller for seat in (0, 1, 2, None)] == [None, 1, 2, None]
    assert scores(after(state, (0, Swap(0)))) == ("4 1/2", "3 1/2", "19 1/2")


def test_a_call_belongs_to_the_round():
    state = in_play(HIGH, LOW)
    later = after(state, (0, Draw()), (0, Discard()))
    assert decision_for(game, later, Call()) == decision_for(game, state, Call())
    assert decision_for(game, later, Draw()) != decision_for(game, state, Draw())


def test_calls_can_wait_until_everyone_has_had_a_turn():
    state = after(in_play(HIGH, LOW, calls="after_circuit"), (0, Draw()), (0, Discard()), (1, Draw()))
    with pytest.raises(IllegalMove, match=r"low\.call_too_early"):
        after(state, (0, Call()))
    assert Call() in game.choices(after(state, (1, Discard())), 1)


def test_the_round_ends_after_the_turn_that_drew_the_last_card():
    state = after(in_play(HIGH, LOW, draw_pile="2S"), (0, Draw()))
    assert state.phase == "play"
    state = after(state, (0, Swap(0)))
    assert scores(state) == ("6 1/2", "3 1/2")
    state = after(state, (0, CarryOn()), (1, CarryOn()))
    assert (state.round, state.player, game.view(state, 0).totals) == (2, 1, ("6 1/2", "3 1/2"))


def with_a_computer(state):
    """The last seat is a computer's, and the others share a screen."""
    return replace(state, seating=Seating((*state.seating.seats[1:], Seat("expert")), shared_screen=True))


@pytest.mark.parametrize("before", [(), ((2, Draw()),)])
def test_play_stops_until_a_shared_screen_says_who_called(before):
    state = after(replace(with_a_computer(in_play(HIGH, LOW, HIGH)), player=2), *before)
    stopped = after(state, (0, StopPlay()))
    assert game.waiting_on(stopped) == (0,)
    for move in (Draw(), Discard()):
        with pytest.raises(IllegalMove):
            after(stopped, (2, move))
    assert after(stopped, (1, Call())) == after(state, (1, Call()))
    assert after(stopped, (0, NoCall())) == state


def test_play_is_stopped_only_on_a_shared_screen_and_where_a_call_could_be_made():
    with pytest.raises(IllegalMove):
        after(in_play(HIGH, LOW), (0, StopPlay()))
    with pytest.raises(IllegalMove, match=r"low\.call_too_early"):
        after(with_a_computer(in_play(HIGH, LOW, HIGH, calls="after_circuit")), (0, StopPlay()))


def test_a_computers_call_takes_effect_no_sooner_than_a_persons_could():
    state = after(with_a_computer(in_play(HIGH, LOW, calls="after_circuit")), (0, TakeDiscard()))
    assert Call() not in game.choices(state, 1)
    state = after(state, (0, Swap(0)))
    assert Call() not in game.choices(state, 1)
    state = after(state, (1, Draw()), (1, Call()), (1, Discard()))
    assert (state.phase, state.turns) == ("results", 2)

    state = after(
        replace(dealt(), seating=Seating((Seat(), Seat("expert")))), (0, Look((0, 1))), (1, Look((0, 1)))
    )
    assert Call() not in game.choices(state, 0)
    state = after(state, (1, Call()), (1, Ready((0, 1, 2, 3))))
    assert (state.phase, game.view(state, 0).caller) == ("look", None)
    assert game.view(after(state, (0, Ready((0, 1, 2, 3)))), 0).caller == 1
