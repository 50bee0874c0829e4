"""A player who estimates what a digit is worth to each board, but not what the others will do next."""

from math import sqrt

from deckdice.games.nasty.computer import average, rules_of_thumb, target
from deckdice.games.nasty.computer.prospects import alone, banked, empty_squares, place_value, without
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall


def choose(recall: NastyRecall, moves: list[Place | Give], roll: float) -> Place | Give:
    """`roll` is what the digit feels like, in pips above the worst face."""
    candidates: list[Place | Give] = [move for move in moves if isinstance(move, Place)]
    if gives := [move for move in moves if isinstance(move, Give)]:
        candidates.append(rules_of_thumb.victim(recall, gives))
    return max(candidates, key=lambda move: gain(recall, move, roll))


def gain(recall: NastyRecall, move: Place | Give, roll: float) -> float:
    """The points that a move adds to a player's own prospects, or takes from the average rival's."""
    if isinstance(move, Place):
        return _benefit(recall, recall.seat, place_value(recall.options, move.square), roll)
    squares = empty_squares(recall.options, recall.boards[move.to])
    return -max(_benefit(recall, move.to, value, roll) for value in squares) / (len(recall.boards) - 1)


def _benefit(recall: NastyRecall, seat: int, value: int, roll: float) -> float:
    sides = len(recall.options.faces)
    squares = empty_squares(recall.options, recall.boards[seat])
    if recall.options.goal == "target":
        after_it = target.distance_from(sides, squares, target.needed(recall, seat), roll, value)
        return target.likely_distance(recall, seat).mean - after_it.mean
    if recall.options.goal != "average":
        return roll * value + alone(sides, without(squares, value)) - alone(sides, squares)
    wanted = average.targets(recall)[seat] - banked(recall, seat)
    before = average.miss(average.aiming(sides, squares, wanted), wanted)
    after = average.miss(average.aiming_from(sides, squares, wanted, roll, value), wanted)
    return sqrt(before) - sqrt(after)
