"""The computer players of The Nasty Game. docs/computer-players.md describes the levels."""

from random import Random

from deckdice.games.game import Mind
from deckdice.games.nasty.computer import expert, hard, manners, thumb
from deckdice.games.nasty.computer.prospects import pips
from deckdice.games.nasty.moves import NastyMove, Roll
from deckdice.games.nasty.view import NastyRecall
from deckdice.games.results import CarryOn

# How far off a player's feeling for a digit can be, as a share of the die. Only close choices are affected.
WOBBLE = {"easy": 0.25, "medium": 0.2, "hard": 0.15}


def choose(recall: NastyRecall, mind: Mind, chance: Random) -> NastyMove:
    if recall.phase == "results":
        return CarryOn()
    if recall.digit is None:
        return Roll()
    manner = manners.manner_of(recall, mind)
    moves = manners.willing_moves(recall, manner, chance)
    if len(moves) == 1:
        return moves[0]
    if mind.level == "expert":
        return expert.judge_of(recall, kind=manner == "kind").best(moves)
    error = 0 if mind.stand_in else WOBBLE[mind.level] * chance.uniform(-1, 1)
    if mind.level == "hard":
        return hard.choose(
            recall, moves, pips(recall.options, recall.digit) + error * len(recall.options.faces)
        )
    return thumb.choose(recall, moves, error, steers=mind.level != "easy")
