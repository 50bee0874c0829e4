"""What is on the table. The only secret is where each seat is putting a digit that all of them share."""

from functools import lru_cache

from msgspec import Struct

from deckdice.games.core.game import GameView
from deckdice.games.core.rounds import RECENT_EVENTS, running_totals
from deckdice.games.nasty.board import Board
from deckdice.games.nasty.moves import NastyEvent
from deckdice.games.nasty.options import NastyOptions
from deckdice.games.nasty.rules import NastyState, Phase, ranked, score
from deckdice.wording.number_words import in_words
from deckdice.wording.numerals import Numeral, decimal, worth


class BoardNumber(Struct, frozen=True):
    """What a full board reads."""

    number: str
    expanded: tuple[str, ...]  # what each digit is worth, zeros left out: "10", "2", "0.04"
    words: str


class NastyView(GameView, frozen=True, tag="nasty"):
    options: NastyOptions
    phase: Phase
    boards: tuple[Board, ...]
    roller: int
    actor: int
    digit: int | None
    numbers: tuple[BoardNumber, ...] | None  # once the round is over, and the sums on it are done
    events: tuple[NastyEvent, ...]
    event_count: int  # in this round, so that a client can tell which events are new
    winners: tuple[int, ...]  # of the round, once every board is full
    chosen: int | None  # the seat's own square for the same roll, while others are still choosing
    target: str | None = None  # this round's
    distances: tuple[str, ...] | None = None  # from the target, by seat, when `numbers` are given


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
    target: int | None = None  # likewise


def totals(state: NastyState) -> tuple[int, ...]:
    return running_totals(state.history, len(state.seating.seats))


def round_winners(state: NastyState) -> tuple[int, ...]:
    """Nobody, for a pair who play for an average: they are always equally far from their own."""
    if state.options.goal == "average" and len(state.boards) < 3:
        return ()
    places = ranked(state.options, [score(board, state.target) for board in state.boards])
    return tuple([seat for seat, place in enumerate(places) if place == 1])


def view(state: NastyState, seat: int | None) -> NastyView:
    decimals = state.options.decimals
    scored, aimed = len(state.history) == state.round, state.target is not None
    return NastyView(
        options=state.options,
        round=state.round,
        rounds=state.options.rounds,
        phase=state.phase,
        boards=state.boards,
        roller=state.roller,
        actor=state.actor,
        digit=state.digit,
        numbers=tuple([board_number(board.value, decimals) for board in state.boards]) if scored else None,
        totals=tuple([decimal(total, decimals) for total in totals(state)]),
        events=state.log[-RECENT_EVENTS:],
        event_count=len(state.log),
        winners=round_winners(state) if state.phase in ("results", "over") else (),
        chosen=state.chosen[seat] if state.chosen and seat is not None else None,
        target=None if state.target is None else decimal(state.target, decimals),
        distances=tuple([decimal(each, decimals) for each in state.history[-1]])
        if scored and aimed
        else None,
    )


@lru_cache(maxsize=1024)
def board_number(units: int, decimals: int) -> BoardNumber:
    number = Numeral.of_units(units, decimals)
    expanded = tuple(str(worth(digit, place)) for place, digit in number.digits.items() if digit)
    return BoardNumber(str(number), expanded or ("0",), in_words(number))


def recall(state: NastyState, seat: int) -> NastyRecall:
    return NastyRecall(
        state.options,
        seat,
        state.round,
        state.phase,
        state.boards,
        state.roller,
        state.digit,
        totals(state),
        state.target,
    )
