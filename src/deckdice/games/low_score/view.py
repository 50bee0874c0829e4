"""What one seat sees, and what it has seen."""

from typing import Literal

from msgspec import Struct

from deckdice.games.core.game import GameView, Level
from deckdice.games.core.rounds import RECENT_EVENTS, running_totals
from deckdice.games.low_score.cards import (
    FACES,
    HAND,
    SCORE_UNIT,
    VALUES,
    face,
    hand_value,
    written,
    written_score,
)
from deckdice.games.low_score.choices import may_call, must_draw
from deckdice.games.low_score.moves import LowScoreEvent
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.low_score.state import LowScoreState, PastCall, Phase, Source
from deckdice.wording.forms import CardFace

FACE_DOWN = (None,) * HAND
FACE_VALUES = {
    pack: {rank: written(value, pack) for rank, value in faces.items()} for pack, faces in FACES.items()
}
FACES_BY_SUIT = {card: shown for card in VALUES["equivalents"] if (shown := face(card, "equivalents"))}


class HeldCard(Struct, frozen=True):
    source: Source
    card: str | None


class Showdown(Struct, frozen=True):
    """The round's sums, by seat."""

    hands: tuple[str, ...]
    scores: tuple[str, ...]
    call: Literal["won", "lost"] | None
    winners: tuple[int, ...]  # who scored least


class LowScoreView(GameView, frozen=True, tag="low-score"):
    options: LowScoreOptions
    face_values: dict[str, str]
    phase: Phase
    hands: tuple[tuple[str | None, ...], ...]  # null is a card face down
    player: int
    draw_pile: int
    discard: str | None
    held: HeldCard | None
    must_draw: bool
    curtain_lifted: int | None
    caller: int | None
    showdown: Showdown | None
    events: tuple[LowScoreEvent, ...]
    event_count: int  # in this round, so that a client can tell which events are new
    stopped: bool = False  # until a shared screen says who called
    faces: dict[str, CardFace] | None = None  # by card, where the suit decides how its worth is shown


class LowScoreRecall(Struct, frozen=True):
    """All that a computer player may use: the view, and what a perfect memory would add to it."""

    seat: int
    view: LowScoreView
    first_look: tuple[str | None, ...]
    drawn: tuple[str, ...]
    log: tuple[LowScoreEvent, ...]
    may_call: bool
    totals: tuple[int, ...]  # counted as cards' values are
    behind_curtain: bool = False  # for a stand-in on a shared screen
    past_calls: tuple[PastCall, ...] = ()
    levels: tuple[Level | None, ...] = ()  # as every screen shows them


def totals(state: LowScoreState) -> tuple[int, ...]:
    return running_totals(state.history, len(state.seating.seats))


def view(state: LowScoreState, seat: int | None) -> LowScoreView:
    shown = state.phase in ("results", "over")
    private = None if seat is None or state.behind_curtain(seat) else seat
    return LowScoreView(
        options=state.options,
        face_values=FACE_VALUES[state.options.cards],
        round=state.round,
        rounds=state.options.rounds,
        phase=state.phase,
        hands=tuple(hand.cards for hand in state.hands) if shown else _hands_in_play(state, private),
        player=state.player,
        draw_pile=len(state.draw_pile),
        discard=state.discards[-1] if state.discards else None,
        held=_held(state, private),
        must_draw=must_draw(state),
        curtain_lifted=state.curtain_lifted,
        caller=_caller(state, seat, shown),
        showdown=_showdown(state) if len(state.history) == state.round else None,
        totals=tuple([written_score(total, state.options.cards) for total in totals(state)]),
        events=state.log[-RECENT_EVENTS:],
        event_count=len(state.log),
        stopped=state.stopped_by is not None,
        faces=FACES_BY_SUIT if state.options.cards == "equivalents" else None,
    )


def recall(state: LowScoreState, seat: int) -> LowScoreRecall:
    hand = state.hands[seat]
    return LowScoreRecall(
        seat=seat,
        view=view(state, seat),
        first_look=hand.first_look,
        drawn=hand.drawn,
        log=state.log,
        may_call=may_call(state, seat),
        totals=tuple([total * SCORE_UNIT[state.options.cards] for total in totals(state)]),
        behind_curtain=state.behind_curtain(seat),
        past_calls=state.past_calls,
        levels=tuple(each.level for each in state.seating.seats),
    )


def _hands_in_play(state: LowScoreState, private: int | None) -> tuple[tuple[str | None, ...], ...]:
    hands: list[tuple[str | None, ...]] = [FACE_DOWN] * len(state.hands)
    if private is not None:
        own = state.hands[private]
        hands[private] = tuple(own.cards[at] if at in own.looking else None for at in range(HAND))
    return tuple(hands)


def _held(state: LowScoreState, private: int | None) -> HeldCard | None:
    if state.held is None:
        return None
    visible = state.held.source == "discard" or private == state.player
    return HeldCard(state.held.source, state.held.card if visible else None)


def _caller(state: LowScoreState, seat: int | None, shown: bool) -> int | None:
    if shown:
        return state.callers[0] if state.callers else None
    if seat is not None and state.seating.shared_screen:
        # A call made on a shared screen was made in front of everyone there.
        return next((caller for caller in state.callers if caller in state.seating.people), None)
    return seat if seat in state.callers else None


def _showdown(state: LowScoreState) -> Showdown:
    scores, pack = state.history[-1], state.options.cards
    return Showdown(
        hands=tuple(written(hand_value(hand.cards, pack), pack) for hand in state.hands),
        scores=tuple(written_score(score, pack) for score in scores),
        call=None if not state.callers else "lost" if scores[state.callers[0]] else "won",
        winners=tuple(seat for seat, score in enumerate(scores) if score == min(scores)),
    )
