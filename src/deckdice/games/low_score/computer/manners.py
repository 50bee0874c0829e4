"""How early a computer is willing to call, and how early it expects its rivals to.

A round without a turn is no fun, so every level waits for the first circuit. But whoever calls first has
the edge, so the expert waits only for as long as nobody takes advantage of it.
"""

from deckdice.games.core.game import Level
from deckdice.games.low_score.computer.calling import NOVICES, SHARP, Rivals
from deckdice.games.low_score.moves import Discarded, Swapped
from deckdice.games.low_score.view import LowScoreRecall


def in_good_time(recall: LowScoreRecall, level: Level) -> bool:
    """For a computer that is holding a card, or taking its first look."""
    view, players = recall.view, len(recall.totals)
    if _turns(recall) >= players - 1:
        return True
    if level != "expert" or _rivals_are_novices(recall):
        return False
    expected = [call.turns for call in recall.past_calls if call.seat != recall.seat]
    # With no later round in which to answer an early call, it has to expect one.
    if view.round == view.rounds and (view.phase == "play" or view.rounds == 1):
        expected.append(1)
    turns_before_own = (recall.seat - view.player) % players
    latest = turns_before_own if view.phase == "look" else players - 1
    return any(call <= latest for call in expected)


def size_up(recall: LowScoreRecall) -> Rivals:
    """People count as sharp until they have let chances to call go by."""
    if _rivals_are_novices(recall):
        return NOVICES
    players = len(recall.totals)
    barred = players - 1 if recall.view.options.calls == "after_circuit" else 0
    turns = [*(call.turns for call in recall.past_calls), _turns(recall)]
    chances = sum(max(0, each - barred) for each in turns) * (players - 1) / players
    # A late call is no sign of haste.
    calls = sum(call.seat != recall.seat and call.turns <= 2 * players for call in recall.past_calls)
    sharpness = min(1, (2 * calls + 1) / (chances + 1))
    return Rivals(*(low + sharpness * (high - low) for low, high in zip(NOVICES, SHARP, strict=True)))


def _rivals_are_novices(recall: LowScoreRecall) -> bool:
    return not {None, "expert"} & {level for seat, level in enumerate(recall.levels) if seat != recall.seat}


def _turns(recall: LowScoreRecall) -> int:
    return sum(isinstance(event, Swapped | Discarded) for event in recall.log)
