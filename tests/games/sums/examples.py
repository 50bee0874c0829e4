"""Questions, written briefly."""

from deckdice.games.low_score.sums import WRITTEN
from deckdice.games.sums import Sum, SumAnswer, SumOrder, Workbook, attempt
from deckdice.games.sums.questions import (
    DigitQuestion,
    HandQuestion,
    OrderEntry,
    OrderQuestion,
    TotalQuestion,
)


def hand(ranks, pack="halves"):
    cards = tuple(rank if rank == "joker" else f"{rank}H" for rank in ranks.split())
    return Sum("skill", HandQuestion(0, True, cards, tuple(WRITTEN[pack][card] for card in cards), True))


def total(*addends):
    return Sum("skill", TotalQuestion(addends, ("so_far", "round"), True))


def digit(number, at):
    return Sum("skill", DigitQuestion(number, at))


def ordering(numbers, first="largest"):
    return Sum("skill", OrderQuestion(tuple(OrderEntry(*each) for each in enumerate(numbers.split())), first))


def move_for(asked, text, index=0):
    """An answer as a move. An ordering is given as its numbers."""
    if isinstance(asked.question, OrderQuestion):
        numbers = [entry.number for entry in asked.question.entries]
        return SumOrder(index, tuple(map(numbers.index, text.split())))
    return SumAnswer(index, text)


def answered(asked, *texts):
    book, mark = Workbook(), None
    for text in texts:
        book, mark = attempt([asked], book, move_for(asked, text))
    return book, mark
