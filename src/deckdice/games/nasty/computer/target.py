"""Steering a board towards the round's target, where the distance from it is the score."""

from functools import cache

from deckdice.games.nasty.computer.prospects import Prospect, Squares, blend, empty_squares, without
from deckdice.games.nasty.view import NastyRecall

STEPS = 10  # to the largest empty square: what is still needed is sampled this finely


def needed(recall: NastyRecall, seat: int) -> int:
    """What a seat's empty squares must bring to hit the target, counted up from the die's lowest face."""
    assert recall.target is not None
    options, board = recall.options, recall.boards[seat]
    return recall.target - board.value - options.faces[0] * sum(empty_squares(options, board))


def distance(sides: int, squares: Squares, wanted: float) -> Prospect:
    """How far from `wanted` the empty squares will end, if every roll is kept and placed for the best."""
    if not squares:
        return Prospect(abs(wanted), 0)
    # Beyond what they can make, every point further is a point more of distance.
    in_reach = min(max(wanted, 0), (sides - 1) * sum(squares))
    step = max(1, squares[0] // STEPS)
    below, part = divmod(in_reach / step, 1)
    near = _sampled(sides, squares, int(below) * step)
    if part:
        near = blend([near, _sampled(sides, squares, int(below + 1) * step)], [1 - part, part])
    return near.plus(abs(wanted - in_reach))


def distance_from(sides: int, squares: Squares, wanted: float, roll: float, value: int) -> Prospect:
    return distance(sides, without(squares, value), wanted - roll * value)


def distance_with(sides: int, squares: Squares, wanted: float, roll: int) -> Prospect:
    return min(distance_from(sides, squares, wanted, roll, value) for value in squares)


def likely_distance(recall: NastyRecall, seat: int) -> Prospect:
    squares = empty_squares(recall.options, recall.boards[seat])
    return distance(len(recall.options.faces), squares, needed(recall, seat))


@cache  # 63 sets of squares, about 100 samples of each, two dice
def _sampled(sides: int, squares: Squares, wanted: int) -> Prospect:
    return blend([distance_with(sides, squares, wanted, roll) for roll in range(sides)])
