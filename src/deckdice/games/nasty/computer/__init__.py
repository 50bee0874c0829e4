"""The computer players of The Nasty Game. docs/computer-players.md describes the levels."""

from random import Random

from deckdice.games.core.game import Computer
from deckdice.games.core.rounds import CarryOn
from deckdice.games.nasty.computer import expert, hard, nastiness, rules_of_thumb
from deckdice.games.nasty.computer.prospects import pips
from deckdice.games.nasty.moves import NastyMove, Roll
from deckdice.games.nasty.view import NastyRecall

# How far off a player's feeling for a digit can be, as a share of the die. Only close choices are affected.
WOBBLE = {"easy": 0.25, "medium": 0.2, "hard": 0.15}
# With nothing to pass, placing is the whole game, and the levels would otherwise be much alike.
NICE_WOBBLE = {"easy": 1.0, "medium": 0.55, "hard": 0.3}
FINER = 0.5  # near a target every choice is close, so the same wobble would cost far more


def choose(recall: NastyRecall, computer: Computer, chance: Random) -> NastyMove:
    if recall.phase == "results":
        return CarryOn()
    if recall.digit is None:
        return Roll()
    how_nasty = nastiness.nastiness_of(recall, computer)
    moves = nastiness.willing_moves(recall, how_nasty, chance)
    if len(moves) == 1:
        return moves[0]
    if computer.level == "expert":
        return expert.judge_of(recall, kind=how_nasty == "kind").best(moves)
    wobble = NICE_WOBBLE if recall.options.style == "nice" else WOBBLE
    error = 0 if computer.stand_in else wobble[computer.level] * chance.uniform(-1, 1)
    if recall.target is not None and computer.level == "hard":
        error *= FINER
    if computer.level == "hard":
        return hard.choose(
            recall, moves, pips(recall.options, recall.digit) + error * len(recall.options.faces)
        )
    return rules_of_thumb.choose(recall, moves, error, steers=computer.level != "easy")
