"""The Nasty Game behind the common interface."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from deckdice.games.core.extras import HasCoach, HasSums, SeatsWholeClass
from deckdice.games.core.game import QUICK, Computer, Game, Preset, Ranking, Scores, Seating
from deckdice.games.core.teaching import CanBeTaught
from deckdice.games.nasty import coach, latecomers, rules, sums, view
from deckdice.games.nasty.computer import choose
from deckdice.games.nasty.moves import NastyMove
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.rules import NastyState
from deckdice.games.nasty.sheet import SHEET
from deckdice.games.nasty.teaching import NastyTeaching
from deckdice.games.nasty.view import NastyRecall, NastyView
from deckdice.learning.questions import Sum
from deckdice.wording.messages import Message
from deckdice.wording.numerals import decimal

# Deciding takes longest because the large die lingers first.
PAUSES = {"roll": 0.9, "decide": 2.0, "passed": 1.4, "place": 1.4}


class Nasty(
    Game[NastyOptions, NastyState, NastyMove],
    HasSums[NastyState],
    HasCoach[NastyState],
    SeatsWholeClass[NastyState],
    CanBeTaught,
):
    name = "nasty"
    most_seats = 30
    options_type = NastyOptions
    state_type = NastyState
    move_type = NastyMove
    view_type = NastyView
    sheets = (SHEET,)
    presets = (
        Preset(5, 6, {"style": "nice", "die": "1-6", "squares": 2, "rounds": 3}),
        Preset(6, 7, {"style": "nice", "squares": 2, "rounds": 3, "goal": "target", "target": 50}),
        Preset(7, 8, {"squares": 3, "rounds": 3, "nastiness": "kind"}),
        Preset(8, 10, {}),
        Preset(9, 11, {"goal": "target"}),
        Preset(10, 12, {"squares": 5, "decimals": 2}),
        Preset(11, 12, {"decimals": 3, "goal": "target"}),
    )
    classroom_options: ClassVar[dict[str, Any]] = {"sums": True, "pass_limit": 2}
    whole_class_options: ClassVar[dict[str, Any]] = {"style": "same_roll"}
    teaching = NastyTeaching()

    def has_secrets(self, options: NastyOptions) -> bool:
        return options.style == "same_roll"

    def fewest_rivals(self, options: NastyOptions) -> int:
        # Two totals are always equally far from their average.
        return 3 if options.goal == "average" else 2

    def start(self, options: NastyOptions, seating: Seating, chance: Random) -> NastyState:
        return rules.start(options, seating, chance)

    def add_seat(self, state: NastyState) -> NastyState:
        return latecomers.add_seat(state)

    def waiting_on(self, state: NastyState) -> tuple[int, ...]:
        return rules.waiting_on(state)

    def decision(self, state: NastyState) -> str:
        # A roll and the choice that follows it are one turn.
        return f"{state.round}.{len(state.log) - (state.phase == 'decide')}"

    def choices(self, state: NastyState, seat: int) -> list[NastyMove]:
        return rules.choices(state, seat)

    def apply(self, state: NastyState, seat: int, move: NastyMove, chance: Random) -> NastyState:
        return rules.apply(state, seat, move, chance)

    def view(self, state: NastyState, seat: int | None) -> NastyView:
        return view.view(state, seat)

    def scores(self, state: NastyState) -> Scores:
        return Scores(view.totals(state), len(state.history), state.options.rounds)

    def rank(self, options: NastyOptions, totals: Sequence[int]) -> Ranking:
        if options.goal != "average":
            return Ranking(rules.ranked(options, totals))
        tenths = Fraction(sum(totals) * 10, len(totals))
        exact = "nasty.average" if tenths.denominator == 1 else "nasty.average_about"
        average = _average(round(tenths), options.decimals)
        return Ranking(rules.ranked(options, totals), Message(exact, average=average))

    def show(self, options: NastyOptions, total: int) -> str:
        return decimal(total, options.decimals)

    def asks_sums(self, state: NastyState) -> bool:
        return state.options.sums and state.phase == "results"

    def sums(self, state: NastyState, seat: int) -> tuple[Sum, ...]:
        return sums.sums(state, seat)

    def unscored(self, state: NastyState) -> NastyState:
        return replace(state, history=state.history[:-1])

    def coach(self, state: NastyState, seat: int) -> Message | None:
        return coach.coach(state, seat)

    def recall(self, state: NastyState, seat: int) -> NastyRecall:
        return view.recall(state, seat)

    def choose(self, recall: NastyRecall, computer: Computer, chance: Random) -> NastyMove:
        return choose(recall, computer, chance)

    def pause(self, state: NastyState, seat: int, computer: Computer, quick: bool, chance: Random) -> float:
        return PAUSES.get(state.phase, 1.0) * (QUICK if quick else 1)


def _average(tenths: int, decimals: int) -> str:
    """To one more decimal place than the boards have, if it needs it."""
    return decimal(tenths, decimals + 1) if tenths % 10 else decimal(tenths // 10, decimals)
