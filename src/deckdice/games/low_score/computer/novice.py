"""The lower three levels, who play by habit and remember their own cards as well as they can."""

from hashlib import blake2b
from math import log2
from typing import NamedTuple

from deckdice.games.core.game import Level
from deckdice.games.low_score.cards import HAND, SCORE_UNIT, WHOLE
from deckdice.games.low_score.computer.knowledge import Cards, Knowledge, swapped
from deckdice.games.low_score.view import LowScoreRecall

AVERAGE_CARD = 4.5 * WHOLE


class Habits(NamedTuple):
    forgets: float  # the chance, each turn, of losing track of any one card
    risks: float  # an unknown card is swapped out for anything below this
    takes: float  # the highest discard worth taking
    calls: float  # the highest hand to call with, early in a round of two
    impatience: float  # how much higher that goes each turn, so that no round drags


HABITS: dict[Level, Habits] = {
    "easy": Habits(
        forgets=0.33, risks=2.5 * WHOLE, takes=3 * WHOLE, calls=5 * WHOLE, impatience=0.75 * WHOLE
    ),
    "medium": Habits(forgets=0.18, risks=3.5 * WHOLE, takes=3 * WHOLE, calls=5 * WHOLE, impatience=WHOLE / 2),
    "hard": Habits(forgets=0.04, risks=4.5 * WHOLE, takes=2 * WHOLE, calls=8 * WHOLE, impatience=WHOLE / 4),
}


def remembered(recall: LowScoreRecall, knowledge: Knowledge, forgets: float) -> Cards:
    """The cards still in mind. Each lasts a number of turns fixed when it was seen, so none comes back."""
    learnt = [0] * HAND
    for number, turn in enumerate(knowledge.own_turns, 1):
        if turn.position is not None:
            learnt[turn.position] = number
    hand = list(knowledge.hand)
    for position, card in enumerate(hand):
        worth = card and card // SCORE_UNIT[knowledge.pack]
        occasion = (recall.view.round, recall.seat, recall.first_look, position, learnt[position], worth)
        luck = int.from_bytes(blake2b(repr(occasion).encode(), digest_size=2).digest()) / 2**16
        if luck >= (1 - forgets) ** (len(knowledge.own_turns) - learnt[position]):
            hand[position] = None
    return tuple(hand)


class Novice:
    def __init__(self, recall: LowScoreRecall, knowledge: Knowledge, habits: Habits) -> None:
        self.knowledge = knowledge
        self.habits = habits
        self.hand = remembered(recall, knowledge, habits.forgets)
        self.felt = [habits.risks if card is None else card for card in self.hand]

    def takes_discard(self) -> bool:
        offered = self.knowledge.discard
        return offered <= self.habits.takes and offered + WHOLE < max(self.felt)

    def position(self, held: int, *, ending: bool) -> int | None:
        worst = self.felt.index(max(self.felt))
        return worst if self.knowledge.held_is_discard or held < self.felt[worst] else None

    def calls(self, held: int | None) -> bool:
        hand = self.hand if held is None else swapped(self.hand, self.position(held, ending=True), held)
        guess = sum(AVERAGE_CARD if card is None else card for card in hand)
        # The more rivals there are, the lower the best of their hands.
        crowding = WHOLE * log2(len(self.knowledge.rivals))
        return guess <= self.habits.calls - crowding + self.habits.impatience * len(self.knowledge.own_turns)
