"""Questions, written briefly."""

from fractions import Fraction

from deckdice.games.low_score.cards import VALUES, face, numeral
from deckdice.learning.moves import SumAnswer, SumOrder
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderEntry,
    OrderQuestion,
    Sum,
    TotalQuestion,
)
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.numerals import Numeral


def written(text):
    """`7 1/2`, `12.30`."""
    return Numeral(sum(map(Fraction, text.split())), len(text.partition(".")[2]))


def hand(ranks, pack="halves"):
    cards = tuple(rank if rank == "joker" else f"{rank}H" for rank in ranks.split())
    return Sum(
        "skill",
        HandQuestion(0, True, cards, tuple(numeral(VALUES[pack][card], pack) for card in cards), True),
    )


def distance(yours, target):
    return Sum("skill", DistanceQuestion.between(written(yours), written(target)))


def shown_hand(cards, pack):
    """With suits, which can decide how a card shows its worth."""
    cards = tuple(cards.split())
    values = tuple(numeral(VALUES[pack][card], pack) for card in cards)
    faces = tuple(face(card, pack) for card in cards)
    return Sum("skill", HandQuestion(0, True, cards, values, pack != "decimals", faces))


def total(*addends):
    return Sum("skill", TotalQuestion(tuple(map(written, addends)), ("so_far", "round"), True))


def deal(equation):
    return Sum("skill", DealQuestion(*(tuple(side.split()) for side in equation.split("="))))


def digit(number, at):
    place = list(written(number).digits)[at - ("." in number[:at])]
    question = DigitQuestion.about(written(number), place)
    assert question.at == at
    return Sum("skill", question)


def ordering(numbers, first="largest"):
    return Sum(
        "skill",
        OrderQuestion(
            tuple(OrderEntry(seat, written(number)) for seat, number in enumerate(numbers.split())), first
        ),
    )


def move_for(asked, text, index=0):
    """An answer as a move. An ordering is given as its numbers."""
    if isinstance(asked.question, OrderQuestion):
        numbers = [str(entry.number) for entry in asked.question.entries]
        return SumOrder(index, tuple(map(numbers.index, text.split())))
    return SumAnswer(index, text)


def answered(asked, *texts):
    book, mark = Workbook(), None
    for text in texts:
        book, mark = attempt([asked], book, move_for(asked, text))
    return book, mark
