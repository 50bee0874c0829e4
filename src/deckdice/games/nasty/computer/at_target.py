"""How an expert weighs moves when everyone aims at a target: as in a crowd, with distance to lose by."""

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer import target
from deckdice.games.nasty.computer.crowd import Crowd
from deckdice.games.nasty.computer.prospects import Prospect, empty_squares, place_value
from deckdice.games.nasty.moves import Give, Place


class AtTarget(Crowd):
    def _prospect(self, seat: int) -> Prospect:
        return self._standing(seat, target.likely_distance(self.recall, seat))

    def _with_digit(self, seat: int, move: Place | Give) -> Prospect:
        squares, wanted = self.squares[seat], target.needed(self.recall, seat)
        if isinstance(move, Give):
            return self._standing(seat, target.distance_with(self.sides, squares, wanted, self.roll))
        value = place_value(self.recall.options, move.square)
        return self._standing(seat, target.distance_from(self.sides, squares, wanted, self.roll, value))

    def _standing(self, seat: int, distance: Prospect) -> Prospect:
        return Prospect(-self.recall.totals[seat] - distance.mean, distance.variance)

    def _later_variance(self) -> float:
        options = self.recall.options
        blank = empty_squares(options, Board.blank(options.squares))
        middling = (self.sides - 1) / 2 * sum(blank)
        return (options.rounds - self.recall.round) * target.distance(self.sides, blank, middling).variance
