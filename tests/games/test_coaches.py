import re
from fractions import Fraction
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from deckdice.games.low_score.cards import FACES, VALUES, WHOLE, deck
from deckdice.games.low_score.coach import coach as low_score_coach
from deckdice.games.low_score.computer.expert import Expert
from deckdice.games.low_score.computer.knowledge import Knowledge
from deckdice.games.low_score.moves import Call, Discard, Draw, Swap, TakeDiscard
from deckdice.games.nasty.coach import Decision, replay
from deckdice.games.nasty.coach import coach as nasty_coach
from deckdice.games.nasty.computer.nastiness import legal_moves
from deckdice.games.nasty.moves import Give, Place, Rolled
from deckdice.wording.catalogue import in_english
from deckdice.wording.places import heading
from tests.games.positions import LOW_SCORE, NASTY, after, low_score_deal, nasty_position, people, states

PACKS = list(FACES)


def nasty_round(*turns, **options):
    """Each turn is a digit and the moves made with it."""
    state = NASTY.start(NASTY.read_options({"squares": 2, **options}), people(2), Random(0))
    for digit, *moves in turns:
        state = replace(state, phase="decide", digit=digit, log=(*state.log, Rolled(state.roller, digit)))
        state = after(NASTY, state, *moves)
    return state


def random_round(game, seats, seed, **options):
    """Each state of a round of random moves, with few calls."""
    chance = Random(seed)
    state = game.start(game.read_options(options), people(seats), chance)
    while state.phase != "results":
        seat = game.waiting_on(state)[0]
        moves = [move for move in game.choices(state, seat) if move != Call() or chance.random() < 0.1]
        state = game.apply(state, seat, chance.choice(moves), chance)
        yield state


def at_random(game, seats, seed, **options):
    return list(random_round(game, seats, seed, **options))[-1]


def test_a_good_digit_wasted():
    state = nasty_round((8, Place(1)), (5, Place(1)), (6, Place(0)), (5, Place(0)))
    assert in_english(nasty_coach(state, 0)) == (
        "You put your 8 in the ones. It beats 8 rolls out of 10, so it was good enough for the tens."
    )


def test_a_passed_digit_put_too_high_counts_the_better_rolls():
    turns = (5, Give(1), Place(0)), (3, Place(1)), (2, Place(0)), (2, Give(0), Place(1))
    lesson = nasty_coach(nasty_round(*turns, goal="smallest", die="1-6", decimals=1), 1)
    assert lesson.code == "coach.nasty.too_high"
    assert lesson.values == {"digit": 5, "sides": 6, "count": 4, "place": heading(0), "better": heading(-1)}


@pytest.mark.parametrize("next_roll", [0, 9])
def test_a_sound_move_is_praised_however_the_dice_fall(next_roll):
    state = nasty_round((8, Place(0)), (8, Place(0)), (5, Place(1)), (next_roll, Place(1)))
    assert nasty_coach(state, 0).code == "coach.nasty.good_place"


def test_a_gamble_that_the_standings_called_for_is_no_slip():
    # Seat 0 puts a 7 in the ones and hopes for a 9. That costs points, but no number in the 70s beats 95.
    turns = (9, Give(1), Place(0)), (5, Place(1)), (7, Place(1)), (9, Give(0), Place(0))
    state = nasty_round(*turns, rounds=1)
    gamble = Decision(*list(replay(state, 0))[1])
    assert gamble.gain(Place(0)) > 20
    assert gamble.clearly_better() is None
    with_a_lead = replace(gamble.then, totals=(40, 0))
    assert Decision(with_a_lead, Place(1)).clearly_better() == Place(0)


def nasty_lessons(goal):
    for seed in range(40):
        options = {"squares": 2 + seed % 3, "decimals": seed % 2, "die": ("0-9", "1-6")[seed // 20]}
        state = at_random(NASTY, 2 + seed // 3 % 3, seed, goal=goal, rounds=1 + seed % 2, **options)
        for seat in range(len(state.boards)):
            yield state, seat, nasty_coach(state, seat)


@pytest.mark.parametrize("goal", ["largest", "smallest", "average"])
def test_every_number_and_player_in_a_nasty_lesson_is_true(goal):
    for state, seat, lesson in nasty_lessons(goal):
        said, options, text = lesson.values, state.options, in_english(lesson)
        if lesson.code == "coach.nasty.no_slip":
            assert not any(Decision(*each).clearly_better() for each in replay(state, seat))
            continue
        assert {"count", "points", "wanted"} & set(said)
        assert not re.search("another player|different player|that player|you needed", text, re.I)

        def as_told(then, move, said=said, options=options):
            if isinstance(move, Give):
                done = "given_to" in said and said["given_to"].values["seat"] == move.to
            else:
                done = said.get("place") == heading(options.squares - options.decimals - 1 - move.square)
            could = "player" not in said or Give(said["player"].values["seat"]) in legal_moves(then)
            return then.digit == said["digit"] and done and could

        moments = [then for then, move in replay(state, seat) if as_told(then, move)]
        assert moments
        assert said["sides"] == len(options.faces)
        if "count" in said:
            counts_higher = ("better" in text) == (goal == "largest")
            others = [face for face in options.faces if face != said["digit"]]
            assert said["count"] == sum((face > said["digit"]) == counts_higher for face in others)
        if "points" in said:
            assert "Over many games" in text
        if "wanted" in said:
            assert re.search("best guess|looked likely", text)
            wanted = Fraction(said["wanted"]) * 10**options.decimals
            assert any(
                filled(then.boards[seat], options.faces[0])
                <= wanted
                <= filled(then.boards[seat], options.faces[-1])
                for then in moments
            )


def filled(board, digit):
    return int("".join(str(digit if each is None else each) for each in board.digits))


def test_the_better_player_to_pass_to_is_named():
    lesson = Decision(nasty_position("5. .5 5.", 0), Give(2)).advice(Give(1))
    assert in_english(lesson).startswith("You gave your 0 to player 3, but player 2 was the one")
    assert (lesson.values["player"].code, lesson.values["player"].values["seat"]) == ("coach.seat", 1)


def test_a_forgotten_card():
    state = low_score_deal("KS 9S 5S 5H", "6S 6H 6D 6C", pile="10S 8S")
    state = after(LOW_SCORE, state, Draw(), Swap(0), Call())
    assert in_english(low_score_coach(state, 0)).startswith(
        "You swapped a card worth 1/2 for one worth 8, so your hand went up by 7 1/2."
    )


def test_a_high_discard_taken_counts_the_lower_cards():
    state = low_score_deal("KS AS 5S 5H", "6S 6H 6D 6C", pile="9S")
    lesson = low_score_coach(after(LOW_SCORE, state, TakeDiscard(), Swap(2), Call()), 0)
    assert lesson.code == "coach.low.should_draw"
    assert lesson.values == {"card": "9", "unseen": 51, "count": 44}


@pytest.mark.parametrize("hidden", ["joker joker", "10D 10C"])
def test_a_call_is_judged_on_what_was_known_and_not_on_how_it_went(hidden):
    state = low_score_deal(f"9S 9H {hidden}", "6S 6H 6D 6C", pile="10S")
    lesson = low_score_coach(after(LOW_SCORE, state, Call()), 0)
    assert in_english(lesson).startswith("That was a risky call")
    assert lesson.values == {"count": 1}


def test_a_good_swap_is_praised():
    state = low_score_deal("3S 10S 5S 5H", "6S 6H 6D 6C", pile="9S QS")
    lesson = low_score_coach(after(LOW_SCORE, state, Draw(), Swap(1), Call()), 0)
    assert (lesson.code, lesson.values["points"]) == ("coach.low.good_swap", "9 1/2")


def test_a_missed_call():
    state = low_score_deal("joker KS 9S 9H", "6S 6H 6D 6C", pile="10S QS 10H JS 10D 10C")
    turns = [Draw(), Swap(2), Draw(), Discard(), Draw(), Swap(3), Draw(), Call(), Discard()]
    lesson = low_score_coach(after(LOW_SCORE, state, *turns), 0)
    assert (lesson.code, lesson.values["count"]) == ("coach.low.missed_call", 9)


def test_every_low_score_round_with_a_turn_has_a_lesson():
    for seed in range(30):
        state = at_random(LOW_SCORE, 2 + seed % 3, seed, cards=PACKS[seed % len(PACKS)])
        for seat in range(min(state.turns, len(state.hands))):
            assert any(map(str.isdigit, in_english(low_score_coach(state, seat))))


def worth(text):
    return sum(map(Fraction, text.split())) * WHOLE


def test_every_card_and_count_in_a_low_score_lesson_is_true():
    checked = 0
    for seed in range(90):
        pack, seats = PACKS[seed % len(PACKS)], 2 + seed // 30
        values, moments = VALUES[pack], list(random_round(LOW_SCORE, seats, seed, cards=pack))
        lesson = low_score_coach(moments[-1], 0)
        if lesson is None or "card" not in lesson.values:
            continue
        said, card, text = lesson.values, worth(lesson.values["card"]), in_english(lesson)
        # What the seat's own screen has shown, at each moment when that card was on offer or in hand.
        seen, truths = set(), []
        for state in moments:
            view = LOW_SCORE.view(state, 0)
            offered = view.held.card if view.held else view.discard
            showing = {*view.hands[0], view.discard, offered} - {None}
            if state.phase == "results":
                break
            seen |= showing
            if state.player == 0 and offered and values[offered] == card:
                unseen = [values[each] for each in deck(pack, seats) if each not in seen]
                own = [values[each] for each in state.hands[0].cards if each in seen]
                truths.append((unseen, own))
        if "joker" in seen:  # the two cannot be told apart
            continue
        checked += 1
        if "other" in said:
            assert any(worth(said["other"]) in own for _, own in truths)
            assert worth(said["points"]) == abs(worth(said["other"]) - card)
        else:
            counted = [
                (len(unseen), sum(each < card if "lower" in text else each > card for each in unseen))
                for unseen, _ in truths
            ]
            assert (said["unseen"], said["count"]) in counted
    assert checked >= 25


def test_the_odds_given_for_a_call_come_true():
    forecasts = {False: [], True: []}
    for seed in range(60):
        for state in states(LOW_SCORE, ["hard"] * (2 + seed % 2), seed, rounds=2):
            if state.phase == "play" and not state.held and state.player == 1:
                expert = Expert(Knowledge.of(LOW_SCORE.recall(state, 0)))
                chance = expert.showdown.win_chance(expert.hand)
                won = LOW_SCORE.apply(state, 0, Call(), Random(0)).history[-1][0] == 0
                forecasts[chance > 0.5].append(won - chance)
    assert all(abs(mean(errors)) < 0.1 for errors in forecasts.values())


def test_there_is_no_lesson_without_a_decision_or_before_the_end():
    state = low_score_deal("3S 10S 5S 5H", "6S 6H 6D 6C", pile="9S")
    assert low_score_coach(state, 0) is None
    assert low_score_coach(after(LOW_SCORE, state, Call()), 1) is None
    assert nasty_coach(nasty_round((8, Place(1))), 0) is None


@pytest.mark.parametrize(("game", "coach"), [(NASTY, nasty_coach), (LOW_SCORE, low_score_coach)])
def test_an_expert_is_praised_far_more_often_than_a_beginner(game, coach):
    praised = [0, 0]
    for seed in range(8):
        for state in states(game, ["expert", "easy"], seed, rounds=4):
            for seat in (0, 1) if state.phase == "results" else ():
                praised[seat] += ".good_" in coach(state, seat).code
    assert praised[0] >= 28
    assert praised[1] <= praised[0] - 8
