"""The functions that scripts call. Each raises `ValueError` for cards or a target that it does not take."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from random import Random

from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.checking.checker import judge
from deckdice.games.target_number.dealing import VARIETY_CYCLE, single_deal
from deckdice.games.target_number.maths.arithmetic import LARGEST, Rules
from deckdice.games.target_number.maths.terms import Solution
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.solving.bands import BANDS, Band
from deckdice.games.target_number.solving.difficulty import plainest_routes, rating, routes_to_target
from deckdice.games.target_number.solving.solver import find, searches
from deckdice.games.target_number.solving.variety import different
from deckdice.wording.catalogue import catalogue, english, in_english
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Refusal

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


def check(
    answer: str, cards: Iterable[int], target: int, rules: Rules | None = None, language: str = ENGLISH
) -> Verdict:
    """Judge an answer, written as one expression or as steps. No text makes this raise.

    The words of `language` are read as well as English, and the message is in it.
    """
    try:
        words = catalogue(language)
    except Refusal as refusal:
        raise ValueError(in_english(refusal.reason)) from None
    judgement = judge(answer, *_deal(cards, target), rules or _USUAL, language=language)
    word = in_english if language == ENGLISH else words.word  # the first is cached
    return Verdict(judgement.term is not None, word(judgement.message), judgement.message.code)


def solve(cards: Iterable[int], target: int, rules: Rules | None = None) -> Solution | None:
    """A solution, or None if there is none. With `advanced`, None means none within the search's bounds."""
    term = find(*_deal(cards, target), rules or _USUAL)
    return None if term is None else Solution(term)


def solutions(cards: Iterable[int], target: int, rules: Rules | None = None) -> list[Solution]:
    """The essentially different solutions, easiest first."""
    hand, target = _deal(cards, target)
    every = searches(hand, target, rules or _USUAL)
    found = [subgoal for search in every for subgoal in routes_to_target(search, hand, target)]
    return list(map(Solution, different(found)))


def difficulty(cards: Iterable[int], target: int, rules: Rules | None = None) -> float:
    """How hard the deal is for a person. Higher is harder, and a deal with no solution is infinite."""
    hand, target = _deal(cards, target)
    found = plainest_routes(hand, target, rules or _USUAL)
    return rating(hand, found, rules or _USUAL) if found else math.inf


def random_deal(chance: Random, rules: Rules | None = None, level: Band | None = None) -> TargetDeal:
    """A deal from the rules' deck that can be solved. The same seed gives the same deal."""
    if level not in (None, *BANDS):
        raise ValueError("level must be easy, medium, hard or None")
    deal = single_deal(rules or _USUAL, level, chance, chance.randrange(VARIETY_CYCLE))
    return TargetDeal(values(deal.cards), value(deal.target))


def _deal(cards: Iterable[int], target: int) -> tuple[list[int], int]:
    try:
        hand, target = list(map(index, cards)), index(target)
    except TypeError:
        raise ValueError(english("target.bad.not_whole")) from None
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise ValueError(english("target.bad.card_count", fewest=FEWEST_CARDS, most=MOST_CARDS))
    if min(hand) < 0 or max(hand) > HIGHEST_CARD:
        raise ValueError(english("target.bad.card_value", highest=HIGHEST_CARD))
    if abs(target) > LARGEST:
        raise ValueError(english("target.too_large"))
    return hand, target
