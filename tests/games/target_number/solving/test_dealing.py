from random import Random

import pytest

from deckdice.games.core.game import BadOptions
from deckdice.games.target_number import Rules, check
from deckdice.games.target_number.cards import value, values
from deckdice.games.target_number.checking.checker import judge
from deckdice.games.target_number.dealing import first_deal, next_deal
from deckdice.games.target_number.options import TargetDeal
from deckdice.games.target_number.sheet import WorksheetSettings, deals
from deckdice.games.target_number.solving.methods import cancels
from deckdice.wording.catalogue import in_english


def played(rules, wanted, games):
    for seed in range(games):
        chance = Random(seed)
        deal, deck = first_deal(None, rules, wanted, chance)
        yield deal
        for _ in range(5):
            deal, deck = next_deal(deck, rules, wanted, chance)
            yield deal


def numbers(deal):
    return values(deal.cards), value(deal.target)


@pytest.mark.parametrize("seed", [0, 1, 2, None], ids=["sheet 0", "sheet 1", "sheet 2", "in play"])
def test_medium_deals_and_their_methods_vary(seed):
    dealt = list(played(Rules(), "medium", 2)) if seed is None else deals(WorksheetSettings(pages=2), seed)
    assert sum(len(set(values(deal.cards))) < 5 for deal in dealt) <= 7
    keys = [judge(deal.ways[0].expression, *numbers(deal), Rules()).term for deal in dealt]
    assert 1 <= sum(map(cancels, keys)) <= 8


def test_random_taps_solve_easy_junior_deals_far_more_often_than_hard_ones():
    rules, chance = Rules("whole", junior=True, operations="+-"), Random(0)

    def taps_succeed(cards, target):
        tiles = [(card, 1) for card in cards]
        while len(tiles) > 1:
            chance.shuffle(tiles)
            (a, some), (b, more), *rest = tiles
            if (made := chance.choice([a + b, a - b])) >= 0:
                if made == target and some + more >= 3:
                    return True
                tiles = [*rest, (made, some + more)]
        return False

    easy, medium, hard = (
        sum(taps_succeed(*numbers(deal)) for deal in played(rules, wanted, 5) for _ in range(150))
        for wanted in ("easy", "medium", "hard")
    )
    assert easy > medium > hard
    assert easy > 2 * hard


@pytest.mark.parametrize(
    "rules",
    [Rules(advanced=True), Rules("whole", True, True, "+-"), Rules("whole", False, True, "+-/")],
    ids=str,
)
def test_advanced_deals_show_a_use_for_their_signs(rules):
    dealt = list(played(rules, None, 3))
    shown = [deal.ways[0].expression for deal in dealt]
    assert sum("^" in way or "!" in way for way in shown) >= 17
    for deal in dealt:
        for way in deal.ways:
            assert check(way.expression, *numbers(deal), rules).correct
            assert check("\n".join(way.steps), *numbers(deal), rules).correct


@pytest.mark.parametrize(
    ("cards", "target", "rules", "says"),
    [
        ((2, 2, 2, 4, 4), 3, Rules(operations="+-"), "turn on ÷."),
        ((2, 3, 8, 8, 9), 5, Rules(operations="+-"), "turn on ×."),
        ((4, 4, 4, 9, 9), 10, Rules("whole"), "turn on “Fractions too”."),
        ((1, 1, 1, 10, 10), 7, Rules(), "turn on “Junior"),
        ((1, 1, 1, 1, 2), 10, Rules(), "turn on “Powers and factorials”."),
    ],
)
def test_an_impossible_deal_names_the_rule_that_would_allow_it(cards, target, rules, says):
    with pytest.raises(BadOptions) as refusal:
        first_deal(TargetDeal(cards, target), rules, None, Random(0))
    assert refusal.value.reason.code == "target.deal.impossible"
    assert says in in_english(refusal.value.reason)
