"""An answer built by tapping: tiles merge until one of them is the target."""

from collections.abc import Sequence

from deckdice.games.target_number.maths.arithmetic import Rules, calculate
from deckdice.games.target_number.maths.terms import Step, Term, value_of
from deckdice.games.target_number.moves import Factorial, Merge


def lay_out(
    cards: Sequence[int], moves: Sequence[Merge | Factorial], rules: Rules
) -> tuple[dict[int, Term], list[Step]]:
    """The tiles left by id, from left to right, and the steps taken.

    Raises `KeyError` for a tile that is not there, and `Fault` for a step that the rules refuse.
    """
    tiles: dict[int, Term] = dict(enumerate(cards))
    steps: list[Step] = []
    for move in moves:
        order = list(tiles)
        if isinstance(move, Merge):
            place, operation, left, right = move.left, str(move.operation), tiles.pop(move.left), None
            right = tiles.pop(move.right)
        else:
            place, operation, left, right = move.tile, "!", tiles.pop(move.tile), None
        made = calculate(operation, value_of(left), None if right is None else value_of(right), rules)
        new = len(cards) + len(steps)
        steps.append(Step(made, operation, left, right))
        # The result takes the place of the tile tapped first, so that the others do not jump about.
        tiles[new] = steps[-1]
        order[order.index(place)] = new
        tiles = {tile: tiles[tile] for tile in order if tile in tiles}
    return tiles, steps
