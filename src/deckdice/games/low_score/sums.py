"""A player's sums after a round: the hands, their running total, and fractions if those had none."""

from functools import lru_cache
from random import Random

from deckdice.games.low_score.cards import FACES, SCORE_UNIT, SUITS, VALUES, face, hand_value, numeral
from deckdice.games.low_score.options import Pack
from deckdice.games.low_score.state import LowScoreState
from deckdice.learning.answers import addends
from deckdice.learning.questions import Addend, HandQuestion, Sum, TotalQuestion
from deckdice.learning.skills import adding

BY_HEART: tuple[Pack, ...] = (
    "halves",
    "mixed",
)  # knowing what these picture cards are worth is part of the sum


@lru_cache(maxsize=2048)  # every view of a results screen asks, and the teacher's asks for every seat
def sums(state: LowScoreState, seat: int) -> tuple[Sum, ...]:
    if state.options.sums == "off" or state.phase != "results" or state.seating.seats[seat].level:
        return ()
    pack = state.options.cards
    owners = (seat, *_other_hands(state, seat))
    hands = [_hand(state.hands[owner].cards, pack, owner, own=owner == seat) for owner in owners]
    asked = (*hands, *_total(state, seat))
    if state.tops_up_sums and FACES[pack] and not any(map(_adds_fractions, asked)):
        return (*asked, _hand(_with_pictures(state, seat), pack, seat, own=True, imagined=True))
    return asked


def _adds_fractions(asked: Sum) -> bool:
    question = asked.question
    return (
        isinstance(question, HandQuestion | TotalQuestion)
        and sum(bool(value % 1) for value in addends(question)) > 1
    )


def _with_pictures(state: LowScoreState, seat: int) -> tuple[str, ...]:
    """The seat's hand with two or three picture cards in it, the same however often it is asked for."""
    pack, cards = state.options.cards, list(state.hands[seat].cards)
    chance = Random(f"{state.round} {cards}")
    count = chance.choice((2, 2, 3))
    pictures = zip(chance.sample(list(FACES[pack]), count), chance.sample(SUITS, count), strict=True)
    # Its own picture card goes first, and then its highest cards.
    places = sorted(range(len(cards)), key=lambda at: (not face(cards[at], pack), -VALUES[pack][cards[at]]))
    for at, (rank, suit) in zip(places, pictures, strict=False):
        cards[at] = rank + suit
    return tuple(cards)


def _other_hands(state: LowScoreState, seat: int) -> list[int]:
    if state.options.sums == "own":
        return []
    seats, people = len(state.hands), state.seating.people
    if not state.seating.shared_screen:
        return [(seat + step) % seats for step in range(1, seats)]
    # On one screen an answer is seen by all, so each hand is added once: people share out the computers'.
    computers = [other for other in range(seats) if other not in people]
    return computers[(people.index(seat) + state.round - 1) % len(people) :: len(people)]


def _hand(cards: tuple[str, ...], pack: Pack, owner: int, *, own: bool, imagined: bool = False) -> Sum:
    values = tuple(numeral(VALUES[pack][card], pack) for card in cards)
    faces = () if pack in BY_HEART else tuple(face(card, pack) for card in cards)
    question = HandQuestion(owner, own, cards, values, _in_fractions(pack), faces, imagined)
    return Sum(adding(values, faces).value, question)


def _in_fractions(pack: Pack) -> bool:
    return pack not in ("whole", "decimals")


def _total(state: LowScoreState, seat: int) -> tuple[Sum, ...]:
    pack = state.options.cards
    *earlier, score = (scores[seat] * SCORE_UNIT[pack] for scores in state.history)
    hand = min(score, hand_value(state.hands[seat].cards, pack))  # a winning call scores 0
    amounts: dict[Addend, int] = {
        "so_far": sum(earlier),
        "round": hand,
        "penalty": score - hand,
    }
    roles = tuple(role for role, amount in amounts.items() if amount)
    if len(roles) < 2:
        return ()
    terms = tuple(numeral(amounts[role], pack) for role in roles)
    return (Sum(adding(terms).value, TotalQuestion(terms, roles, _in_fractions(pack))),)
