"""What one board is likely to gain from its empty squares.

Digits are counted here from the worst face, 0, to the best, `sides - 1`, so that one calculation serves
both dice, and the smallest total as well as the largest.
"""

from functools import cache
from typing import NamedTuple

from deckdice.games.nasty.board import Board
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.view import NastyRecall

Squares = tuple[int, ...]  # the place values of a board's empty squares, largest first

# A crowded table, as one board meets it. In a circuit, about one of the others' rolls is aimed its way: it
# arrives if it is poor, and now and then if it is not, because a full board has to pass.
POOR_SHARE = 0.4
FORCED_PASSES = 0.3
STEPS_TO_SETTLE = 12


class Prospect(NamedTuple):
    mean: float
    variance: float

    def plus(self, points: float) -> "Prospect":
        return Prospect(self.mean + points, self.variance)


def blend(outcomes: list[Prospect], odds: list[float] | None = None) -> Prospect:
    """The prospect before it is known which outcome comes. They are equally likely unless odds are given."""
    pairs = list(zip(odds or [1.0] * len(outcomes), outcomes, strict=True))
    total = sum(odd for odd, _ in pairs)
    mean = sum(odd * each.mean for odd, each in pairs) / total
    return Prospect(mean, sum(odd * (each.variance + (each.mean - mean) ** 2) for odd, each in pairs) / total)


def place_value(options: NastyOptions, square: int) -> int:
    return int(10 ** (options.squares - 1 - square))


def empty_squares(options: NastyOptions, board: Board) -> Squares:
    return tuple(place_value(options, square) for square in board.empty_squares)


def without(squares: Squares, filled: int) -> Squares:
    return tuple([value for value in squares if value != filled])


def pips(options: NastyOptions, digit: int) -> int:
    """How far a digit is above the worst face."""
    return options.faces[-1] - digit if options.goal == "smallest" else digit - options.faces[0]


def banked(recall: NastyRecall, seat: int) -> int:
    """A seat's points so far, this round's included, counted so that more is better."""
    options = recall.options
    written = sum(
        pips(options, digit) * place_value(options, square)
        for square, digit in enumerate(recall.boards[seat].digits)
        if digit is not None
    )
    return written + (-recall.totals[seat] if options.goal == "smallest" else recall.totals[seat])


@cache  # 64 sets of squares, two dice
def alone(sides: int, squares: Squares) -> float:
    """The points to expect from keeping every roll and placing it as well as can be."""
    if not squares:
        return 0
    return sum(alone_with(sides, squares, roll) for roll in range(sides)) / sides


def alone_with(sides: int, squares: Squares, roll: int) -> float:
    return max(roll * value + alone(sides, without(squares, value)) for value in squares)


@cache
def in_crowd(sides: int, squares: Squares) -> Prospect:
    """The same at a table where a player passes poor digits on, and is passed them in turn."""
    if not squares:
        return Prospect(0, 0)
    outcomes = [in_crowd_with(sides, squares, roll) for roll in range(sides)]
    passed = [1 if roll < POOR_SHARE * sides else FORCED_PASSES for roll in range(sides)]
    prospect = blend(outcomes)
    # Which rolls are worth keeping depends on the prospect, and the prospect on which are kept.
    for _ in range(STEPS_TO_SETTLE):
        kept = [outcome.mean >= prospect.mean for outcome in outcomes]
        prospect = blend(outcomes, [keep + arrives for keep, arrives in zip(kept, passed, strict=True)])
    return prospect


def in_crowd_with(sides: int, squares: Squares, roll: int) -> Prospect:
    return max(in_crowd(sides, without(squares, value)).plus(roll * value) for value in squares)
