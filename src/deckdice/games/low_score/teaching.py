"""Low Score on the wall, where everyone sees whatever the side to play sees."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.games.core.game import BadOptions, Seat, Seating, read_as
from deckdice.games.core.teaching import Dilemma, Odds, Option, Position, Reveal, Teaching, Way
from deckdice.games.low_score import chances, rules, view
from deckdice.games.low_score.cards import JOKER, VALUES
from deckdice.games.low_score.choices import choices
from deckdice.games.low_score.moves import Call, Discard, Draw, LowScoreMove, Swap, TurnedUp
from deckdice.games.low_score.options import LowScoreOptions
from deckdice.games.low_score.state import Hand, LowScoreState
from deckdice.games.low_score.view import LowScoreView
from deckdice.wording.messages import Message

Rank = (
    Annotated[str, Meta(min_length=1, max_length=5)] | None
)  # "A", "10" or "joker"; null for any card, unseen
Ranks = tuple[Rank, Rank, Rank, Rank]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    hands: tuple[Ranks, Ranks]  # the first is that of the side to play
    discard: Rank = None
    drawn: Rank = None


class LowScoreTeaching(Teaching[LowScoreOptions, LowScoreState]):
    shown_in_setup = 1

    def start(
        self, options: LowScoreOptions, way: Way, setup: Mapping[str, Any] | None, chance: Random
    ) -> LowScoreState:
        options = replace(options, sums="off", calls="any_time")
        state = rules.deal(options, Seating((Seat(), Seat())), (), chance)
        return state if setup is None else _set_up(state, read_as(setup, Setup))

    def view(self, position: Position, seat: int | None) -> LowScoreView:
        state: LowScoreState = position.state
        shown = view.view(state, seat)
        if not position.revealed or state.phase != "play":
            return shown
        hands = tuple(
            tuple(card if at in state.seen(owner) else None for at, card in enumerate(hand.cards))
            for owner, hand in enumerate(state.hands)
        )
        return replace(shown, hands=hands)

    def outcomes(self, state: LowScoreState) -> list[str]:
        if state.phase != "play" or state.held:
            return []
        left = set(map(_rank, state.draw_pile))
        return [rank for rank in dict.fromkeys(map(_rank, VALUES[state.options.cards])) if rank in left]

    def with_outcome(self, state: LowScoreState, outcome: str) -> LowScoreState:
        pile = list(state.draw_pile)
        pile.append(_take(pile, outcome))
        return rules.apply(replace(state, draw_pile=tuple(pile)), state.player, Draw(), Random(0))

    def reveals(self, state: LowScoreState) -> list[Reveal]:
        return [Reveal(Message("low.show_seen"), Message("low.seen_shown"))] if state.phase == "play" else []

    def dilemma(self, position: Position, live: bool, chance: Random) -> Dilemma | None:
        state: LowScoreState = position.state
        if state.phase != "play":
            return None
        state = replace(_without_secrets(state) if live else state, callers=(), stopped_by=None)
        # With a card in hand, a call would only put the choice off.
        moves = [move for move in choices(state, state.player) if not (state.held and move == Call())]
        options = tuple(Option(_label(move), move) for move in moves)
        return Dilemma(Position(state, revealed=1), state.player, options) if len(moves) > 1 else None

    def odds(self, dilemma: Dilemma, chance: Random) -> Odds:
        return chances.odds(dilemma, chance)


def _without_secrets(state: LowScoreState) -> LowScoreState:
    """Nobody has seen any of their hand, and a card just drawn goes back."""
    if state.held and state.held.source == "draw":
        state = replace(state, held=None, draw_pile=(*state.draw_pile, state.held.card))
    return replace(state, hands=tuple(Hand(hand.cards, ready=True) for hand in state.hands), log=())


def _set_up(dealt: LowScoreState, setup: Setup) -> LowScoreState:
    pile = [*dealt.draw_pile, *(card for hand in dealt.hands for card in hand.cards)]
    # The cards that are named come out first, so that none is used up as an unseen one.
    seen = [tuple(rank and _take(pile, rank) for rank in ranks) for ranks in setup.hands]
    discard, drawn = (rank and _take(pile, rank) for rank in (setup.discard, setup.drawn))
    hands = [Hand(tuple(card or pile.pop() for card in own), ready=True, first_look=own) for own in seen]
    top = discard or pile.pop()
    state = replace(
        dealt, phase="play", hands=tuple(hands), draw_pile=tuple(pile), discards=(top,), log=(TurnedUp(top),)
    )
    return rules.apply(replace(state, draw_pile=(*pile, drawn)), 0, Draw(), Random(0)) if drawn else state


def _rank(card: str) -> str:
    return card if card == JOKER else card[:-1]


def _take(pile: list[str], rank: str) -> str:
    ranks = list(map(_rank, pile))
    if rank not in ranks:
        raise BadOptions("low.setup.not_in_deck", rank=rank)
    return pile.pop(ranks.index(rank))


def _label(move: LowScoreMove) -> Message:
    match move:
        case Swap(position):
            return Message("low.option_swap", position=position + 1)
        case Draw():
            return Message("low.option_draw")
        case Discard():
            return Message("low.option_discard")
        case Call():
            return Message("low.option_call")
    return Message("low.option_take")
