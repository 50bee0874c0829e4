"""Steering one board towards a number, for the game in which the total closest to the average wins."""

from functools import cache

from deckdice.games.nasty.computer.prospects import Prospect, Squares, banked, blend, empty_squares, without
from deckdice.games.nasty.view import NastyRecall

STEPS = 36  # the numbers that a board can be asked to make are sampled this finely
FEWEST_FOR_AN_AVERAGE = 3


def miss(prospect: Prospect, wanted: float) -> float:
    """The expected square of the distance from what is wanted."""
    return (prospect.mean - wanted) ** 2 + prospect.variance


def aiming(sides: int, squares: Squares, wanted: float) -> Prospect:
    """What the empty squares will bring, if every roll is placed so as to come closest to `wanted`."""
    if not squares:
        return Prospect(0, 0)
    position = min(max(wanted / ((sides - 1) * sum(squares)), 0), 1) * STEPS
    step = min(int(position), STEPS - 1)
    below, above = _sampled(sides, squares)[step : step + 2]
    part = position - step
    return Prospect(
        below.mean + part * (above.mean - below.mean),
        below.variance + part * (above.variance - below.variance),
    )


def aiming_from(sides: int, squares: Squares, wanted: float, roll: float, value: int) -> Prospect:
    return aiming(sides, without(squares, value), wanted - roll * value).plus(roll * value)


def aiming_with(sides: int, squares: Squares, wanted: float, roll: int) -> Prospect:
    outcomes = (aiming_from(sides, squares, wanted, roll, value) for value in squares)
    return min(outcomes, key=lambda outcome: miss(outcome, wanted))


def heading_for(recall: NastyRecall, seat: int) -> float:
    """A seat's points at the end of the round, if its empty squares get middling digits."""
    middling = (len(recall.options.faces) - 1) / 2
    return banked(recall, seat) + middling * sum(empty_squares(recall.options, recall.boards[seat]))


def targets(recall: NastyRecall) -> list[float]:
    """Where each seat wants to stand after this round. To be at the average is to be at the others'."""
    options, seats = recall.options, len(recall.boards)
    if seats < FEWEST_FOR_AN_AVERAGE:
        # A pair plays to the average of a class that it cannot see, which will be near that of the die.
        ones = int("1" * options.squares)
        middling = (len(options.faces) - 1) / 2
        return [ones * (middling * recall.round + options.faces[0] * (recall.round - 1))] * seats
    heading = [heading_for(recall, seat) for seat in range(seats)]
    return [(sum(heading) - own) / (seats - 1) for own in heading]


@cache  # 64 sets of squares, two dice
def _sampled(sides: int, squares: Squares) -> list[Prospect]:
    most = (sides - 1) * sum(squares)
    return [
        blend([aiming_with(sides, squares, most * step / STEPS, roll) for roll in range(sides)])
        for step in range(STEPS + 1)
    ]
