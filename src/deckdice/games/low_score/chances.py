"""Each move's chance of winning the round, from playing it out with the unseen cards shuffled."""

from random import Random

from msgspec.structs import replace

from deckdice.games.core.teaching import Dilemma, Odds, estimate
from deckdice.games.low_score import rules
from deckdice.games.low_score.cards import HAND, VALUES, WHOLE
from deckdice.games.low_score.choices import may_call, must_draw
from deckdice.games.low_score.moves import Call, Discard, Draw, LowScoreMove, Swap, TakeDiscard
from deckdice.games.low_score.state import LowScoreState
from deckdice.wording.messages import Message

TRIALS = 600
LOOKED_AT = 2
UNSEEN = 5 * WHOLE  # what a player takes an unseen card to be worth
WORTH_TAKING = 3 * WHOLE
WORTH_CALLING = 8 * WHOLE


def odds(dilemma: Dilemma, chance: Random) -> Odds:
    state: LowScoreState = dilemma.position.state
    seen = [state.seen(seat) for seat in range(len(state.hands))]

    def wins(move: LowScoreMove, luck: Random) -> bool:
        scores = _played_out(_shuffled(state, seen, luck), move, [_at_least_two(own) for own in seen], luck)
        return scores[dilemma.seat] == min(scores)

    chances = estimate(dilemma.options, wins, TRIALS, chance)
    return Odds(chances, False, Message("front.chance.played_out", count=TRIALS))


def _at_least_two(seen: set[int]) -> set[int]:
    """At a live table the class has seen none of a hand, but its owner has."""
    return seen | set(sorted(set(range(HAND)) - seen)[: max(0, LOOKED_AT - len(seen))])


def _shuffled(state: LowScoreState, seen: list[set[int]], luck: Random) -> LowScoreState:
    hands = list(zip(state.hands, seen, strict=True))
    hidden = [card for hand, own in hands for at, card in enumerate(hand.cards) if at not in own]
    # Sorted first, so that where the cards really lie has no bearing on the result.
    pile = sorted([*state.draw_pile, *hidden])
    luck.shuffle(pile)
    dealt = tuple(
        replace(hand, cards=tuple(card if at in own else pile.pop() for at, card in enumerate(hand.cards)))
        for hand, own in hands
    )
    return replace(state, hands=dealt, draw_pile=tuple(pile), log=())


def _played_out(
    state: LowScoreState, move: LowScoreMove, seen: list[set[int]], luck: Random
) -> tuple[int, ...]:
    """The round's scores, if everyone goes on by the rules of thumb that careful children use."""
    values = VALUES[state.options.cards]

    def felt(seat: int) -> list[int]:
        return [values[c] if at in seen[seat] else UNSEEN for at, c in enumerate(state.hands[seat].cards)]

    while True:
        seat = state.player
        state = rules.apply(state, seat, move, luck)
        if isinstance(move, Swap):
            seen[seat].add(move.position)
        turn_over = state.phase == "play" and not state.held
        if turn_over and sum(felt(seat)) <= WORTH_CALLING and may_call(state, seat):
            state = rules.apply(state, seat, Call(), luck)
        if state.phase != "play":
            return state.history[-1]
        hand = felt(state.player)
        if state.held is None:
            top = values[state.discards[-1]]
            move = (
                TakeDiscard() if top <= WORTH_TAKING and top < max(hand) and not must_draw(state) else Draw()
            )
        elif state.held.source == "discard" or values[state.held.card] < max(hand):
            move = Swap(hand.index(max(hand)))
        else:
            move = Discard()
