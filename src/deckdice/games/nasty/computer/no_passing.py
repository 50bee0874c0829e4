"""How an expert weighs moves when nothing can be passed, and so only its own board matters."""

from deckdice.games.nasty.computer import hard
from deckdice.games.nasty.computer.prospects import pips
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall


class NoPassing:
    def __init__(self, recall: NastyRecall) -> None:
        assert recall.digit is not None
        self.recall, self.roll = recall, pips(recall.options, recall.digit)

    def best(self, moves: list[Place | Give]) -> Place | Give:
        return max(moves, key=self.points)

    def points(self, move: Place | Give) -> float:
        return hard.gain(self.recall, move, self.roll)

    def safety(self, move: Place | Give) -> float:
        return self.points(move)
