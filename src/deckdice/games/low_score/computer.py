"""A computer player."""

from random import Random

from deckdice.games.game import Mind
from deckdice.games.low_score.cards import HAND, VALUES, WHOLE
from deckdice.games.low_score.moves import (
    Call,
    Discard,
    Discarded,
    Draw,
    Drew,
    Look,
    LowScoreMove,
    Ready,
    Swap,
    Swapped,
    TakeDiscard,
    Took,
    TurnedUp,
)
from deckdice.games.low_score.view import LowScoreRecall
from deckdice.games.results import CarryOn

UNSEEN = 9 * WHOLE // 2


def choose(recall: LowScoreRecall, mind: Mind, chance: Random) -> LowScoreMove:
    view = recall.view
    if view.phase == "results":
        return CarryOn()
    if view.phase == "look":
        return Ready((0, 1, 2, 3)) if any(view.hands[recall.seat]) else Look((0, 1))
    values = VALUES[view.options.cards]
    hand = [values[card] if card else UNSEEN for card in _own_cards(recall)]
    worst = max(range(HAND), key=hand.__getitem__)
    if view.held and view.held.card:
        keep = view.held.source == "discard" or values[view.held.card] < hand[worst]
        return Swap(worst) if keep else Discard()
    if recall.may_call and not mind.stand_in and sum(hand) <= 6 * WHOLE:
        return Call()
    if view.discard and not view.must_draw and values[view.discard] <= min(2 * WHOLE, hand[worst] - WHOLE):
        return TakeDiscard()
    return Draw()


def _own_cards(recall: LowScoreRecall) -> list[str | None]:
    cards, drawn = list(recall.first_look), iter(recall.drawn)
    top = held = None
    for event in recall.log:
        if isinstance(event, Drew) and event.seat == recall.seat:
            held = next(drawn)
        elif isinstance(event, Took):
            held = top
        elif isinstance(event, Swapped) and event.seat == recall.seat:
            cards[event.position] = held
        if isinstance(event, TurnedUp | Swapped | Discarded):
            top = event.card
    return cards
