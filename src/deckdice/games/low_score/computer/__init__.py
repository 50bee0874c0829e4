"""The computer players of Low Score. docs/computer-players.md describes the levels."""

from random import Random

from deckdice.games.core.game import Computer
from deckdice.games.core.rounds import CarryOn
from deckdice.games.low_score.computer.expert import Expert
from deckdice.games.low_score.computer.knowledge import Knowledge
from deckdice.games.low_score.computer.manners import in_good_time, size_up
from deckdice.games.low_score.computer.novice import HABITS, Novice
from deckdice.games.low_score.moves import (
    Call,
    Discard,
    Draw,
    LiftCurtain,
    Look,
    LowScoreMove,
    NoCall,
    Ready,
    Swap,
    TakeDiscard,
)
from deckdice.games.low_score.view import LowScoreRecall


def choose(recall: LowScoreRecall, computer: Computer, chance: Random) -> LowScoreMove:
    view = recall.view
    if view.stopped:
        return NoCall()
    if view.phase == "results":
        return CarryOn()
    if recall.behind_curtain and (view.phase == "look" or (view.held and view.held.source == "draw")):
        return LiftCurtain()
    if view.phase == "look" and not any(view.hands[recall.seat]):
        return Look((0, 1))
    knowledge = Knowledge.of(recall)
    player = _player(recall, knowledge, computer)
    # A call is made with cards in hand, so that it takes effect as the look or the turn ends.
    may_call = recall.may_call and not computer.stand_in and in_good_time(recall, computer.level)
    if view.phase == "look":
        return Call() if may_call and player.calls(None) else Ready((0, 1, 2, 3))
    if knowledge.held is None:
        return TakeDiscard() if not view.must_draw and player.takes_discard() else Draw()
    if may_call and player.calls(knowledge.held):
        return Call()
    position = player.position(knowledge.held, ending=view.caller == recall.seat)
    return Discard() if position is None else Swap(position)


def _player(recall: LowScoreRecall, knowledge: Knowledge, computer: Computer) -> Expert | Novice:
    if computer.level == "expert":
        decisive = recall.view.round == recall.view.options.rounds and len(recall.totals) == 2
        lead = recall.totals[knowledge.rivals[0]] - recall.totals[recall.seat]
        return Expert(knowledge, lead if decisive else None, size_up(recall))
    habits = HABITS[computer.level]
    return Novice(recall, knowledge, habits._replace(forgets=0) if computer.stand_in else habits)
