"""The last round against one rival, where points matter only for who they leave in front."""

from deckdice.games.low_score.computer.calling import Below, Showdown
from deckdice.games.low_score.computer.knowledge import Cards
from deckdice.games.low_score.rules import PENALTY

BY_THE_END = 0.75  # the share of a hand that is left, in a round that goes on


class LastRound:
    """Chances of winning the game outright, for a player whose total is `lead` lower than the rival's."""

    def __init__(self, showdown: Showdown, lead: int) -> None:
        self.beliefs = showdown.beliefs
        self.lead = lead
        self._now = Below(showdown.lowest)
        self._calling, self._quiet = map(Below, showdown.next_circuit)

    def by_calling(self, hand: Cards) -> float:
        return self._by_calling(hand, self._now)

    def by_waiting(self, hand: Cards) -> float:
        def best(later: Cards) -> float:
            return max(self._by_calling(later, self._quiet), self._by_playing_on(later))

        return self._if_rival_calls(hand) + sum(
            chance * max(best(hand), best(later)) for later, chance in self.beliefs.after_a_draw(hand)
        )

    def _by_calling(self, hand: Cards, rival: Below) -> float:
        wins = 0.0
        for own, chance in self.beliefs.own_total(hand).items():
            right = rival.above(max(own, -self.lead))
            wrong = max(0, rival(own) - rival(own + PENALTY - self.lead))
            wins += chance * (right + wrong)
        return wins

    def _if_rival_calls(self, hand: Cards) -> float:
        rival, wins = self._calling, 0.0
        for own, chance in self.beliefs.own_total(hand).items():
            lower = own - self.beliefs.step
            right = rival(lower) if own < self.lead else 0
            wrong = rival.above(max(lower, own - PENALTY - self.lead))
            wins += chance * (right + wrong)
        return wins

    def _by_playing_on(self, hand: Cards) -> float:
        """Both hands shrink, and in the end the lower one calls."""
        rival, wins = self._quiet, 0.0
        for own, chance in self.beliefs.own_total(hand).items():
            lower = rival.above(max(own, -self.lead / BY_THE_END))
            higher = rival(own) if own * BY_THE_END < self.lead else 0
            wins += chance * (lower + higher)
        return wins
