"""The functions that scripts call. Each raises `ValueError` for cards or a target that it does not take."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index

from deckdice.games.target_number.arithmetic import LARGEST, Rules
from deckdice.games.target_number.checker import judge
from deckdice.games.target_number.solution import Solution
from deckdice.games.target_number.solver import find, searches
from deckdice.games.target_number.survey import places, rating, survey
from deckdice.games.target_number.variety import different
from deckdice.messages import say

FEWEST_CARDS, MOST_CARDS, HIGHEST_CARD = 2, 6, 100
_USUAL = Rules()


@dataclass(frozen=True, slots=True)
class Verdict:
    """`message` is for a child to read, and `code` names it in the catalogue."""

    correct: bool
    message: str
    code: str

    def __bool__(self) -> bool:
        return self.correct


def check(answer: str, cards: Iterable[int], target: int, rules: Rules | None = None) -> Verdict:
    """Judge an answer, written as one expression or as steps. No text makes this raise."""
    judgement = judge(answer, *_deal(cards, target), rules or _USUAL)
    return Verdict(judgement.term is not None, judgement.message.message, judgement.message.code)


def solve(cards: Iterable[int], target: int, rules: Rules | None = None) -> Solution | None:
    """A solution, or None if there is none. With `advanced`, None means none within the search's bounds."""
    term = find(*_deal(cards, target), rules or _USUAL)
    return None if term is None else Solution(term)


def solutions(cards: Iterable[int], target: int, rules: Rules | None = None) -> list[Solution]:
    """The essentially different solutions, easiest first."""
    hand, target = _deal(cards, target)
    every = searches(hand, target, rules or _USUAL)
    found = [place for search in every for place in places(search, hand, target)]
    return list(map(Solution, different(found)))


def difficulty(cards: Iterable[int], target: int, rules: Rules | None = None) -> float:
    """How hard the deal is for a person. Higher is harder, and a deal with no solution is infinite."""
    hand, target = _deal(cards, target)
    found = survey(hand, target, rules or _USUAL)
    return rating(hand, found) if found else math.inf


def _deal(cards: Iterable[int], target: int) -> tuple[list[int], int]:
    try:
        hand, target = list(map(index, cards)), index(target)
    except TypeError:
        raise ValueError(say("target.bad.not_whole").message) from None
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise ValueError(say("target.bad.card_count", fewest=FEWEST_CARDS, most=MOST_CARDS).message)
    if min(hand) < 0 or max(hand) > HIGHEST_CARD:
        raise ValueError(say("target.bad.card_value", highest=HIGHEST_CARD).message)
    if abs(target) > LARGEST:
        raise ValueError(say("target.too_large").message)
    return hand, target
