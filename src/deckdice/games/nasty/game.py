"""The Nasty Game behind the common interface."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from deckdice.games.game import Applied, Game, Mind, Preset, Ranking, Scores, Seating, places
from deckdice.games.nasty import coach, computer, rules, sums, view
from deckdice.games.nasty.board import decimal
from deckdice.games.nasty.moves import NastyMove
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.rules import NastyState
from deckdice.games.nasty.view import NastyRecall, NastyView
from deckdice.games.sums import Sum
from deckdice.messages import Message, say

# Deciding takes longest because the large die lingers first.
PAUSES = {"roll": 0.9, "decide": 2.0, "passed": 1.4}


class Nasty(Game[NastyOptions, NastyState, NastyMove, NastyView, None, NastyRecall]):
    name = "nasty"
    most_seats = 30
    has_secrets = False
    options_type = NastyOptions
    state_type = NastyState
    presets = (
        Preset(7, 8, {"squares": 3, "rounds": 3, "nastiness": "kind"}),
        Preset(8, 10, {}),
        Preset(10, 12, {"squares": 5, "decimals": 2}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"sums": True, "pass_limit": 2}

    def fewest_rivals(self, options: NastyOptions) -> int:
        # Two totals are always equally far from their average.
        return 3 if options.goal == "average" else 2

    def start(self, options: NastyOptions, seating: Seating, chance: Random) -> NastyState:
        return rules.open_round(options, seating, ())

    def waiting_on(self, state: NastyState) -> tuple[int, ...]:
        return rules.waiting_on(state)

    def decision(self, state: NastyState, move: NastyMove | None = None) -> str:
        # A roll and the choice that follows it are one turn.
        return f"{state.round}.{len(state.log) - (state.phase == 'decide')}"

    def choices(self, state: NastyState, seat: int, work: None = None) -> list[NastyMove]:
        return rules.choices(state, seat)

    def apply(
        self, state: NastyState, seat: int, move: NastyMove, chance: Random, work: None = None
    ) -> Applied[NastyState, None]:
        return Applied(rules.apply(state, seat, move, chance))

    def view(self, state: NastyState, seat: int | None, work: None = None, veiled: bool = False) -> NastyView:
        return view.view(state, veiled)

    def scores(self, state: NastyState, veiled: bool = False) -> Scores:
        done = len(state.history) - (veiled and state.phase == "results")
        return Scores(view.totals(state, veiled), done, state.options.rounds)

    def rank(self, options: NastyOptions, totals: Sequence[int]) -> Ranking:
        if options.goal == "largest":
            return Ranking(places([-total for total in totals]))
        if options.goal == "smallest":
            return Ranking(places(totals))
        count, grand_total = len(totals), sum(totals)
        tenths = Fraction(grand_total * 10, count)
        exact = "nasty.average" if tenths.denominator == 1 else "nasty.average_about"
        average = decimal(round(tenths), options.decimals + 1).removesuffix("0").removesuffix(".")
        return Ranking(
            places([abs(total * count - grand_total) for total in totals]), say(exact, average=average)
        )

    def show(self, options: NastyOptions, total: int) -> str:
        return decimal(total, options.decimals)

    def asks_sums(self, state: NastyState) -> bool:
        return state.options.sums and state.phase == "results"

    def sums(self, state: NastyState, seat: int) -> tuple[Sum, ...]:
        return sums.sums(state, seat)

    def coach(self, state: NastyState, seat: int) -> Message | None:
        return coach.coach(state, seat)

    def recall(self, state: NastyState, seat: int) -> NastyRecall:
        return view.recall(state, seat)

    def choose(self, recall: NastyRecall, mind: Mind, chance: Random) -> NastyMove:
        return computer.choose(recall, mind, chance)

    def pause(self, state: NastyState, seat: int, mind: Mind, quick: bool, chance: Random) -> float:
        return PAUSES.get(state.phase, 1.0) * (0.35 if quick else 1)
