import pytest

from deckdice.learning.feats import feats_in
from deckdice.learning.moves import SumShow
from deckdice.learning.workbook import Workbook, attempt
from tests.learning.examples import answered, digit, hand, total


@pytest.mark.parametrize(
    ("asked", "tries", "feats"),
    [
        (hand("5 4 3 A"), ["13"], "star"),
        (hand("5 4 3 A"), ["12", "13"], "star put_right"),
        (hand("5 4 3 A"), ["1", "2", "3"], ""),
        (hand("J Q 3 A"), ["5"], "star two_fractions"),
        (hand("J Q K A"), ["2 1/2"], "star two_fractions"),
        (hand("J J K 2", "mixed"), ["3"], "star three_fractions unlike_fractions"),
        (total("47", "38"), ["85"], "star carrying"),
        (total("1.2", "3.4"), ["4.6"], "star decimals"),
        (digit("4721", 0), ["4000"], "star thousands"),
    ],
)
def test_right_sums_earn_a_star_and_badges_for_their_mathematics(asked, tries, feats):
    assert list(feats_in(asked, answered(asked, *tries)[0])) == feats.split()


def test_being_shown_earns_nothing():
    asked = hand("J Q 3 A")
    assert list(feats_in(asked, attempt([asked], Workbook(), SumShow(0))[0])) == []
