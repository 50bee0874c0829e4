"""How early a computer is willing to call.

A round without a turn is no fun, so every level waits for the first circuit. But whoever calls first has
the edge, so the expert waits only for as long as nobody takes advantage of it.
"""

from deckdice.games.core.game import Level
from deckdice.games.low_score.moves import Discarded, Swapped
from deckdice.games.low_score.view import LowScoreRecall


def in_good_time(recall: LowScoreRecall, level: Level) -> bool:
    """For a computer that is holding a card, or taking its first look."""
    view, players = recall.view, len(recall.totals)
    turns = sum(isinstance(event, Swapped | Discarded) for event in recall.log)
    if turns >= players - 1:
        return True
    if level != "expert":
        return False
    expected = [call.turns for call in recall.past_calls if call.seat != recall.seat]
    # With no later round in which to answer an early call, it has to expect one.
    if view.round == view.rounds and (view.phase == "play" or view.rounds == 1):
        expected.append(1)
    turns_before_own = (recall.seat - view.player) % players
    latest = turns_before_own if view.phase == "look" else players - 1
    return any(call <= latest for call in expected)
