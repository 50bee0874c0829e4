"""Help from wherever the child's own steps stand, a rung at a time, along the easiest way on."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import cast, get_args

from deckdice.games.target_number.maths.arithmetic import Number, Rules, show, show_step
from deckdice.games.target_number.maths.terms import (
    Step,
    Term,
    cards_of,
    numbers_of,
    parts,
    steps_of,
    value_of,
)
from deckdice.games.target_number.moves import MOST_STEPS, Factorial, Merge, Operation, Rung
from deckdice.games.target_number.solving.routes import Routes, Subgoal
from deckdice.games.target_number.solving.solver import searches
from deckdice.games.target_number.state import Hint, TargetWork
from deckdice.games.target_number.tiles import lay_out
from deckdice.wording.messages import Message

RUNGS: tuple[Rung, ...] = get_args(Rung)
SMALL = 12


def next_rung(work: TargetWork) -> Rung:
    # Before any step there is nothing to check: every deal can be solved.
    return RUNGS[max(work.rungs, 0 if work.steps else 1)]


def hint(
    rung: Rung, cards: Sequence[int], target: int, rules: Rules, moves: Sequence[Merge | Factorial]
) -> Hint:
    """Help short of the solution. At a dead end, every rung says which step to undo."""
    for keep in range(len(moves), -1, -1):
        tiles, _ = lay_out(cards, moves[:keep], rules)
        way = _way_on(tiles, target, rules, rules.fewest_cards(len(cards)))
        if way and keep + len(list(steps_of(way[1]))) <= MOST_STEPS:
            break
    assert way is not None, "an impossible deal was dealt"
    if keep < len(moves):
        astray = lay_out(cards, moves, rules)[1][keep]
        code = "target.hint.undo_bounded" if rules.advanced else "target.hint.undo"
        return Hint(rung, Message(code, target=target, step=str(astray)), keep=keep)
    used, term = way
    if rung == "check":
        return Hint(rung, Message("target.hint.on_track", target=target))
    if rung == "tip":
        return Hint(rung, next(_tips(term, target)))
    step = next(steps_of(term))
    numbers = [value_of(part) for part in parts(step)]
    text = Message("target.hint.step", step=show_step(step.operation, *numbers))
    return Hint(rung, text, step=_as_move(step.operation, numbers, used))


def _way_on(
    tiles: Mapping[int, Term], target: int, rules: Rules, fewest: int
) -> tuple[dict[int, Number], Step] | None:
    """The easiest way to finish, and the tiles that it uses."""
    choices = [
        {tile: value_of(tiles[tile]) for tile in chosen}
        for size in range(1, len(tiles) + 1)
        for chosen in combinations(tiles, size)
        if sum(len(cards_of(tiles[tile])) for tile in chosen) >= fewest
    ]
    for search in searches([value_of(term) for term in tiles.values()], target, rules):
        routes, goal = Routes(search), search.system.pack(target)
        found: list[tuple[dict[int, Number], Subgoal]] = [
            (used, routes.to(group, goal))
            for used in choices
            if search.can_make(group := search.group(used.values()), goal)
        ]
        if found:
            used, subgoal = min(found, key=lambda each: each[1].effort)
            assert isinstance(subgoal.easiest, Step), "a finished answer is handed in at once"
            return used, subgoal.easiest
    return None


def _as_move(operation: str, numbers: Sequence[Number], used: Mapping[int, Number]) -> Merge | Factorial:
    left = next(tile for tile, number in used.items() if number == numbers[0])
    if operation == "!":
        return Factorial(left)
    right = next(tile for tile, number in used.items() if number == numbers[1] and tile != left)
    return Merge(left, cast(Operation, operation), right)


def _tips(term: Step, target: int) -> Iterator[Message]:
    """The tips that are true of this very solution, the most telling first."""
    steps = list(steps_of(term))
    for step in steps:
        if step.operation in "^!":
            yield Message("target.tip.power" if step.operation == "^" else "target.tip.factorial")
    if any(step.value.denominator != 1 for step in steps):
        yield Message("target.tip.fraction")
    for step in steps:
        if step.operation == "*" and 0 in map(value_of, parts(step)):
            yield Message("target.tip.times_zero")
    for step in steps:
        for place, part in enumerate(parts(step)):
            made = isinstance(part, Step)
            if value_of(part) == 0 and (step.operation == "+" or (step.operation, place) == ("-", 1)):
                yield Message("target.tip.make_zero" if made else "target.tip.have_zero")
            if value_of(part) == 1 and (step.operation == "*" or (step.operation, place) == ("/", 1)):
                if not isinstance(part, Step):
                    yield Message("target.tip.have_one")
                else:
                    yield Message(
                        "target.tip.divide_to_one" if part.operation == "/" else "target.tip.make_one"
                    )
    if any(step.value < 0 for step in steps):
        yield Message("target.tip.below_zero")
    if len(steps) == 1:
        yield Message("target.tip.one_step", target=target)
    last = show_step(term.operation, *numbers_of(term))
    small = all(-SMALL <= step.value <= SMALL for step in steps)
    yield Message("target.tip.small" if small else "target.tip.backwards", step=last, target=show(target))
