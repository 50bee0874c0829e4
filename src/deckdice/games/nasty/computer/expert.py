"""A player who plays to win the game, from the standings."""

from deckdice.games.nasty.computer.at_target import AtTarget
from deckdice.games.nasty.computer.crowd import Crowd
from deckdice.games.nasty.computer.head_to_head import HeadToHead
from deckdice.games.nasty.computer.no_passing import NoPassing
from deckdice.games.nasty.view import NastyRecall


def judge_of(recall: NastyRecall, *, kind: bool = False) -> HeadToHead | Crowd | NoPassing:
    style, goal = recall.options.style, recall.options.goal
    if style == "same_roll":
        return NoPassing(recall)
    if goal == "target":
        return AtTarget(recall)
    if len(recall.boards) == 2 and goal != "average":
        return HeadToHead(recall, kind=kind)
    return Crowd(recall) if style == "nasty" else NoPassing(recall)
