"""The sums that a player does after a round: the hands, and then their running total."""

from deckdice.games.low_score.cards import VALUES, hand_value, numeral
from deckdice.games.low_score.state import LowScoreState
from deckdice.learning.questions import Addend, HandQuestion, Sum, TotalQuestion
from deckdice.learning.skills import adding


def sums(state: LowScoreState, seat: int) -> tuple[Sum, ...]:
    if state.options.sums == "off" or state.phase != "results" or state.seating.seats[seat].level:
        return ()
    hands = [_hand(state, seat, owner) for owner in (seat, *_other_hands(state, seat))]
    return (*hands, *_total(state, seat))


def _other_hands(state: LowScoreState, seat: int) -> list[int]:
    if state.options.sums == "own":
        return []
    seats, people = len(state.hands), state.seating.people
    if not state.seating.shared_screen:
        return [(seat + step) % seats for step in range(1, seats)]
    # On one screen an answer is seen by all, so each hand is added once: people share out the computers'.
    computers = [other for other in range(seats) if other not in people]
    return computers[(people.index(seat) + state.round - 1) % len(people) :: len(people)]


def _hand(state: LowScoreState, seat: int, owner: int) -> Sum:
    pack, cards = state.options.cards, state.hands[owner].cards
    values = tuple(numeral(VALUES[pack][card]) for card in cards)
    return Sum(adding(values).value, HandQuestion(owner, owner == seat, cards, values, pack != "whole"))


def _total(state: LowScoreState, seat: int) -> tuple[Sum, ...]:
    score = state.history[-1][seat]
    hand = min(score, hand_value(state.hands[seat].cards, state.options.cards))  # a winning call scores 0
    amounts: dict[Addend, int] = {
        "so_far": sum(scores[seat] for scores in state.history[:-1]),
        "round": hand,
        "penalty": score - hand,
    }
    roles = tuple(role for role, amount in amounts.items() if amount)
    if len(roles) < 2:
        return ()
    addends = tuple(numeral(amounts[role]) for role in roles)
    return (Sum(adding(addends).value, TotalQuestion(addends, roles, state.options.cards != "whole")),)
