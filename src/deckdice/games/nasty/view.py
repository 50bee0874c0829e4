"""What is on the table. Nasty has no secrets, so every seat sees the same."""

from msgspec import Struct

from deckdice.games.nasty.board import Board, decimal
from deckdice.games.nasty.moves import NastyEvent
from deckdice.games.nasty.number_words import expanded, in_words
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.rules import NastyState, Phase
from deckdice.games.results import RECENT_EVENTS, running_totals


class BoardNumber(Struct, frozen=True):
    """What a full board reads."""

    number: str
    expanded: tuple[str, ...]
    words: str


class NastyView(Struct, frozen=True, tag="nasty", tag_field="game"):
    options: NastyOptions
    round: int
    phase: Phase
    boards: tuple[Board, ...]
    roller: int
    actor: int
    digit: int | None
    numbers: tuple[BoardNumber, ...] | None  # once the round is over, and the sums on it are done
    totals: tuple[str, ...]
    events: tuple[NastyEvent, ...]
    event_count: int  # in this round, so that a client can tell which events are new


class NastyRecall(Struct, frozen=True):
    """All that a computer player may use."""

    options: NastyOptions
    seat: int
    round: int
    phase: Phase
    boards: tuple[Board, ...]
    roller: int
    digit: int | None
    totals: tuple[int, ...]  # in units of the last square


def totals(state: NastyState, veiled: bool = False) -> tuple[int, ...]:
    rounds = state.history[:-1] if veiled and state.phase == "results" else state.history
    return running_totals(rounds, len(state.boards))


def view(state: NastyState, veiled: bool) -> NastyView:
    decimals = state.options.decimals
    scored = state.phase == "over" or (state.phase == "results" and not veiled)
    return NastyView(
        options=state.options,
        round=state.round,
        phase=state.phase,
        boards=state.boards,
        roller=state.roller,
        actor=state.actor,
        digit=state.digit,
        numbers=tuple([_number(score, decimals) for score in state.history[-1]]) if scored else None,
        totals=tuple([decimal(total, decimals) for total in totals(state, veiled)]),
        events=state.log[-RECENT_EVENTS:],
        event_count=len(state.log),
    )


def _number(units: int, decimals: int) -> BoardNumber:
    return BoardNumber(decimal(units, decimals), expanded(units, decimals), in_words(units, decimals))


def recall(state: NastyState, seat: int) -> NastyRecall:
    return NastyRecall(
        state.options, seat, state.round, state.phase, state.boards, state.roller, state.digit, totals(state)
    )
