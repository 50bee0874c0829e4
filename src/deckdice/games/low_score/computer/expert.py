"""A player who forgets nothing, counts the cards and works out the odds."""

from functools import cached_property

from deckdice.games.low_score.cards import HAND, WHOLE
from deckdice.games.low_score.computer.beliefs import Beliefs
from deckdice.games.low_score.computer.calling import SHARP, Rivals, Showdown
from deckdice.games.low_score.computer.knowledge import Cards, Knowledge, swapped
from deckdice.games.low_score.computer.last_round import LastRound

DOUBT = 0.75 * WHOLE  # the cost of an unknown card beyond its average: it puts off a call
NEXT_DRAW = 0.7  # how far to count on the gain from one more turn, which may never come
GIFT = 0.4  # how far to count the next player's gain from a low discard
USEFUL_DISCARD = 3.5 * WHOLE
SURE_CALL = 0.95  # to wait with odds like these is only to hope that a rival will blunder
CLEAR_EDGE = 0.02  # in the chance of winning the game, for it to overrule the expected score
# Once every hand is low, no call pays, and careful players would sit out the whole draw pile.
PATIENCE = 3  # turns
IMPATIENCE = (
    1.25 * WHOLE
)  # the expected loss that is worth bearing to end the round, for each turn after those


class Expert:
    def __init__(self, knowledge: Knowledge, final_lead: int | None = None, rivals: Rivals = SHARP) -> None:
        """`final_lead` is given in the last round against one rival."""
        self.final_lead, self._rivals = final_lead, rivals
        self.knowledge = knowledge
        self.hand = knowledge.hand
        self.beliefs = Beliefs(knowledge)
        self._next_draw: dict[float, float] = {}

    @cached_property
    def showdown(self) -> Showdown:
        return Showdown(self.beliefs, self._rivals)

    def takes_discard(self) -> bool:
        return self.cost_of_taking() < self.cost_of_drawing()

    def cost_of_taking(self) -> float:
        return min(self.cost(self.knowledge.discard, position) for position in range(HAND))

    def cost_of_drawing(self) -> float:
        return sum(
            chance * min(self.cost(drawn, position) for position in (None, *range(HAND)))
            for drawn, chance in self.beliefs.blind.items()
        )

    def position(self, held: int, *, ending: bool) -> int | None:
        if not ending and self.knowledge.draw_pile:
            return min(self.positions, key=lambda position: self.cost(held, position))
        cost = self.showdown.cost_of_calling if ending else self.beliefs.expected
        return min(self.positions, key=lambda position: cost(swapped(self.hand, position, held)))

    def calls(self, held: int | None) -> bool:
        shown = kept = self.hand
        if held is not None:
            shown = swapped(self.hand, self.position(held, ending=True), held)
            kept = swapped(self.hand, self.position(held, ending=False), held)
        overtime = max(0, len(self.knowledge.own_turns) - PATIENCE)
        if self.final_lead is not None and self.knowledge.draw_pile:
            game = LastRound(self.showdown, self.final_lead)
            edge = game.by_calling(shown) - game.by_waiting(kept)
            if edge > CLEAR_EDGE or (edge < -CLEAR_EDGE and overtime < PATIENCE):
                return edge > 0
        if self.showdown.win_chance(shown) >= SURE_CALL:
            return True
        return self.gain_from_calling(shown, kept) + overtime * IMPATIENCE > 0

    def gain_from_calling(self, shown: Cards, kept: Cards) -> float:
        showdown = self.showdown
        otherwise = showdown.cost_of_waiting if self.knowledge.draw_pile else showdown.cost_of_showing
        return otherwise(kept) - showdown.cost_of_calling(shown)

    @property
    def positions(self) -> tuple[int | None, ...]:
        """Where the held card can go. None is the discard pile."""
        return (*range(HAND),) if self.knowledge.held_is_discard else (None, *range(HAND))

    def cost(self, card: int, position: int | None) -> float:
        """The hand that a move leaves, allowing for what the turns after it will bring."""
        unknown = self.beliefs.blind_mean + DOUBT
        felt = [unknown if each is None else each for each in swapped(self.hand, position, card)]
        out = card if position is None else self.hand[position]
        gift = self._blind_gift if out is None else _gift(out)
        return sum(felt) - NEXT_DRAW * self._gain_on(max(felt)) + GIFT * gift / len(self.beliefs.rival_cards)

    @cached_property
    def _blind_gift(self) -> float:
        return sum(chance * _gift(value) for value, chance in self.beliefs.blind.items())

    def _gain_on(self, worst: float) -> float:
        if worst not in self._next_draw:
            blind = self.beliefs.blind.items()
            self._next_draw[worst] = sum(chance * max(0, worst - value) for value, chance in blind)
        return self._next_draw[worst]


def _gift(discard: int) -> float:
    return max(0, USEFUL_DISCARD - discard)
