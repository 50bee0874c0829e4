"""A short cut for nearly every deal: work back from the target one card at a time, in whole numbers.

Whole numbers are allowed under every rule set. This finds only solutions that bring in one card at each
step, so its failure proves nothing.
"""

from deckdice.games.target_number.maths.terms import Step


def one_card_at_a_time(cards: tuple[int, ...], goal: int, times: bool, divide: bool) -> Step | None:
    """`cards` is sorted, and neither they nor the goal are negative."""
    if len(cards) == 2:
        low, high = cards
        if high + low == goal:
            return Step(goal, "+", high, low)
        if high - low == goal:
            return Step(goal, "-", high, low)
        if times and high * low == goal:
            return Step(goal, "*", high, low)
        return Step(goal, "/", high, low) if divide and low and goal * low == high else None
    tried = -1
    # Large cards go first, which leaves small ones to make a small number.
    for place in range(len(cards) - 1, -1, -1):
        card = cards[place]
        if card == tried:
            continue
        tried, rest = card, cards[:place] + cards[place + 1 :]
        if goal >= card:
            if way := one_card_at_a_time(rest, goal - card, times, divide):
                return Step(goal, "+", way, card)
        elif way := one_card_at_a_time(rest, card - goal, times, divide):
            return Step(goal, "-", card, way)
        if way := one_card_at_a_time(rest, goal + card, times, divide):
            return Step(goal, "-", way, card)
        if not card:
            continue
        if times and not goal % card and (way := one_card_at_a_time(rest, goal // card, times, divide)):
            return Step(goal, "*", way, card)
        if (
            divide
            and goal
            and not card % goal
            and (way := one_card_at_a_time(rest, card // goal, times, divide))
        ):
            return Step(goal, "/", card, way)
    return None
