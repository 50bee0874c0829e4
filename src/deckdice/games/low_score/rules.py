"""How moves change a game."""

from random import Random
from typing import Any

from msgspec.structs import replace

from deckdice.games.core.game import Seating
from deckdice.games.core.rounds import CarryOn, readers, still_reading
from deckdice.games.low_score.cards import HAND, SCORE_UNIT, WHOLE, deck, hand_value
from deckdice.games.low_score.choices import check, waiting_on
from deckdice.games.low_score.moves import (
    Call,
    Called,
    Discard,
    Discarded,
    Draw,
    Drew,
    LiftCurtain,
    Look,
    LowScoreMove,
    NoCall,
    Ready,
    StopPlay,
    Swap,
    Swapped,
    TakeDiscard,
    Took,
    TurnedUp,
)
from deckdice.games.low_score.options import LowScoreOptions, Pack
from deckdice.games.low_score.state import Hand, Held, LowScoreState, PastCall

PENALTY = 10 * WHOLE


def deal(
    options: LowScoreOptions, seating: Seating, history: tuple[tuple[int, ...], ...], chance: Random
) -> LowScoreState:
    players = len(seating.seats)
    cards = deck(options.cards, players)
    chance.shuffle(cards)
    hands = tuple(Hand(tuple(cards.pop() for _ in range(HAND))) for _ in range(players))
    first = len(history) % players
    return LowScoreState(
        options,
        seating,
        len(history) + 1,
        "look",
        hands,
        tuple(cards),
        first,
        history=history,
        tops_up_sums=True,
    )


def apply(state: LowScoreState, seat: int, move: LowScoreMove, chance: Random) -> LowScoreState:
    if isinstance(move, Look):
        move = Look((min(move.positions), max(move.positions)))
    check(state, seat, move)
    match move:
        case LiftCurtain():
            return replace(state, curtain_lifted=seat)
        case Look(positions):
            return _with_hand(state, seat, looking=positions)
        case Ready(order):
            return _lay_out(state, seat, order)
        case Draw():
            card = state.draw_pile[-1]
            state = _with_hand(state, seat, drawn=(*state.hands[seat].drawn, card))
            log = (*state.log, Drew(seat))
            return replace(state, draw_pile=state.draw_pile[:-1], held=Held(card, "draw"), log=log)
        case TakeDiscard():
            held = Held(state.discards[-1], "discard")
            return replace(state, discards=state.discards[:-1], held=held, log=(*state.log, Took(seat)))
        case Swap(position):
            assert state.held
            cards = list(state.hands[seat].cards)
            out, cards[position] = cards[position], state.held.card
            return _end_turn(_with_hand(state, seat, cards=tuple(cards)), Swapped(seat, position, out))
        case Discard():
            assert state.held
            return _end_turn(state, Discarded(seat, state.held.card))
        case Call():
            state = replace(state, callers=(*state.callers, seat), stopped_by=None)
            return state if state.held or state.phase == "look" else _end_round(state)
        case StopPlay():
            return replace(state, stopped_by=seat)
        case NoCall():
            return replace(state, stopped_by=None)
        case CarryOn():
            return _carry_on(state, seat, chance)


def round_scores(values: list[int], caller: int | None, pack: Pack) -> tuple[int, ...]:
    scores = list(values)
    if caller is not None:
        lowest = all(values[caller] < value for seat, value in enumerate(values) if seat != caller)
        scores[caller] = 0 if lowest else values[caller] + PENALTY
    return tuple(score // SCORE_UNIT[pack] for score in scores)


def _with_hand(state: LowScoreState, seat: int, **changes: Any) -> LowScoreState:
    hand = replace(state.hands[seat], **changes)
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def _lay_out(state: LowScoreState, seat: int, order: tuple[int, ...]) -> LowScoreState:
    hand = state.hands[seat]
    cards = tuple(hand.cards[dealt] for dealt in order)
    seen = tuple(hand.cards[dealt] if dealt in hand.looking else None for dealt in order)
    state = _with_hand(state, seat, cards=cards, looking=(), ready=True, first_look=seen)
    if state.curtain_lifted == seat:
        state = replace(state, curtain_lifted=None)
    if waiting_on(state):
        return state
    top = state.draw_pile[-1]
    state = replace(
        state, phase="play", draw_pile=state.draw_pile[:-1], discards=(top,), log=(TurnedUp(top),)
    )
    return _end_round(state) if state.callers else state


def _end_turn(state: LowScoreState, event: Swapped | Discarded) -> LowScoreState:
    assert state.held
    state = replace(
        state,
        discards=(*state.discards, event.card),
        held=None,
        curtain_lifted=None,
        player=(state.player + 1) % len(state.hands),
        turns=state.turns + 1,
        turns_without_draw=0 if state.held.source == "draw" else state.turns_without_draw + 1,
        log=(*state.log, event),
    )
    return _end_round(state) if state.callers or not state.draw_pile else state


def _end_round(state: LowScoreState) -> LowScoreState:
    caller = state.callers[0] if state.callers else None
    values = [hand_value(hand.cards, state.options.cards) for hand in state.hands]
    return replace(
        state,
        phase="results",
        history=(*state.history, round_scores(values, caller, state.options.cards)),
        reading=readers(state.seating),
        log=state.log if caller is None else (*state.log, Called(caller)),
    )


def _carry_on(state: LowScoreState, seat: int, chance: Random) -> LowScoreState:
    if reading := still_reading(state.reading, seat, state.seating):
        return replace(state, reading=reading)
    if state.round == state.options.rounds:
        return replace(state, phase="over", reading=())
    calls = (*state.past_calls, *(PastCall(caller, state.turns) for caller in state.callers[:1]))
    return replace(deal(state.options, state.seating, state.history, chance), past_calls=calls)
