"""Target Number on the wall: a solution given away a step at a time, and which step leads anywhere."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import permutations
from random import Random
from typing import Any, get_args

from msgspec.structs import replace

from deckdice.games.core.game import Seat, Seating, read_as
from deckdice.games.core.teaching import Dilemma, Odds, Option, Position, Reveal, Teaching, Way
from deckdice.games.target_number import course, hints, view
from deckdice.games.target_number.checking.checker import judge
from deckdice.games.target_number.maths.arithmetic import Fault, show_step
from deckdice.games.target_number.maths.terms import Step, numbers_of
from deckdice.games.target_number.moves import Merge, Operation, Tap
from deckdice.games.target_number.options import TargetDeal, TargetOptions, in_force
from deckdice.games.target_number.state import TargetState, TargetWork, work_on, work_on_show
from deckdice.games.target_number.tiles import Puzzle, lay_out
from deckdice.games.target_number.tips import tip
from deckdice.games.target_number.view import TargetView
from deckdice.wording.messages import Message

OPTIONS = 4


class TargetTeaching(Teaching[TargetOptions, TargetState]):
    def start(
        self, options: TargetOptions, way: Way, setup: Mapping[str, Any] | None, chance: Random
    ) -> TargetState:
        deal = None if setup is None else read_as(setup, TargetDeal)
        options = in_force(replace(options, deal=deal, daily=None, minutes=None, hints=True, winning="race"))
        teams = way == "teams"
        return course.start(options, Seating((Seat(),) * (1 + teams), shared_screen=teams), chance)

    def view(self, position: Position, seat: int | None) -> TargetView:
        return view.view(position.state, seat, position.work)

    def reveals(self, state: TargetState) -> list[Reveal]:
        way, puzzle = state.deal.ways[0], state.puzzle
        term = judge(way.expression, *puzzle).term
        assert isinstance(term, Step)
        steps = [Reveal(Message("target.reveal.step"), Message("target.number", number=s)) for s in way.steps]
        return [Reveal(Message("target.reveal.hint"), tip(term, puzzle.target, puzzle.rules)), *steps]

    def dilemma(self, position: Position, live: bool, chance: Random) -> Dilemma | None:
        state: TargetState = position.state
        if state.phase != "thinking":
            return None
        done = work_on_show(state, position.work).standing
        steps = dict(_next_steps(state.puzzle, done))
        tried = chance.sample(list(steps), len(steps))
        # Some of each, as far as there are any: a vote between four that all work teaches nothing.
        good = [label for label in tried if _leads_on(state.puzzle, (*done, steps[label]))]
        bad = [label for label in tried if label not in good]
        good = good[: max(OPTIONS // 2, OPTIONS - len(bad))]
        chosen = sorted([*good, *bad[: OPTIONS - len(good)]], key=tried.index)
        options = tuple(Option(Message("target.number", number=label), steps[label]) for label in chosen)
        work = TargetWork(work_on(state, None).deal, steps=done)
        asked = Position(replace(state, seating=Seating(state.seating.seats), winners=(), passed=()), work)
        return Dilemma(asked, state.claimant or 0, options) if len(options) > 1 else None

    def odds(self, dilemma: Dilemma, chance: Random) -> Odds:
        puzzle, done = dilemma.position.state.puzzle, dilemma.position.work.steps
        chances = tuple(float(_leads_on(puzzle, (*done, option.move))) for option in dilemma.options)
        # The search for powers and factorials is bounded, so there it may miss a way.
        return Odds(chances, not puzzle.rules.advanced, Message("target.chance", target=puzzle.target), True)


def _next_steps(puzzle: Puzzle, done: tuple[Tap, ...]) -> Iterator[tuple[str, Merge]]:
    """Each legal step as it is written, with a + b standing for b + a too."""
    tiles, _ = lay_out(puzzle.cards, done, puzzle.rules)
    for operation in get_args(Operation):
        for left, right in permutations(tiles, 2) if operation in puzzle.rules.operations else ():
            move = Merge(left, operation, right)
            with suppress(Fault):
                first, second = numbers_of(lay_out(puzzle.cards, (*done, move), puzzle.rules)[1][-1])
                if operation in "-/" or first >= (second or 0):
                    yield show_step(operation, first, second), move


def _leads_on(puzzle: Puzzle, steps: tuple[Tap, ...]) -> bool:
    tiles, _ = lay_out(puzzle.cards, steps, puzzle.rules)
    return any(map(puzzle.is_solved_by, tiles.values())) or hints.easiest_way_on(tiles, puzzle) is not None
