"""What the hidden cards probably are, from counting the cards seen and watching what rivals do."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from deckdice.games.low_score.cards import HAND, SCORE_UNIT, WHOLE
from deckdice.games.low_score.computer.knowledge import Cards, Knowledge, Turn, swapped

Odds = dict[int, float]  # the chance of each value

SLIP = 0.15  # how likely a move that makes a hand worse is, beside a sound one: rivals forget
BLIND_SWAP = 4.5 * WHOLE  # the card that half of all players would put in place of an unknown one


def mean(odds: Odds) -> float:
    return sum(value * chance for value, chance in odds.items())


def total(cards: Iterable[Odds]) -> Odds:
    sums: Odds = {0: 1.0}
    for card in cards:
        longer: Odds = defaultdict(float)
        for so_far, chance in sums.items():
            for value, its_chance in card.items():
                longer[so_far + value] += chance * its_chance
        sums = longer
    return sums


class Beliefs:
    def __init__(self, knowledge: Knowledge) -> None:
        self.step = SCORE_UNIT[knowledge.pack]  # two hands that differ do so by at least this
        # With the last card drawn, there may be none left unseen, and then any odds will do.
        unseen = scaled({value: count for value, count in knowledge.unseen.items() if count > 0} or {0: 1})
        self.yet_to_play = sum(not knowledge.turns[seat] for seat in knowledge.rivals)
        self.rival_cards = [_read_hand(knowledge.turns[seat], unseen) for seat in knowledge.rivals]
        # Rivals hold on to low cards, which leaves fewer of them to be drawn.
        left = {value: float(knowledge.unseen[value]) for value in unseen}
        for seat, cards in zip(knowledge.rivals, self.rival_cards, strict=True):
            for known, card in zip(knowledge.hands[seat], cards, strict=True):
                for value, chance in card.items() if known is None else ():
                    left[value] -= chance
        self.blind = scaled({value: max(count, 0.05) for value, count in left.items()})
        self.blind_mean = mean(self.blind)  # of a card drawn, or of one's own that was never seen

    def expected(self, hand: Cards) -> float:
        return sum(self.blind_mean if card is None else card for card in hand)

    def own_total(self, hand: Cards) -> Odds:
        return total(self.blind if card is None else {card: 1.0} for card in hand)

    def after_a_draw(self, hand: Cards) -> Iterator[tuple[Cards, float]]:
        """The hand with each card that could be drawn in place of its worst, and the chance of that card."""
        felt = [self.blind_mean if card is None else card for card in hand]
        worst = felt.index(max(felt))
        return ((swapped(hand, worst, drawn), chance) for drawn, chance in self.blind.items())


class _Reading:
    """One account of a rival's round: which cards they know, and so what their moves say of each."""

    def __init__(self, looked_at: tuple[int, ...], unseen: Odds) -> None:
        self.unseen = unseen
        self.known = set(looked_at)
        self.cards = [unseen] * HAND
        self.weight = 1.0

    def watch(self, turn: Turn) -> None:
        blind_swap = turn.position is not None and turn.position not in self.known

        def below_what_went(value: int) -> float:
            return _worth_a_blind_swap(value) if blind_swap else 1 if value <= turn.out else SLIP

        # Players get rid of the worst card that they know of, so whatever stays is probably lower.
        for position in range(HAND):
            if position == turn.position:
                # Against the plain odds, since a card that has now been seen is no longer among them.
                self.weight *= self.cards[position].get(turn.out, 1) / self.unseen.get(turn.out, 1)
            elif position in self.known:
                self.cards[position] = self._given(self.cards[position], below_what_went)
            elif not blind_swap:
                self.weight *= 1 + SLIP - _worth_a_blind_swap(turn.out)
        if turn.position is not None:
            came_in = self.unseen if turn.taken is None else {turn.taken: 1.0}
            self.cards[turn.position] = self._given(came_in, below_what_went)
            self.known.add(turn.position)

    def _given(self, card: Odds, likelihood: Callable[[int], float]) -> Odds:
        weighed = {value: chance * likelihood(value) for value, chance in card.items()}
        self.weight *= sum(weighed.values())
        return scaled(weighed)


def _read_hand(turns: list[Turn], unseen: Odds) -> list[Odds]:
    """Each card's odds, over the six pairs of cards that the rival may have looked at."""
    if not turns:
        return [unseen] * HAND
    readings = [_Reading(pair, unseen) for pair in combinations(range(HAND), 2)]
    for turn in turns:
        for reading in readings:
            reading.watch(turn)
        weights = sum(reading.weight for reading in readings)
        for reading in readings:
            reading.weight /= weights
    cards: list[Odds] = [defaultdict(float) for _ in range(HAND)]
    for reading in readings:
        for card, odds in zip(cards, reading.cards, strict=True):
            for value, chance in odds.items():
                card[value] += reading.weight * chance
    return cards


def _worth_a_blind_swap(value: int) -> float:
    return min(1, max(SLIP / 2, 0.5 + (BLIND_SWAP - value) / (4 * WHOLE)))


def scaled(weights: dict[int, float]) -> Odds:
    whole = sum(weights.values())
    return {value: weight / whole for value, weight in weights.items()}
