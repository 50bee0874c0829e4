"""What a seat knows if it forgets nothing, pieced together from what it has seen."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from deckdice.games.low_score.cards import HAND, VALUES, deck
from deckdice.games.low_score.moves import Discarded, Drew, LowScoreEvent, Swapped, Took, TurnedUp
from deckdice.games.low_score.options import Pack
from deckdice.games.low_score.view import LowScoreRecall

Cards = tuple[int | None, ...]  # a hand's values, with None for a card that is not known


class Turn(NamedTuple):
    """A finished turn, as the table saw it."""

    taken: int | None  # the discard that was picked up; None after a draw
    position: int | None  # None when the drawn card was thrown away
    out: int


class Knowledge:
    """Feed it a round's events in order, with `see`."""

    def __init__(
        self, pack: Pack, players: int, seat: int, first_look: Iterable[str | None], drawn: Iterable[str]
    ) -> None:
        self._values = VALUES[pack]
        self._drawn = iter(drawn)
        self.pack, self.seat = pack, seat
        self.hands: list[Cards] = [(None,) * HAND] * players
        self.hands[seat] = tuple(self._values[card] if card else None for card in first_look)
        self.turns: list[list[Turn]] = [[] for _ in range(players)]
        self.unseen = Counter(self._values[card] for card in deck(pack, players))
        self.draw_pile = self.unseen.total() - HAND * players - 1
        self.unseen.subtract(value for value in self.hand if value is not None)
        self.discard = 0  # the top one
        self.held: int | None = None
        self.held_is_discard = False

    @classmethod
    def of(cls, recall: LowScoreRecall) -> "Knowledge":
        view = recall.view
        seen = recall.first_look or view.hands[recall.seat]  # the two cards may still be face up
        knowledge = cls(view.options.cards, len(view.hands), recall.seat, seen, recall.drawn)
        for event in recall.log:
            knowledge.see(event)
        return knowledge

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def own_turns(self) -> list[Turn]:
        return self.turns[self.seat]

    @property
    def rivals(self) -> list[int]:
        """The other seats, the next to play first."""
        return [(self.seat + step) % len(self.hands) for step in range(1, len(self.hands))]

    def see(self, event: LowScoreEvent) -> None:
        match event:
            case TurnedUp(card):
                self._turn_up(card, seen_before=False)
            case Drew(seat):
                self.draw_pile -= 1
                if seat == self.seat:
                    self.held = self._values[next(self._drawn)]
                    self.unseen[self.held] -= 1
            case Took():
                self.held, self.held_is_discard = self.discard, True
            case Swapped(seat, position, card):
                self._turn_up(card, seen_before=self.hands[seat][position] is not None)
                self.hands[seat] = swapped(self.hands[seat], position, self.held)
                self._end_turn(seat, position)
            case Discarded(seat, card):
                self._turn_up(card, seen_before=seat == self.seat)
                self._end_turn(seat, None)

    def _turn_up(self, card: str, *, seen_before: bool) -> None:
        self.discard = self._values[card]
        if not seen_before:
            self.unseen[self.discard] -= 1

    def _end_turn(self, seat: int, position: int | None) -> None:
        self.turns[seat].append(Turn(self.held if self.held_is_discard else None, position, self.discard))
        self.held, self.held_is_discard = None, False


def swapped(hand: Cards, position: int | None, card: int | None) -> Cards:
    """A hand after a swap, or with no position, after the card is thrown away."""
    return hand if position is None else (*hand[:position], card, *hand[position + 1 :])
