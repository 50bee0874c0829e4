"""The sums that a player does after a round: a digit's worth, an ordering, any distance and their total."""

from fractions import Fraction
from functools import lru_cache

from deckdice.games.nasty.rules import NastyState
from deckdice.learning.questions import (
    DigitQuestion,
    Direction,
    DistanceQuestion,
    OrderEntry,
    OrderQuestion,
    Sum,
    TotalQuestion,
)
from deckdice.learning.skills import Skill
from deckdice.wording.numerals import Numeral, unit

MOST_TO_ORDER = 5
CROWD = 5  # this many people on one screen get one sum each, or the rest would wait too long
# None is in order, either way round, or in an order that a misconception would give.
SHUFFLES = ((1, 3, 0, 2), (2, 0, 3, 1), (3, 1, 0, 2), (2, 3, 1, 0), (1, 0, 3, 2))


@lru_cache(maxsize=2048)  # every view of a results screen asks, and the teacher's asks for every seat
def sums(state: NastyState, seat: int) -> tuple[Sum, ...]:
    if not state.options.sums or state.phase != "results" or state.seating.seats[seat].level:
        return ()
    sharing = state.seating.people if state.seating.shared_screen else (seat,)
    turn = sharing.index(seat) + state.round - 1
    # On one screen an answer is seen by all, so people take it in turns to order the table.
    table = _table_order(state, seat) if turn % len(sharing) == 0 else None
    distance = _distance(state, seat)
    asked = (_digit(state, seat), table, distance or _close_order(state, seat), _total(state, seat))
    found = tuple(each for each in asked if each)
    return (distance or table or found[turn % len(found)],) if found and len(sharing) >= CROWD else found


def _digit(state: NastyState, seat: int) -> Sum | None:
    number = Numeral.of_units(state.boards[seat].value, state.options.decimals)
    places = [place for place, digit in number.digits.items() if digit]
    # In the ones column a digit is worth its face value, which tests nothing.
    telling = [place for place in places if place] or places
    if not telling:
        return None
    skill = Skill.DECIMAL_PLACE_VALUE if state.options.decimals else Skill.PLACE_VALUE
    return Sum(skill.value, DigitQuestion.about(number, telling[(state.round + seat) % len(telling)]))


def _table_order(state: NastyState, seat: int) -> Sum | None:
    scores, decimals = [board.value for board in state.boards], state.options.decimals
    owners: dict[int, int] = {}  # equal numbers are asked once
    for other in (*range(seat, len(scores)), *range(seat)):
        owners.setdefault(scores[other], other)
    seats = sorted(list(owners.values())[:MOST_TO_ORDER])
    if len(seats) < 2:
        return None
    entries = tuple(
        OrderEntry(other, Numeral.of_units(scores[other], decimals).shortest()) for other in seats
    )
    skill = Skill.ORDER_DECIMALS if decimals else Skill.ORDER_WHOLES
    return Sum(skill.value, OrderQuestion(entries, _first(state)))


def _close_order(state: NastyState, seat: int) -> Sum | None:
    """Numbers near the player's own, such as 12.4, 12.37, 12.34 and 12.3.

    Boards are all one length and seldom share a whole part, so they alone would hardly ever show that a
    child takes the longer decimal, or the shorter, for the larger.
    """
    if state.options.decimals < 2:
        return None
    own = Numeral.of_units(state.boards[seat].value, state.options.decimals)
    tenth = unit(-1)
    floor = own.value // 1 + min(max(own.digits[-1], 1), 8) * tenth
    rest = own.value % tenth or tenth / 2
    other = ((rest // unit(-2) + 3) % 9 + 1) * unit(-2)
    rising = [floor + more for more in (Fraction(0), *sorted((rest, other)), tenth)]
    shuffle = SHUFFLES[(state.round + seat) % len(SHUFFLES)]
    entries = tuple(OrderEntry(None, Numeral(rising[at], own.decimals).shortest()) for at in shuffle)
    return Sum(Skill.ORDER_DECIMALS.value, OrderQuestion(entries, _first(state)))


def _distance(state: NastyState, seat: int) -> Sum | None:
    value, decimals = state.boards[seat].value, state.options.decimals
    if not state.target or value in (0, state.target):
        return None
    yours, target = (Numeral.of_units(each, decimals) for each in (value, state.target))
    skill = Skill.SUBTRACT_DECIMALS if decimals else Skill.SUBTRACT_COLUMNS
    return Sum(skill.value, DistanceQuestion.between(yours, target))


def _total(state: NastyState, seat: int) -> Sum | None:
    so_far, score = sum(scores[seat] for scores in state.history[:-1]), state.history[-1][seat]
    if not so_far or not score:
        return None
    decimals = state.options.decimals
    addends = (Numeral.of_units(so_far, decimals), Numeral.of_units(score, decimals))
    skill = Skill.ADD_DECIMALS if decimals else Skill.ADD_COLUMNS
    return Sum(skill.value, TotalQuestion(addends, ("so_far", "round"), fractions=False))


def _first(state: NastyState) -> Direction:
    return "smallest" if state.options.goal == "smallest" else "largest"
