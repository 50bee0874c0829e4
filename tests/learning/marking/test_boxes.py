from itertools import product

import pytest

from deckdice.learning.moves import SumAnswer
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.catalogue import in_english
from deckdice.wording.messages import Refusal
from tests.learning.examples import total

HALF, WHOLE = total("14", "10 1/2"), total("13 1/2", "10 1/2")


def boxed(asked, *boxes):
    return attempt([asked], Workbook(), SumAnswer(0, *boxes))[0]


@pytest.mark.parametrize(
    ("asked", "boxes"),
    [
        *((HALF, boxes.split("|")) for boxes in ("24|1|2", "|49|2", "|49/2|", "|49/2|2", "24|1/2|", "24|½|")),
        *((HALF, boxes.split("|")) for boxes in ("|24 1/2|", "24.5||", "49/2| | ", "24|one|two", "0|49|2")),
        *((WHOLE, boxes.split("|")) for boxes in ("24||", "24|0|0", "24|0|", "24||0", "24|0|2", "23|2|2")),
    ],
)
def test_boxes_that_make_the_number_are_right(asked, boxes):
    assert boxed(asked, *boxes).stage == "right"


@pytest.mark.parametrize(
    ("boxes", "box", "words"),
    [
        ("24||2", "top", "top box is empty"),
        ("24|1|", "bottom", "bottom box is empty"),
        ("24|1/2|3", "top", "top box"),
        ("24|0.5|", "top", "top box"),
        ("24|1|x", "bottom", "bottom box"),
        ("24.5|1|2", "whole", "big box"),
        ("|241|2", "whole", "Did you mean 24 1/2? Put the 24 in the big box."),
    ],
)
def test_boxes_that_do_not_get_a_question_about_one_of_them(boxes, box, words):
    book = boxed(HALF, *boxes.split("|"))
    assert (book.stage, book.hints, book.feedback.values["box"]) == ("asking", 0, box)
    assert words in in_english(book.feedback)


def test_whatever_is_in_the_boxes_the_reply_fits_boxes():
    for boxes in product(["", "0", "1", "2", "24", "1/2", "1 1/2", "1/0", "2.5", "half", "?"], repeat=3):
        if boxes[1]:
            assert boxed(HALF, *boxes).feedback.code not in ("sums.read.space", "sums.read.unreadable")


def test_the_same_wrong_boxes_cost_no_second_try():
    with pytest.raises(Refusal):
        attempt([HALF], boxed(HALF, "23", "1", "2"), SumAnswer(0, "23", "1", "2"))
