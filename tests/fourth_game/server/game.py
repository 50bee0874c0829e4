"""The whole game. A larger one would have a file each for its rules, its view and its computer."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.games.core.game import Computer, Game, GameView, IllegalMove, Scores, Seating
from deckdice.games.core.rounds import running_totals

from .sheet import SHEET

MOST = 7


class SevenOptions(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=5)] = 3


class RollDice(Struct, frozen=True, tag="roll", forbid_unknown_fields=True):
    dice: Literal[1, 2]


class SevenState(Struct, frozen=True):
    options: SevenOptions
    seating: Seating
    rolls: tuple[int, ...] = ()  # the seats take turns

    @property
    def finished_rounds(self) -> list[tuple[int, int]]:
        scores = [roll if roll <= MOST else 0 for roll in self.rolls]
        return list(zip(scores[::2], scores[1::2], strict=False))


class SevenView(GameView, frozen=True, tag="seven"):
    options: SevenOptions
    rolls: tuple[int, ...]


class Seven(Game[SevenOptions, SevenState, RollDice]):
    name = "seven"
    most_seats = 2
    options_type = SevenOptions
    state_type = SevenState
    move_type = RollDice
    view_type = SevenView
    sheets = (SHEET,)

    def has_secrets(self, options):
        return False

    def start(self, options: SevenOptions, seating: Seating, chance: Random) -> SevenState:
        return SevenState(options, seating)

    def waiting_on(self, state: SevenState) -> tuple[int, ...]:
        return () if len(state.finished_rounds) == state.options.rounds else (len(state.rolls) % 2,)

    def decision(self, state: SevenState) -> str:
        return str(len(state.rolls))

    def choices(self, state: SevenState, seat: int) -> list[RollDice]:
        return [RollDice(1), RollDice(2)] if seat in self.waiting_on(state) else []

    def apply(self, state: SevenState, seat: int, move: RollDice, chance: Random) -> SevenState:
        if move not in self.choices(state, seat):
            raise IllegalMove("move.not_your_turn")
        return replace(state, rolls=(*state.rolls, sum(chance.randint(1, 6) for _ in range(move.dice))))

    def scores(self, state: SevenState) -> Scores:
        rounds = state.finished_rounds
        return Scores(running_totals(rounds, 2), len(rounds), state.options.rounds)

    def view(self, state: SevenState, seat: int | None) -> SevenView:
        scores = self.scores(state)
        return SevenView(
            options=state.options,
            round=min(scores.rounds_done + 1, scores.rounds),
            rounds=scores.rounds,
            phase="play" if self.waiting_on(state) else "over",
            totals=tuple(map(str, scores.totals)),
            rolls=state.rolls,
        )

    def choose(self, recall: SevenView, computer: Computer, chance: Random) -> RollDice:
        return RollDice(2 if computer.level == "easy" else 1)
