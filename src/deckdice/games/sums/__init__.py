"""The children's own sums: asking, reading, marking and helping, for any game."""

from deckdice.games.sums.moves import SumAnswer, SumMove, SumNext, SumOrder, SumShow, SumSkip
from deckdice.games.sums.questions import Sum
from deckdice.games.sums.views import SumView, view
from deckdice.games.sums.workbook import Workbook, attempt, choices, finished, unfinished

__all__ = [
    "Sum",
    "SumAnswer",
    "SumMove",
    "SumNext",
    "SumOrder",
    "SumShow",
    "SumSkip",
    "SumView",
    "Workbook",
    "attempt",
    "choices",
    "finished",
    "unfinished",
    "view",
]
