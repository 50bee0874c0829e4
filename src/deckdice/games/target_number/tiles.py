"""An answer built by tapping: tiles merge until one of them is the target."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from deckdice.games.target_number.maths.arithmetic import Rules, calculate
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, parts, value_of
from deckdice.games.target_number.moves import Factorial, Merge, Operation, Tap


class Puzzle(NamedTuple):
    cards: Sequence[int]
    target: int
    rules: Rules

    @property
    def fewest(self) -> int:
        return self.rules.fewest_cards(len(self.cards))

    def is_solved_by(self, term: Term) -> bool:
        return value_of(term) == self.target and len(cards_of(term)) >= self.fewest


def lay_out(cards: Sequence[int], moves: Sequence[Tap], rules: Rules) -> tuple[dict[int, Term], list[Step]]:
    """The tiles left by id, from left to right, and the steps taken.

    Raises `KeyError` for a tile that is not there, and `Fault` for a step that the rules refuse.
    """
    return follow(dict(enumerate(cards)), len(cards), moves, rules)


def follow(
    start: Mapping[int, Term], first_id: int, moves: Sequence[Tap], rules: Rules
) -> tuple[dict[int, Term], list[Step]]:
    """The same from any tiles, with results numbered from `first_id`."""
    tiles, steps = dict(start), []
    for new, move in enumerate(moves, first_id):
        order = list(tiles)
        if isinstance(move, Merge):
            place, operation, left, right = move.left, str(move.operation), tiles.pop(move.left), None
            right = tiles.pop(move.right)
        else:
            place, operation, left, right = move.tile, "!", tiles.pop(move.tile), None
        made = calculate(operation, value_of(left), None if right is None else value_of(right), rules)
        steps.append(Step(made, operation, left, right))
        # The result takes the place of the tile tapped first, so that the others do not jump about.
        tiles[new] = steps[-1]
        order[order.index(place)] = new
        tiles = {tile: tiles[tile] for tile in order if tile in tiles}
    return tiles, steps


def as_taps(start: Mapping[int, Term], first_id: int, steps: Iterable[Step]) -> tuple[Tap, ...]:
    """The reverse of `follow`: the taps that take these steps."""
    tiles, taps = dict(start), list[Tap]()
    for new, step in enumerate(steps, first_id):
        used = []
        for part in parts(step):
            used.append(next(tile for tile, term in tiles.items() if term == part))
            del tiles[used[-1]]
        tiles[new] = step
        operation = cast(Operation, step.operation)
        taps.append(Factorial(used[0]) if step.right is None else Merge(used[0], operation, used[1]))
    return tuple(taps)
