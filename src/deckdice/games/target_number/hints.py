"""Help from wherever the child's own steps stand, a rung at a time, along the easiest way on."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import get_args

from deckdice.games.target_number.maths.arithmetic import Number, show_step
from deckdice.games.target_number.maths.terms import Step, Term, cards_of, numbers_of, steps_of, value_of
from deckdice.games.target_number.moves import MOST_STEPS, Rung, Tap
from deckdice.games.target_number.solving.routes import Routes, Subgoal
from deckdice.games.target_number.solving.solver import searches
from deckdice.games.target_number.state import Hint, TargetWork
from deckdice.games.target_number.tiles import Puzzle, as_taps, follow, lay_out
from deckdice.games.target_number.tips import tip
from deckdice.wording.messages import Message

RUNGS: tuple[Rung, ...] = get_args(Rung)

WayOn = tuple[dict[int, Number], Step]  # the tiles that it uses, and the target made from their numbers


def next_rung(work: TargetWork) -> Rung:
    # Before any step there is nothing to check: every deal can be solved.
    return RUNGS[max(work.rungs, 0 if work.standing else 1)]


def hint(
    rung: Rung, puzzle: Puzzle, moves: Sequence[Tap], way: Sequence[Tap]
) -> tuple[Hint, tuple[Tap, ...]]:
    """Help short of the solution, and the whole way that it leads along.

    Hints keep to the last such `way` while the child does. The search is bounded, so from one step further on
    it might not find that way again. At a dead end, every rung says which step to undo.
    """
    cards, target, rules = puzzle
    for keep in range(len(moves), -1, -1):
        tiles, _ = lay_out(cards, moves[:keep], rules)
        found = _rest_of(way, tiles, puzzle) or easiest_way_on(tiles, puzzle)
        if found and keep + len(list(steps_of(found[1]))) <= MOST_STEPS:
            break
    assert found is not None, "an impossible deal was dealt"
    used, term = found
    way = (*moves[:keep], *as_taps(used, len(cards) + keep, steps_of(term)))
    if keep < len(moves):
        astray = lay_out(cards, moves, rules)[1][keep]
        code = "target.hint.undo_bounded" if rules.advanced else "target.hint.undo"
        return Hint(rung, Message(code, target=target, step=str(astray)), keep=keep), way
    if rung == "check":
        return Hint(rung, Message("target.hint.on_track", target=target)), way
    if rung == "tip":
        return Hint(rung, tip(term, target, rules)), way
    step = next(steps_of(term))
    text = Message("target.hint.step", step=show_step(step.operation, *numbers_of(step)))
    return Hint(rung, text, step=way[keep]), way


def _rest_of(way: Sequence[Tap], tiles: Mapping[int, Term], puzzle: Puzzle) -> WayOn | None:
    """What is left of a way, if the tiles stand anywhere on it, however they got there."""
    cards, _, rules = puzzle

    def worth(term: Term) -> tuple[Number, int]:
        return value_of(term), len(cards_of(term)) if rules.allows_spares else 0

    def in_order(some: Mapping[int, Term]) -> list[int]:
        return sorted(some, key=lambda tile: worth(some[tile]))

    for done in reversed(range(len(way))):
        planned, _ = lay_out(cards, way[:done], rules)
        if sorted(map(worth, planned.values())) == sorted(map(worth, tiles.values())):
            numbers = {tile: value_of(term) for tile, term in planned.items()}
            spare, steps = follow(numbers, len(cards) + done, way[done:], rules)
            alike = zip(in_order(tiles), in_order(planned), strict=True)
            return {tile: numbers[twin] for tile, twin in alike if twin not in spare}, steps[-1]
    return None


def easiest_way_on(tiles: Mapping[int, Term], puzzle: Puzzle) -> WayOn | None:
    choices = [
        {tile: value_of(tiles[tile]) for tile in chosen}
        for size in range(1, len(tiles) + 1)
        for chosen in combinations(tiles, size)
        if sum(len(cards_of(tiles[tile])) for tile in chosen) >= puzzle.fewest
    ]
    for search in searches([value_of(term) for term in tiles.values()], puzzle.target, puzzle.rules):
        routes, goal = Routes(search), search.system.pack(puzzle.target)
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
