"""How an expert weighs moves against several rivals, or when the goal is the average.

Each seat's final total is given a mean and a variance. A move is rated by the chance of then beating every
rival, so harm to a close rival counts for much, and harm to one far behind for next to nothing.
"""

from math import exp, log1p, sqrt

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.computer import average
from deckdice.games.nasty.computer.prospects import (
    Prospect,
    banked,
    empty_squares,
    in_crowd,
    in_crowd_with,
    pips,
    place_value,
    without,
)
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall

LOGISTIC_PER_DEVIATION = 1.7  # makes the logistic curve follow the normal one, and it never rounds to zero


class Crowd:
    def __init__(self, recall: NastyRecall) -> None:
        assert recall.digit is not None
        options = recall.options
        self.recall = recall
        self.sides = len(options.faces)
        self.roll = pips(options, recall.digit)
        self.squares = [empty_squares(options, board) for board in recall.boards]
        self.banked = [banked(recall, seat) for seat in range(len(recall.boards))]
        self.targets = average.targets(recall) if options.goal == "average" else None
        self.prospects = [self._prospect(seat) for seat in range(len(recall.boards))]

    def best(self, moves: list[Place | Give]) -> Place | Give:
        return max(moves, key=lambda move: (self.safety(move), self.points(move)))

    def points(self, move: Place | Give) -> float:
        """How far ahead of the average rival a move leaves the player."""
        after = self._after(move)
        doing = [-sqrt(miss) for miss in self._misses(after)] if self.targets else [it.mean for it in after]
        own = doing.pop(self.recall.seat)
        return own - sum(doing) / len(doing)

    def safety(self, move: Place | Give) -> float:
        """The logarithm of the chance of beating every rival."""
        after, later = self._after(move), self._later_variance()
        if self.targets:
            misses = [miss + later + 1 for miss in self._misses(after)]
            own_miss = misses.pop(self.recall.seat)
            return -sum(log1p(own_miss / miss) for miss in misses)
        own = after.pop(self.recall.seat)
        return sum(
            _log_chance((own.mean - rival.mean) / sqrt(own.variance + rival.variance + 2 * later + 1))
            for rival in after
        )

    def _prospect(self, seat: int) -> Prospect:
        if self.targets:
            wanted = self.targets[seat] - self.banked[seat]
            return average.aiming(self.sides, self.squares[seat], wanted).plus(self.banked[seat])
        return in_crowd(self.sides, self.squares[seat]).plus(self.banked[seat])

    def _after(self, move: Place | Give) -> list[Prospect]:
        seat = move.to if isinstance(move, Give) else self.recall.seat
        return [*self.prospects[:seat], self._with_digit(seat, move), *self.prospects[seat + 1 :]]

    def _with_digit(self, seat: int, move: Place | Give) -> Prospect:
        squares = self.squares[seat]
        wanted = self.targets[seat] - self.banked[seat] if self.targets else None
        if isinstance(move, Place):
            value = place_value(self.recall.options, move.square)
            if wanted is None:
                rest = in_crowd(self.sides, without(squares, value)).plus(self.roll * value)
            else:
                rest = average.aiming_from(self.sides, squares, wanted, self.roll, value)
        elif wanted is None:
            rest = in_crowd_with(self.sides, squares, self.roll)
        else:
            rest = average.aiming_with(self.sides, squares, wanted, self.roll)
        return rest.plus(self.banked[seat])

    def _misses(self, prospects: list[Prospect]) -> list[float]:
        assert self.targets
        if len(prospects) < average.FEWEST_FOR_AN_AVERAGE:
            return [average.miss(prospect, self.targets[0]) for prospect in prospects]
        # The average is itself in doubt, until every board is full.
        others = len(prospects) - 1
        total, doubt = map(sum, zip(*prospects, strict=True))
        return [
            average.miss(own, (total - own.mean) / others) + (doubt - own.variance) / others**2
            for own in prospects
        ]

    def _later_variance(self) -> float:
        options = self.recall.options
        rounds = options.rounds - self.recall.round
        blank = empty_squares(options, Board.blank(options.squares))
        if self.targets:
            # Each round corrects the one before, so doubt does not pile up.
            middling = (self.sides - 1) / 2 * sum(blank)
            return min(rounds, 1) * average.aiming(self.sides, blank, middling).variance
        return rounds * in_crowd(self.sides, blank).variance


def _log_chance(deviations: float) -> float:
    logit = LOGISTIC_PER_DEVIATION * deviations
    return min(logit, 0) - log1p(exp(-abs(logit)))
