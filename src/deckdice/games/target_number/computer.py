"""Computer players. All could answer at once, so a level is how long one takes and how often it is stuck."""

from math import exp
from random import Random
from typing import NamedTuple

from deckdice.games.core.game import Computer, Level
from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number.maths.decks import DeckName
from deckdice.games.target_number.maths.terms import tidied, written
from deckdice.games.target_number.moves import Answer, Claim, Pass, TargetMove
from deckdice.games.target_number.solving.difficulty import plainest_routes
from deckdice.games.target_number.view import TargetRecall


class Pace(NamedTuple):
    usual: float  # seconds over a middling deal
    least: float  # no quicker than a child could tap an answer in
    patience: float  # seconds before it gives up


PACES: dict[Level, Pace] = {
    "easy": Pace(150, 45, 300),
    "medium": Pace(80, 25, 240),
    "hard": Pace(42, 14, 180),
    "expert": Pace(22, 8, 150),
}
# Of those times. Four cards are quicker to try out and to tap in than five, and six large numbers slower.
DECK_PACES: dict[DeckName, float] = {"first": 0.5, "make_24": 0.6, "big_numbers": 1.5}
SLOPE = 0.005  # of the logarithm of the time, for each hundredth of rating; about what people show
SPREAD = 0.55  # of the logarithm of the time, from one attempt to the next
BLANK = 0.03  # the chance of simply not seeing it, however easy the deal
CLAIM_SECONDS = 60.0  # for which a computer with an answer waits for a person who has claimed the deal


def attempt(
    rating: int, luck: int, seat: int, level: Level, deck: DeckName = "primary"
) -> tuple[float, bool]:
    """How long the seat thinks about this deal, and whether it then has an answer."""
    pace = Pace(*(seconds * DECK_PACES.get(deck, 1) for seconds in PACES[level]))
    own = Random(f"{luck}:{seat}")
    thinking = (pace.usual - pace.least) * exp(SLOPE * rating + own.gauss(0, SPREAD))
    if pace.least + thinking > pace.patience or own.random() < BLANK:
        return pace.patience, False
    return pace.least + thinking, True


def choose(recall: TargetRecall, computer: Computer) -> TargetMove:
    if recall.phase != "thinking":
        return CarryOn()
    _, sees_it = attempt(recall.rating, recall.luck, recall.seat, computer.level, recall.options.deck)
    # A stand-in wins no cards for a child who did not find the answer, and a daily deal is no contest.
    if computer.stand_in or recall.options.daily or not sees_it:
        return Pass()
    if recall.held:
        return Claim()  # and so waits its turn
    found = plainest_routes(recall.cards, recall.target, recall.options.rules)
    return Answer(written(tidied(min(found, key=lambda subgoal: subgoal.effort).easiest)))
