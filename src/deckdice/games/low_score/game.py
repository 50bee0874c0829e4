"""Low Score behind the common interface."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from deckdice.games.game import Applied, Game, Mind, Preset, Ranking, Scores, Seating, places
from deckdice.games.low_score import coach, computer, rules, sums, view
from deckdice.games.low_score.cards import mixed_number
from deckdice.games.low_score.moves import Call, LowScoreMove
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.low_score.state import LowScoreState
from deckdice.games.low_score.view import LowScoreRecall, LowScoreView
from deckdice.games.sums import Sum
from deckdice.messages import Message


class LowScore(Game[LowScoreOptions, LowScoreState, LowScoreMove, LowScoreView, None, LowScoreRecall]):
    name = "low-score"
    most_seats = 12
    out_of_turn = (Call,)
    options_type = LowScoreOptions
    state_type = LowScoreState
    presets = (
        Preset(8, 9, {"cards": "whole", "rounds": 3}),
        Preset(9, 10, {}),
        Preset(11, 12, {"cards": "mixed"}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"sums": "all", "calls": "after_circuit"}

    def start(self, options: LowScoreOptions, seating: Seating, chance: Random) -> LowScoreState:
        return rules.deal(options, seating, (), chance)

    def waiting_on(self, state: LowScoreState) -> tuple[int, ...]:
        return rules.waiting_on(state)

    def decision(self, state: LowScoreState, move: LowScoreMove | None = None) -> str:
        if isinstance(move, Call):
            return str(state.round)
        return f"{state.round}.{state.turns if state.phase == 'play' else state.phase}"

    def choices(self, state: LowScoreState, seat: int, work: None = None) -> list[LowScoreMove]:
        return rules.choices(state, seat)

    def apply(
        self, state: LowScoreState, seat: int, move: LowScoreMove, chance: Random, work: None = None
    ) -> Applied[LowScoreState, None]:
        return Applied(rules.apply(state, seat, move, chance))

    def view(
        self, state: LowScoreState, seat: int | None, work: None = None, veiled: bool = False
    ) -> LowScoreView:
        return view.view(state, seat, veiled)

    def holder(self, state: LowScoreState) -> int | None:
        if state.curtain_lifted is not None:
            return state.curtain_lifted
        # Whoever's it is, this view has no private card in it while the curtain is down.
        return state.seating.people[0]

    def scores(self, state: LowScoreState, veiled: bool = False) -> Scores:
        done = len(state.history) - (veiled and state.phase == "results")
        return Scores(view.totals(state, veiled), done, state.options.rounds)

    def rank(self, options: LowScoreOptions, totals: Sequence[int]) -> Ranking:
        return Ranking(places(totals))

    def show(self, options: LowScoreOptions, total: int) -> str:
        return mixed_number(total)

    def asks_sums(self, state: LowScoreState) -> bool:
        return state.options.sums != "off" and state.phase == "results"

    def sums(self, state: LowScoreState, seat: int) -> tuple[Sum, ...]:
        return sums.sums(state, seat)

    def coach(self, state: LowScoreState, seat: int) -> Message | None:
        return coach.coach(state, seat)

    def recall(self, state: LowScoreState, seat: int) -> LowScoreRecall:
        return view.recall(state, seat)

    def choose(self, recall: LowScoreRecall, mind: Mind, chance: Random) -> LowScoreMove:
        return computer.choose(recall, mind, chance)

    def pause(self, state: LowScoreState, seat: int, mind: Mind, quick: bool, chance: Random) -> float:
        return (1.5 if state.phase == "play" else 0.5) * (0.35 if quick else 1)
