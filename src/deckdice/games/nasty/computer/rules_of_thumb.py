"""The rules of thumb that children play by: good digits go on the left, and poor ones go away."""

from deckdice.games.nasty.computer import average
from deckdice.games.nasty.computer.prospects import banked, empty_squares, pips
from deckdice.games.nasty.moves import Give, Place
from deckdice.games.nasty.view import NastyRecall

POOR = 0.3  # 0, 1 and 2 on a ten-sided die, when the largest total wins


def merit(recall: NastyRecall, *, steers: bool = True) -> float:
    """The share of faces that are worse than the digit in hand, with those as good counting half.

    For the average, a player who steers wants high digits when below it and low ones when above.
    """
    assert recall.digit is not None
    options = recall.options
    centre = (options.faces[0] + options.faces[-1]) / 2
    if steers and options.goal == "average" and (empty := empty_squares(options, recall.boards[recall.seat])):
        wanted = average.targets(recall)[recall.seat] - banked(recall, recall.seat)
        centre = options.faces[0] + wanted / sum(empty)
    worth = {
        face: -abs(face - centre) if options.goal == "average" else pips(options, face)
        for face in options.faces
    }
    own = worth[recall.digit]
    return sum((other < own) + (other == own) / 2 for other in worth.values()) / len(worth)


def standing(recall: NastyRecall) -> list[float]:
    """How well each seat seems to be doing. More is better."""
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
