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
KEPT = 2 * WHOLE  # and a card that a rival drew and chose to keep
MARGIN = 3 * WHOLE // 2  # the lead needed to call, for each card that is only guessed at


def odds(dilemma: Dilemma, chance: Random) -> Odds:
    state: LowScoreState = dilemma.position.state
    seen = [state.seen(seat) for seat in range(len(state.hands))]

    def wins(move: LowScoreMove, luck: Random) -> bool:
        scores = _played_out(_shuffled(state, seen, luck), move, seen, luck)
        return scores[dilemma.seat] == min(scores)

    chances = estimate(dilemma.options, wins, TRIALS, chance)
    return Odds(chances, False, Message("low.chance", count=TRIALS))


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
    state: LowScoreState, move: LowScoreMove, face_up: list[set[int]], luck: Random
) -> tuple[int, ...]:
    """The round's scores, if everyone goes on by the rules of thumb that careful children use."""
    values, seats = VALUES[state.options.cards], range(len(state.hands))
    seen, shown = [_at_least_two(own) for own in face_up], [set(own) for own in face_up]
    swapped: list[set[int]] = [set() for _ in seats]

    def felt(seat: int) -> list[int]:
        return [values[c] if at in seen[seat] else UNSEEN for at, c in enumerate(state.hands[seat].cards)]

    def least_likely(rival: int) -> int:
        cards, kept = state.hands[rival].cards, swapped[rival]
        guesses = [(KEPT if at in kept else UNSEEN) - MARGIN for at in range(HAND) if at not in shown[rival]]
        return sum(guesses) + sum(values[cards[at]] for at in shown[rival])

    def seems_lowest(seat: int) -> bool:
        most_likely = sum(felt(seat)) + MARGIN * (HAND - len(seen[seat]))
        return all(most_likely < least_likely(rival) for rival in seats if rival != seat)

    while True:
        seat, held = state.player, state.held
        state = rules.apply(state, seat, move, luck)
        if isinstance(move, Swap) and held:
            seen[seat].add(move.position)
            swapped[seat].add(move.position)
            # On the wall every card that a side sees is seen by all.
            if held.source == "discard" or any(face_up):
                shown[seat].add(move.position)
            else:
                shown[seat].discard(move.position)
        if state.phase == "play" and not state.held and seems_lowest(seat) and may_call(state, seat):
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
