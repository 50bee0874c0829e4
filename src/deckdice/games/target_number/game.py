"""Target Number behind the common interface."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from deckdice.games.core.extras import Applied, HasPuzzles, SeatsWholeClass
from deckdice.games.core.game import Computer, Game, Preset, Scores, Seating
from deckdice.games.core.rounds import CarryOn
from deckdice.games.core.teaching import CanBeTaught
from deckdice.games.target_number import course, own_methods, rules, view
from deckdice.games.target_number.computer import CLAIM_SECONDS, attempt, choose
from deckdice.games.target_number.moves import Answer, AskHint, TargetMove
from deckdice.games.target_number.options import TargetOptions, in_force
from deckdice.games.target_number.sheet import SHEET
from deckdice.games.target_number.state import TargetState, TargetWork
from deckdice.games.target_number.teaching import TargetTeaching
from deckdice.games.target_number.view import TargetRecall, TargetView
from deckdice.wording.messages import Message


class TargetNumber(
    Game[TargetOptions, TargetState, TargetMove],
    HasPuzzles[TargetOptions, TargetState, TargetMove, TargetWork],
    SeatsWholeClass[TargetState],
    CanBeTaught,
):
    name = "target-number"
    most_seats = 250
    options_type = TargetOptions
    state_type = TargetState
    move_type = TargetMove
    view_type = TargetView
    work_type = TargetWork
    sheets = (SHEET,)
    presets = (
        Preset(
            5,
            6,
            {
                "deck": "first",
                "numbers": "whole",
                "operations": "+-",
                "difficulty": "adaptive",
                "winning": "together",
            },
        ),
        Preset(6, 7, {"junior": True, "numbers": "whole", "operations": "+-", "difficulty": "easy"}),
        Preset(8, 9, {"numbers": "whole", "difficulty": "adaptive"}),
        Preset(9, 10, {"deck": "make_24", "numbers": "whole", "difficulty": "adaptive"}),
        Preset(10, 11, {}),
        Preset(11, None, {"deck": "big_numbers", "numbers": "whole", "difficulty": "adaptive"}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"winning": "together", "results": "asked"}
    teaching = TargetTeaching()
    carries_totals = True

    def read_options(self, given: Mapping[str, Any]) -> TargetOptions:
        return in_force(super().read_options(given))

    def again(self, options: TargetOptions) -> TargetOptions:
        return replace(options, deal=None, daily=None)

    def fewest_rivals(self, options: TargetOptions) -> int:
        return 1

    def start(self, options: TargetOptions, seating: Seating, chance: Random) -> TargetState:
        return course.start(options, seating, chance)

    def waiting_on(self, state: TargetState) -> tuple[int, ...]:
        return course.waiting_on(state)

    def decision(self, state: TargetState) -> str:
        return f"{state.round}.{state.phase}"

    def choices(self, state: TargetState, seat: int) -> list[TargetMove]:
        return rules.choices(state, seat)

    def apply(self, state: TargetState, seat: int, move: TargetMove, chance: Random) -> TargetState:
        return rules.apply(state, seat, move, chance, None).state

    def apply_with_work(
        self, state: TargetState, seat: int, move: TargetMove, chance: Random, work: TargetWork | None
    ) -> Applied[TargetState, TargetWork]:
        return rules.apply(state, seat, move, chance, work)

    def searches(self, state: TargetState, seat: int, move: TargetMove) -> bool:
        if isinstance(move, CarryOn):
            return state.reading == (seat,) or state.seating.shared_screen  # the last to do so deals
        return isinstance(move, AskHint | Answer)

    def view(self, state: TargetState, seat: int | None) -> TargetView:
        return view.view(state, seat, None)

    def view_with_work(self, state: TargetState, seat: int | None, work: TargetWork | None) -> TargetView:
        return view.view(state, seat, work)

    def holder(self, state: TargetState) -> int | None:
        if state.claimant is not None:
            return state.claimant
        people = state.seating.people
        if state.phase == "thinking":
            return next(filter(state.is_thinking, people), None)
        return next((seat for seat in (*state.winners, *people) if seat in people), None)

    def scores(self, state: TargetState) -> Scores:
        return Scores(view.totals(state), state.round - (state.phase == "thinking"), state.rounds)

    def recall(self, state: TargetState, seat: int) -> TargetRecall:
        return view.recall(state, seat)

    def choose(self, recall: TargetRecall, computer: Computer, chance: Random) -> TargetMove:
        return choose(recall, computer)

    def pause(self, state: TargetState, seat: int, computer: Computer, quick: bool, chance: Random) -> float:
        """While thinking, this counts from the deal, or from when the seat met a claim."""
        if state.phase != "thinking" or computer.stand_in:
            return 0.5 if quick else 1.5
        if seat in state.queued:
            return CLAIM_SECONDS
        return attempt(state.deal.rating, state.deal.luck, seat, computer.level, state.options.deck)[0]

    def thinking(self, state: TargetState) -> bool:
        return state.phase == "thinking"

    def puzzle(self, state: TargetState) -> Message:
        return own_methods.named(state.puzzle)

    def time_limit(self, state: TargetState) -> float | None:
        return course.time_limit(state)

    def stop_thinking(self, state: TargetState) -> TargetState:
        return course.stop_thinking(state)

    def add_seat(self, state: TargetState) -> TargetState:
        return course.add_seat(state)
