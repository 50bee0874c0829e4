"""Target Number behind the common interface."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from deckdice.games.game import Applied, Game, Mind, Preset, Ranking, Scores, Seating, places
from deckdice.games.target_number import computer, rules, view
from deckdice.games.target_number.moves import TargetMove
from deckdice.games.target_number.options import TargetOptions
from deckdice.games.target_number.state import ROUNDS, TargetState, TargetWork
from deckdice.games.target_number.view import TargetRecall, TargetView


class TargetNumber(Game[TargetOptions, TargetState, TargetMove, TargetView, TargetWork, TargetRecall]):
    name = "target-number"
    most_seats = 250
    options_type = TargetOptions
    state_type = TargetState
    work_type = TargetWork
    presets = (
        Preset(6, 7, {"junior": True, "numbers": "whole", "operations": "+-", "difficulty": "easy"}),
        Preset(8, 9, {"numbers": "whole", "difficulty": "adaptive"}),
        Preset(10, None, {}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"winning": "together"}
    carries_totals = True
    whole_class = True
    slow = True

    def again(self, options: TargetOptions) -> TargetOptions:
        return replace(options, deal=None)

    def fewest_rivals(self, options: TargetOptions) -> int:
        return 1

    def start(self, options: TargetOptions, seating: Seating, chance: Random) -> TargetState:
        return rules.start(options, seating, chance)

    def waiting_on(self, state: TargetState) -> tuple[int, ...]:
        return rules.waiting_on(state)

    def decision(self, state: TargetState, move: TargetMove | None = None) -> str:
        return f"{state.round}.{state.phase}"

    def choices(self, state: TargetState, seat: int, work: TargetWork | None = None) -> list[TargetMove]:
        return rules.choices(state, seat)

    def apply(
        self, state: TargetState, seat: int, move: TargetMove, chance: Random, work: TargetWork | None = None
    ) -> Applied[TargetState, TargetWork]:
        return rules.apply(state, seat, move, chance, work)

    def view(
        self, state: TargetState, seat: int | None, work: TargetWork | None = None, veiled: bool = False
    ) -> TargetView:
        return view.view(state, seat, work)

    def holder(self, state: TargetState) -> int | None:
        if state.claimant is not None:
            return state.claimant
        people = state.seating.people
        if state.phase == "thinking":
            return next(filter(state.is_thinking, people), None)
        return next((seat for seat in (*state.winners, *people) if seat in people), None)

    def scores(self, state: TargetState, veiled: bool = False) -> Scores:
        return Scores(view.totals(state), state.round - (state.phase == "thinking"), ROUNDS)

    def rank(self, options: TargetOptions, totals: Sequence[int]) -> Ranking:
        return Ranking(places([-total for total in totals]))

    def show(self, options: TargetOptions, total: int) -> str:
        return str(total)

    def recall(self, state: TargetState, seat: int) -> TargetRecall:
        return view.recall(state, seat)

    def choose(self, recall: TargetRecall, mind: Mind, chance: Random) -> TargetMove:
        return computer.choose(recall, mind)

    def pause(self, state: TargetState, seat: int, mind: Mind, quick: bool, chance: Random) -> float:
        """While thinking, this counts from the deal, and is the same each time that it is asked."""
        if state.phase != "thinking" or mind.stand_in:
            return 0.5 if quick else 1.5
        return computer.attempt(state.deal.rating, state.deal.luck, seat, mind.level)[0]

    def thinking(self, state: TargetState) -> bool:
        return state.phase == "thinking"

    def time_limit(self, state: TargetState) -> float | None:
        minutes = state.options.minutes
        return 60 * minutes if minutes and state.phase == "thinking" else None

    def stop_thinking(self, state: TargetState) -> TargetState:
        return rules.stop_thinking(state)

    def add_seat(self, state: TargetState) -> TargetState:
        return rules.add_seat(state)
