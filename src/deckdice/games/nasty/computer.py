"""A computer player."""

from random import Random

from deckdice.games.game import Mind
from deckdice.games.nasty.moves import Give, NastyMove, Place, Roll
from deckdice.games.nasty.rules import receivers
from deckdice.games.nasty.view import NastyRecall
from deckdice.games.results import CarryOn


def choose(recall: NastyRecall, mind: Mind, chance: Random) -> NastyMove:
    if recall.phase == "results":
        return CarryOn()
    if recall.digit is None:
        return Roll()
    faces = recall.options.faces
    worth = faces.index(recall.digit) / len(faces)
    if recall.options.goal == "smallest":
        worth = 1 - worth - 1 / len(faces)
    empty = recall.boards[recall.seat].empty_squares
    rivals = receivers(recall.boards, recall.seat, recall.options.pass_limit)
    if recall.phase == "decide" and rivals and (not empty or (worth < 0.3 and mind.level != "easy")):
        return Give(chance.choice(rivals))
    return Place(empty[min(len(empty) - 1, int((1 - worth - 1e-9) * len(empty)))])
