"""The rules of thumb that children play by: good digits go on the left, and poor ones go away."""

from deckdice.games.nasty.computer import average, target
from deckdice.games.nasty.computer.prospects import banked, empty_squares, pips, place_value
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall

POOR = 0.3  # 0, 1 and 2 on a ten-sided die, when the largest total wins


def merit(recall: NastyRecall, *, steers: bool = True) -> float:
    """The share of faces that are worse than the digit in hand, with those as good counting half.

    For the average or a target, a player who steers wants high digits when below it and low ones when above.
    """
    assert recall.digit is not None
    options = recall.options
    if options.goal in ("average", "target"):
        ideal = _ideal_digit(recall, steers)
        worth = {face: -abs(face - ideal) for face in options.faces}
    else:
        worth = {face: pips(options, face) for face in options.faces}
    own = worth[recall.digit]
    return sum((other < own) + (other == own) / 2 for other in worth.values()) / len(worth)


def _ideal_digit(recall: NastyRecall, steers: bool) -> float:
    options, seat = recall.options, recall.seat
    lowest, middling = options.faces[0], (len(options.faces) - 1) / 2
    empty = empty_squares(options, recall.boards[seat])
    if recall.target is None:
        if steers and empty:
            return lowest + (average.targets(recall)[seat] - banked(recall, seat)) / sum(empty)
        return lowest + middling
    if steers and empty:
        return lowest + (target.needed(recall, seat) - middling * sum(empty[1:])) / empty[0]
    # Copy the target's digit, whatever has gone before.
    return recall.target // (empty[0] if empty else place_value(options, 0)) % 10


def standing(recall: NastyRecall) -> list[float]:
    """How well each seat seems to be doing. More is better."""
    if recall.target is not None:
        return [
            -total - target.likely_distance(recall, seat).mean for seat, total in enumerate(recall.totals)
        ]
    heading = [average.heading_for(recall, seat) for seat in range(len(recall.boards))]
    if recall.options.goal != "average":
        return heading
    return [-abs(own - target) for own, target in zip(heading, average.targets(recall), strict=True)]


def victim(recall: NastyRecall, gives: list[Give]) -> Give:
    """A poor digit goes to the leader, and a good one to whoever is last."""
    doing = standing(recall)
    return (max if merit(recall) < 0.5 else min)(gives, key=lambda give: doing[give.to])


def choose(recall: NastyRecall, moves: list[Place | Give], error: float, *, steers: bool) -> Place | Give:
    places = [move for move in moves if isinstance(move, Place)]
    gives = [move for move in moves if isinstance(move, Give)]
    if gives and (not places or merit(recall) < POOR):
        return victim(recall, gives)
    feeling = merit(recall, steers=steers) + error
    return places[min(max(int((1 - feeling) * len(places)), 0), len(places) - 1)]
