from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.computers import ANY_HAND, Rule, rule_share
from deckdice.games.core.game import Seat, Seating
from deckdice.games.low_score.cards import VALUES, WHOLE
from deckdice.games.low_score.computer.beliefs import Beliefs, mean
from deckdice.games.low_score.computer.knowledge import Knowledge
from deckdice.games.low_score.computer.novice import HABITS, remembered
from deckdice.games.low_score.moves import Call, Discard, Draw, Swap, TakeDiscard
from deckdice.games.simulation import Match, simulate
from tests.games.positions import LEVELS, LOW_SCORE, after, low_score_deal, move_of, people, states


def knowledge_of(state, seat=0):
    return Knowledge.of(LOW_SCORE.recall(state, seat))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 3, 5, 9, 12])
def test_no_table_drags(level, seats):
    for seed, cards in enumerate(["halves", "whole", "mixed"]):
        calls = ("any_time", "after_circuit")[seed % 2]
        for state in states(LOW_SCORE, [level] * seats, seed, cards=cards, calls=calls, rounds=1):
            assert state.turns <= 15 * seats
            if state.phase == "results" and level != "expert":
                assert state.turns >= seats
        assert state.phase == "over"


def test_knowledge_is_true_and_counts_every_card():
    values = VALUES["mixed"]
    for state in states(LOW_SCORE, ["easy", "medium", "hard"], cards="mixed"):
        if state.phase != "play" or state.held:
            continue
        knowledge = knowledge_of(state)
        hidden = Counter(values[card] for card in state.draw_pile)
        for believed, hand in zip(knowledge.hands, state.hands, strict=True):
            for value, card in zip(believed, hand.cards, strict=True):
                assert value in (None, values[card])
                hidden[values[card]] += value is None
        assert knowledge.unseen == hidden
        assert knowledge.draw_pile == len(state.draw_pile)


def test_a_forgotten_card_stays_forgotten():
    forgotten = Counter()
    for seed in range(8):
        lost = set()
        for state in states(LOW_SCORE, ["easy", "easy"], seed, rounds=1):
            if state.phase != "play":
                continue
            recall, knowledge = LOW_SCORE.recall(state, 0), knowledge_of(state)
            seen = {(at, state.hands[0].cards[at]) for at in range(4) if knowledge.hand[at] is not None}
            for level, habits in HABITS.items():
                hand = remembered(recall, knowledge, habits.forgets)
                gone = {(at, card) for at, card in seen if hand[at] is None}
                forgotten[level] += len(gone)
                if level == "easy":
                    assert lost & seen <= gone
                    lost = gone
    assert forgotten["easy"] > forgotten["medium"] > forgotten["hard"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_plain_moves_are_made(level):
    state = low_score_deal("2S 10S 5S 5H", "6S 6H 6D 6C", pile="joker")
    assert move_of(LOW_SCORE, state, 0, level) == TakeDiscard()
    assert move_of(LOW_SCORE, after(LOW_SCORE, state, TakeDiscard()), 0, level) == Swap(1)
    state = low_score_deal("2S AS 5S 5H", "6S 6H 6D 6C", pile="9S 10S")
    assert move_of(LOW_SCORE, state, 0, level) == Draw()
    assert move_of(LOW_SCORE, after(LOW_SCORE, state, Draw()), 0, level) == Discard()


def test_the_expert_reads_a_rivals_moves():
    start = low_score_deal("2S 3S 5S 5H", "9S 6H 6D 6C", pile="10S KS 2H")
    start = after(LOW_SCORE, start, Draw(), Discard())

    def rival(*moves):
        return [mean(card) for card in Beliefs(knowledge_of(after(LOW_SCORE, start, *moves))).rival_cards[0]]

    assert rival(TakeDiscard(), Swap(0))[0] == pytest.approx(WHOLE / 2)
    assert rival(Draw(), Swap(0))[0] < rival()[0] - WHOLE / 2
    assert sum(rival(Draw(), Discard())) < sum(rival()) - 2 * WHOLE  # a 2 was no use to them


def holding_a_good_hand(**more):
    """Seat 0 knows of 0, ½ and 2, and has drawn a 1. The rival has thrown one high card away."""
    state = low_score_deal("joker 2S 9S 9H", "6S 6H 6D 6C", pile="10S QS 10H AS", **more)
    return after(LOW_SCORE, state, Draw(), Swap(2), Draw(), Discard(), Draw())


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_call_is_made_before_the_rival_can_play_again(level):
    state = holding_a_good_hand()
    assert move_of(LOW_SCORE, state, 0, level) == Call()
    state = after(LOW_SCORE, state, Call())
    assert move_of(LOW_SCORE, state, 0, level) == Swap(3)
    assert after(LOW_SCORE, state, Swap(3)).history[-1][0] == 0


def test_the_expert_does_not_call_into_a_hand_that_it_saw_being_built():
    state = low_score_deal("joker 2S 9S 9H", "6S 6H 6D 6C", pile="10S QS KS JS QH AS")
    for position in range(4):
        state = after(LOW_SCORE, state, Draw(), Discard(), TakeDiscard(), Swap(position))
    assert move_of(LOW_SCORE, after(LOW_SCORE, state, Draw()), 0) != Call()


@pytest.mark.parametrize(("behind", "calls"), [(9, True), (11, False)])
def test_the_expert_makes_no_call_that_wins_the_round_and_loses_the_game(behind, calls):
    totals = ((behind * 12, 0),)
    state = low_score_deal(
        "joker KS 2S 2H", "6S 6H 6D 6C", pile="10S QS JS 3S 3H 9S", rounds=2, history=totals
    )
    # The rival picks up 2, 2, 3 and 3 in full view, against a hand of 1½.
    for position, move in enumerate([Swap(2), Swap(3), Discard(), Discard()]):
        state = after(LOW_SCORE, state, Draw(), move, TakeDiscard(), Swap(position))
    assert (move_of(LOW_SCORE, after(LOW_SCORE, state, Draw()), 0) == Call()) is calls


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shared_screen", [False, True])
def test_a_stand_in_takes_over_anywhere_and_never_calls(level, shared_screen):
    chance = Random(level)
    state = LOW_SCORE.start(LOW_SCORE.read_options({"rounds": 2}), people(3, shared_screen), chance)
    while waiting := LOW_SCORE.waiting_on(state):
        seat = next(seat for seat in waiting if LOW_SCORE.choices(state, seat))
        move = move_of(LOW_SCORE, state, seat, level, stand_in=True)
        assert move != Call()
        assert move in LOW_SCORE.choices(state, seat)
        if chance.random() < 0.5:
            move = chance.choice([each for each in LOW_SCORE.choices(state, seat) if each != Call()])
        state = LOW_SCORE.apply(state, seat, move, chance)


def test_a_game_in_which_every_card_has_been_seen():
    state = low_score_deal("2S 3S 5S 5H", "9S 6H 6D 6C", pile="10S")
    for position in range(4):
        state = after(LOW_SCORE, state, Draw(), Swap(position), TakeDiscard(), Swap(position))
    while len(state.draw_pile) > 1:
        state = after(LOW_SCORE, state, Draw(), Discard())
    state = after(LOW_SCORE, state, Draw())
    assert knowledge_of(state, state.player).draw_pile == 0
    for seat in (0, 1):
        Beliefs(knowledge_of(state, seat))
    assert move_of(LOW_SCORE, state, state.player) in LOW_SCORE.choices(state, state.player)


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    match = Match(LOW_SCORE, LOW_SCORE.read_options({}), (upper, lower), 200, seed=1)
    assert simulate(match, cores=1)[0].low > 0.5


def test_until_the_last_round_an_expert_lets_polite_rivals_have_a_turn():
    for seed in range(12):
        for state in states(LOW_SCORE, ["expert", "hard", "expert"][: 2 + seed % 2], seed, rounds=3):
            if state.phase == "results" and state.round < 3:
                assert state.turns >= len(state.hands)


@pytest.mark.parametrize(
    ("rule", "seats"),
    [
        (Rule(ANY_HAND), 2),
        (Rule(15), 2),
        (Rule(ANY_HAND, at_once=True), 2),
        (Rule(15), 3),
    ],
)
def test_no_fixed_rule_for_calling_beats_the_expert(rule, seats):
    assert rule_share(rule, seats, 60) <= 1 / seats


def test_the_expert_calls_as_the_first_circuit_ends_as_a_person_could():
    state = low_score_deal("6S 6H 6D 6C", "AS 9S 2S 2H", pile="10S 10H KS", calls="after_circuit")
    state = replace(state, seating=Seating((Seat(), Seat("expert"))))
    assert move_of(LOW_SCORE, after(LOW_SCORE, state, Draw(), Discard(), Draw()), 1) == Call()
