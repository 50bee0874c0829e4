"""Low Score behind the common interface."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from deckdice.games.core.extras import HasCoach, HasMovesOutOfTurn, HasSums
from deckdice.games.core.game import QUICK, Computer, Game, Preset, Ranking, Scores, Seating, places
from deckdice.games.core.teaching import CanBeTaught
from deckdice.games.low_score import choices, coach, rules, sums, view
from deckdice.games.low_score.cards import written_score
from deckdice.games.low_score.computer import choose
from deckdice.games.low_score.moves import Call, LowScoreMove, StopPlay
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.low_score.sheets.deck import DECK_SHEET
from deckdice.games.low_score.sheets.fractions import FRACTIONS_SHEET
from deckdice.games.low_score.sheets.rules import RULES_SHEET
from deckdice.games.low_score.state import LowScoreState
from deckdice.games.low_score.teaching import LowScoreTeaching
from deckdice.games.low_score.view import LowScoreRecall, LowScoreView
from deckdice.learning.questions import Sum
from deckdice.wording.messages import Message


class LowScore(
    Game[LowScoreOptions, LowScoreState, LowScoreMove],
    HasSums[LowScoreState],
    HasCoach[LowScoreState],
    HasMovesOutOfTurn[LowScoreState],
    CanBeTaught,
):
    name = "low-score"
    most_seats = 12
    out_of_turn = (Call, StopPlay)
    options_type = LowScoreOptions
    state_type = LowScoreState
    move_type = LowScoreMove
    view_type = LowScoreView
    sheets = (DECK_SHEET, RULES_SHEET, FRACTIONS_SHEET)
    presets = (
        Preset(6, 8, {"cards": "whole", "rounds": 3}),
        Preset(8, 10, {}),
        Preset(9, 10, {"cards": "quarters"}),
        Preset(9, 11, {"cards": "eighths"}),
        Preset(10, 11, {"cards": "decimals"}),
        Preset(10, 12, {"cards": "equivalents"}),
        Preset(11, 12, {"cards": "mixed"}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"sums": "all", "calls": "after_circuit"}
    teaching = LowScoreTeaching()

    def start(self, options: LowScoreOptions, seating: Seating, chance: Random) -> LowScoreState:
        return rules.deal(options, seating, (), chance)

    def waiting_on(self, state: LowScoreState) -> tuple[int, ...]:
        return choices.waiting_on(state)

    def decision(self, state: LowScoreState) -> str:
        return f"{state.round}.{state.turns if state.phase == 'play' else state.phase}"

    def round_name(self, state: LowScoreState) -> str:
        return str(state.round)

    def choices(self, state: LowScoreState, seat: int) -> list[LowScoreMove]:
        return choices.choices(state, seat)

    def apply(self, state: LowScoreState, seat: int, move: LowScoreMove, chance: Random) -> LowScoreState:
        return rules.apply(state, seat, move, chance)

    def view(self, state: LowScoreState, seat: int | None) -> LowScoreView:
        return view.view(state, seat)

    def holder(self, state: LowScoreState) -> int | None:
        if not state.seating.shared_screen:
            return super().holder(state)
        if state.curtain_lifted is not None:
            return state.curtain_lifted
        # Whoever's it is, this view has no private card in it while the curtain is down.
        return state.seating.people[0]

    def scores(self, state: LowScoreState) -> Scores:
        return Scores(view.totals(state), len(state.history), state.options.rounds)

    def rank(self, options: LowScoreOptions, totals: Sequence[int]) -> Ranking:
        return Ranking(places(totals))

    def show(self, options: LowScoreOptions, total: int) -> str:
        return written_score(total, options.cards)

    def asks_sums(self, state: LowScoreState) -> bool:
        return state.options.sums != "off" and state.phase == "results"

    def sums(self, state: LowScoreState, seat: int) -> tuple[Sum, ...]:
        return sums.sums(state, seat)

    def unscored(self, state: LowScoreState) -> LowScoreState:
        return replace(state, history=state.history[:-1])

    def coach(self, state: LowScoreState, seat: int) -> Message | None:
        return coach.coach(state, seat)

    def recall(self, state: LowScoreState, seat: int) -> LowScoreRecall:
        return view.recall(state, seat)

    def choose(self, recall: LowScoreRecall, computer: Computer, chance: Random) -> LowScoreMove:
        return choose(recall, computer, chance)

    def pause(
        self, state: LowScoreState, seat: int, computer: Computer, quick: bool, chance: Random
    ) -> float:
        return (1.5 if state.phase == "play" else 0.5) * (QUICK if quick else 1)
