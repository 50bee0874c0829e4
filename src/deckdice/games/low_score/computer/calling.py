"""Whether to call: the expected score of calling now, against that of going round once more."""

from bisect import bisect_right
from functools import cache, cached_property
from itertools import accumulate
from math import exp, log, log2, prod
from typing import NamedTuple

from deckdice.games.low_score.cards import WHOLE
from deckdice.games.low_score.computer.beliefs import Beliefs, Odds, mean, scaled, total
from deckdice.games.low_score.computer.knowledge import Cards
from deckdice.games.low_score.rules import PENALTY


class Rivals(NamedTuple):
    """A circuit of their play, as the expert imagines it. The figures were tuned in play."""

    first_turn: float  # a hand falls to this share of itself
    later_turns: float
    keenness: float  # the share of their chances to call that they take


SHARP = Rivals(0.7, 0.83, 0.82)
NOVICES = Rivals(0.89, 0.89, 0.05)
VAGUENESS = 0.2  # of a typical hand: rivals do not know all their cards
LOW_HAND = 10 * WHOLE  # with which even a timid rival might call
SILENCE = 0.2  # how far a rival's not calling is trusted as a sign


class Below:
    """Running sums of weights, to ask how much weight lies at or below a value."""

    def __init__(self, weights: dict[float, float] | Odds) -> None:
        in_order = sorted(weights.items())
        self._values = [value for value, _ in in_order]
        self._sums = [0.0, *accumulate(weight for _, weight in in_order)]
        self.everything = self._sums[-1]

    def __call__(self, value: float) -> float:
        return self._sums[bisect_right(self._values, value)]

    def above(self, value: float) -> float:
        return self.everything - self(value)


class Showdown:
    """Costs here are a player's own score less the average of the rivals' scores."""

    def __init__(self, beliefs: Beliefs, rivals: Rivals) -> None:
        self.beliefs = beliefs
        # A lone rival is as likely as not to call with this many times a typical hand.
        self._even_odds = 1 + VAGUENESS * log(rivals.keenness / (1 - rivals.keenness))
        self.rivals = len(beliefs.rival_cards)
        fresh = beliefs.yet_to_play / self.rivals
        self._shrink = fresh * rivals.first_turn + (1 - fresh) * rivals.later_turns
        hands = [self._given_no_call(total(cards)) for cards in beliefs.rival_cards]
        self.average_rival = sum(map(mean, hands)) / self.rivals
        self.lowest = _lowest(hands)
        self._beaten = Below(self.lowest)

    def win_chance(self, hand: Cards) -> float:
        """The chance that this hand is strictly the lowest."""
        return 1 - sum(chance * self._beaten(own) for own, chance in self.beliefs.own_total(hand).items())

    def cost_of_calling(self, hand: Cards) -> float:
        totals = self.beliefs.own_total(hand).items()
        return (
            sum(chance * self._beaten(own) * (own + PENALTY) for own, chance in totals) - self.average_rival
        )

    def cost_of_showing(self, hand: Cards) -> float:
        """When the draw pile has run out, and every hand counts as it is."""
        return self.beliefs.expected(hand) - self.average_rival

    def cost_of_waiting(self, hand: Cards) -> float:
        """The rivals improve, and the lowest may call. If not, there is another draw and another choice."""
        calling, quiet = self.next_circuit
        return (
            self._if_a_rival_calls(hand, calling)
            + self._if_nobody_calls(hand, Below(quiet))
            - self.average_rival * self._shrink
        )

    @cached_property
    def next_circuit(self) -> tuple[dict[float, float], dict[float, float]]:
        """The odds of the lowest rival hand a circuit from now, split into those that call and the rest."""
        calling, quiet = {}, {}
        for value, chance in self.lowest.items():
            improved = value * self._shrink
            eagerness = self._eagerness(improved)
            calling[improved], quiet[improved] = chance * eagerness, chance * (1 - eagerness)
        return calling, quiet

    def _eagerness(self, hand: float) -> float:
        typical = max(WHOLE, self.average_rival * self._shrink)
        return _logistic((self._even_odds / self.rivals - hand / typical) / VAGUENESS)

    def _given_no_call(self, hand: Odds) -> Odds:
        """A rival with a very low hand would probably have called already."""
        low = LOW_HAND - WHOLE * log2(self.rivals)
        return scaled(
            {value: p * (1 - SILENCE * _logistic((low - value) / WHOLE)) for value, p in hand.items()}
        )

    def _if_a_rival_calls(self, hand: Cards, calling: dict[float, float]) -> float:
        calls = Below(calling)
        points_wiped = Below({value: value * chance for value, chance in calling.items()})
        cost = 0.0
        for own, chance in self.beliefs.own_total(hand).items():
            lower = own - self.beliefs.step
            fails = calls.above(lower)
            cost += chance * (calls.everything * own + (points_wiped(lower) - fails * PENALTY) / self.rivals)
        return cost

    def _if_nobody_calls(self, hand: Cards, quiet: Below) -> float:
        beliefs = self.beliefs

        @cache
        def cost(later: Cards) -> float:
            totals = beliefs.own_total(later).items()
            calling = sum(chance * quiet(own) * (own + PENALTY) for own, chance in totals)
            return min(calling, quiet.everything * beliefs.expected(later))

        return sum(chance * min(cost(hand), cost(later)) for later, chance in beliefs.after_a_draw(hand))


def _logistic(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def _lowest(hands: list[Odds]) -> Odds:
    at_most = [Below(hand) for hand in hands]
    lowest, all_higher = {}, 1.0
    for value in sorted({value for hand in hands for value in hand}):
        before, all_higher = all_higher, prod(1 - chance(value) for chance in at_most)
        lowest[value] = before - all_higher
    return lowest
