"""What one seat sees. Nothing here searches."""

from typing import Literal

from msgspec import Struct

from deckdice.games.core.game import GameView
from deckdice.games.target_number.asking import asked_for
from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.hints import next_rung
from deckdice.games.target_number.maths.terms import value_of
from deckdice.games.target_number.moves import Factorial, Merge, Rung
from deckdice.games.target_number.options import TargetDeal, TargetOptions
from deckdice.games.target_number.solving.bands import Band
from deckdice.games.target_number.state import (
    Hint,
    Phase,
    TargetState,
    TargetWork,
    Way,
    WinningAnswer,
    work_on_show,
)
from deckdice.games.target_number.tiles import lay_out
from deckdice.wording.messages import Message

WINS_BEFORE_INVITATION = 3

SeatStatus = Literal["thinking", "solved", "passed"]


class Tile(Struct, frozen=True):
    id: int
    value: str  # "7", "-4" or "4/9"
    card: str | None  # null for the result of a step


class Working(Struct, frozen=True):
    """The seat's own work on this deal."""

    tiles: tuple[Tile, ...]
    steps: tuple[str, ...]
    tapped: int  # how many of those come before the text; the rest are read from it
    text: str  # the last answer typed
    verdict: Message | None  # on the last answer or step
    answer: str | None  # the seat's right answer
    hint: Hint | None
    next_hint: Rung | None
    dead_end: bool  # one wrong tile is left, or a hint has said that there is no way on
    asked: str | None  # the step whose result is wanted: "7 × 8"
    asked_tap: Merge | Factorial | None  # the same, as the tiles that it takes
    found: int  # how many different ways
    ways: tuple[str, ...]  # those ways
    finding_more: bool  # the seat has solved the deal, and may go on working


class DealResult(Struct, frozen=True):
    winners: tuple[int, ...]
    answers: tuple[WinningAnswer, ...]  # the first few winners'
    solution: Way
    other_ways: tuple[Way, ...]
    timed_out: bool
    invitation: Message | None  # to a junior who keeps succeeding


class TargetView(GameView, frozen=True, tag="target-number"):
    options: TargetOptions
    phase: Phase
    cards: tuple[str, ...]  # rank and look: "AS" and "10H" have suits, "3P" has dots, and "75T" is a tile
    target: str
    deal: TargetDeal  # the same as numbers, ready to be the `deal` option of a shared link
    band: Band
    operations: tuple[Literal["+", "-", "*", "/", "^", "!"], ...]
    fewest_cards: int
    prize: int  # the cards that a right answer wins
    solved: int | None  # how many of this game's deals the seat has
    statuses: tuple[SeatStatus, ...]
    claiming: bool  # a seat must claim the deal before it answers
    claimant: int | None
    work: Working | None  # null for an onlooker
    result: DealResult | None


class TargetRecall(Struct, frozen=True):
    """All that a computer player may use. The stored solutions are not among it."""

    seat: int
    options: TargetOptions
    phase: Phase
    cards: tuple[int, ...]
    target: int
    rating: int
    luck: int
    held: bool  # by a claim that it has not yet waited for


def totals(state: TargetState) -> tuple[int, ...]:
    """Cards are counted when the round ends, so that one cut short counts for nobody."""
    early = set(state.winners) if state.phase == "thinking" else set()
    if state.options.daily:
        return tuple(0 if seat in early else ways for seat, ways in enumerate(state.wins))
    return tuple(
        seat.carried + state.prize * (wins - (number in early))
        for number, (seat, wins) in enumerate(zip(state.seating.seats, state.wins, strict=True))
    )


def view(state: TargetState, seat: int | None, work: TargetWork | None) -> TargetView:
    rules = state.options.rules
    statuses: list[SeatStatus] = ["thinking"] * len(state.wins)
    for winner in state.winners:
        statuses[winner] = "solved"
    for passer in state.passed:
        statuses[passer] = "passed"
    return TargetView(
        options=state.options,
        round=state.round,
        rounds=state.rounds,
        phase=state.phase,
        cards=state.deal.cards,
        target=state.deal.target,
        deal=TargetDeal(values(state.deal.cards), value(state.deal.target)),
        band=state.deal.band,
        operations=tuple(
            sign for sign in ("+", "-", "*", "/", "^", "!") if sign in rules.joins + "!" * rules.advanced
        ),
        fewest_cards=rules.fewest_cards(len(state.deal.cards)),
        prize=state.prize,
        solved=None if seat is None else state.wins[seat],
        statuses=tuple(statuses),
        totals=tuple(map(str, totals(state))),
        claiming=state.claiming,
        claimant=state.claimant,
        work=None if seat is None else _working(state, seat, work_on_show(state, work)),
        result=None if state.phase == "thinking" else _result(state, seat),
    )


def recall(state: TargetState, seat: int) -> TargetRecall:
    deal = state.deal
    held = state.options.winning == "race" and state.claimant not in (None, seat) and seat not in state.queued
    return TargetRecall(
        seat, state.options, state.phase, values(deal.cards), value(deal.target), deal.rating, deal.luck, held
    )


def _working(state: TargetState, seat: int, work: TargetWork) -> Working:
    tiles, steps = lay_out(values(state.deal.cards), work.standing, state.options.rules)
    thinking, more = state.is_thinking(seat), state.may_find_more(seat)
    told_so = work.hint is not None and work.hint.keep is not None
    return Working(
        tiles=tuple(
            Tile(tile, str(value_of(term)), state.deal.cards[tile] if tile < len(state.deal.cards) else None)
            for tile, term in tiles.items()
        ),
        steps=tuple(map(str, steps)),
        tapped=len(steps) if work.typed is None else work.typed.kept,
        text=work.text,
        verdict=work.verdict,
        answer=work.answer,
        hint=work.hint,
        next_hint=next_rung(work) if thinking and state.options.hints and not work.found else None,
        dead_end=(thinking or more) and (told_so or (len(tiles) == 1 and work.hint is None)),
        asked=asked_for(state.puzzle, work),
        asked_tap=work.asked,
        found=len(work.found),
        ways=work.ways,
        finding_more=more or (thinking and bool(work.found)),
    )


def _result(state: TargetState, seat: int | None) -> DealResult:
    solution, *others = state.deal.ways
    invited = (
        state.options.junior
        and not state.options.daily
        and seat is not None
        and seat in state.winners
        and state.wins[seat] >= WINS_BEFORE_INVITATION
    )
    return DealResult(
        winners=state.winners,
        answers=state.answers,
        solution=solution,
        other_ways=tuple(others),
        timed_out=state.timed_out,
        invitation=Message("target.invitation") if invited else None,
    )
