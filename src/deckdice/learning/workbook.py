"""A child's way through a round's sums. A slip gets a nudge, then a picture, then the worked answer."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deckdice.learning.answers import set_out
from deckdice.learning.evidence import Mark, WrongAnswer
from deckdice.learning.levels import level_of
from deckdice.learning.marking.boxes import joined
from deckdice.learning.marking.columns import mark_columns
from deckdice.learning.marking.marker import mark_number, mark_order
from deckdice.learning.marking.reader import Unreadable, Writer
from deckdice.learning.misconceptions import Slip
from deckdice.learning.moves import SumAnswer, SumMove, SumNext, SumOrder, SumShow, SumSkip
from deckdice.learning.questions import DealQuestion, DistanceQuestion, OrderQuestion, Sum, TotalQuestion
from deckdice.learning.wrong_answers import wrong_answer
from deckdice.wording.messages import Message, Refusal

SumStage = Literal["asking", "nudged", "picture", "worked", "right"]
AFTER_A_SLIP: dict[SumStage, SumStage] = {"asking": "nudged", "nudged": "picture", "picture": "worked"}


class Workbook(Struct, frozen=True, omit_defaults=True):
    index: int = 0
    stage: SumStage = "asking"
    feedback: Message | None = None
    hints: int = 0  # nudges, pictures and worked answers given for this sum
    misconceptions: tuple[str, ...] = ()
    last_slip: str | tuple[int, ...] | None = None
    wrong: WrongAnswer | None = None  # the first slip, or the first that showed a misconception

    @property
    def settled(self) -> bool:
        return self.stage in ("worked", "right")


def finished(sums: Sequence[Sum], book: Workbook) -> bool:
    return book.index >= len(sums)


def sum_choices(sums: Sequence[Sum], book: Workbook) -> list[SumMove]:
    if finished(sums, book):
        return []
    return [SumNext(book.index) if book.settled else SumSkip(book.index)]


def attempt(sums: Sequence[Sum], book: Workbook, move: SumMove) -> tuple[Workbook, Mark | None]:
    """Make a move, or raise `Refusal`. A sum yields at most one mark, when work on it ends."""
    if finished(sums, book) or move.index != book.index or book.settled != isinstance(move, SumNext):
        raise Refusal("move.not_now")
    current = sums[book.index]
    if isinstance(move, SumNext):
        return Workbook(book.index + 1), None
    if isinstance(move, SumSkip):
        # A sum that was never tried says nothing of what the child can do.
        return Workbook(book.index + 1), _mark(current, book) if book.hints else None
    if isinstance(move, SumShow):
        book = replace(book, stage="worked", feedback=Message("sums.shown"), hints=book.hints + 1)
    else:
        try:
            book = _answer(current, book, move)
        except Unreadable as unclear:
            book = replace(book, feedback=unclear.reason)
    return book, _mark(current, book) if book.settled else None


def unfinished(sums: Sequence[Sum], book: Workbook) -> Mark | None:
    """The mark for a sum that has been slipped on, should work on it go no further."""
    return _mark(sums[book.index], book) if book.hints and not book.settled else None


def _answer(current: Sum, book: Workbook, move: SumAnswer | SumOrder) -> Workbook:
    question = current.question
    given: str | tuple[int, ...]
    if isinstance(question, OrderQuestion) and isinstance(move, SumOrder):
        given, verdict = move.order, mark_order(question, move.order)
    elif isinstance(question, OrderQuestion) or isinstance(move, SumOrder):
        raise Refusal("move.not_now")
    else:
        writer = Writer(move.language, move.notation)
        given = joined(move.text, move.top, move.bottom, writer).strip()
        if (
            isinstance(question, TotalQuestion | DistanceQuestion)
            and set_out(question)
            and not move.top.strip()
        ):
            verdict = mark_columns(question, given, move.keyed, writer)
        else:
            verdict = mark_number(question, given, boxes=bool(move.top.strip()), writer=writer)
    if not isinstance(verdict, Slip):
        return replace(book, stage="right", feedback=verdict)
    if given == book.last_slip:
        raise Refusal("sums.tried_that")  # or a double tap would cost the child a try
    stage, seen = AFTER_A_SLIP[book.stage], book.misconceptions
    if verdict.misconception and verdict.misconception not in seen:
        seen = (*seen, verdict.misconception.value)
    if stage == "worked":
        feedback = Message("sums.together")
    else:
        pictured = stage == "picture" and not (verdict.misconception or isinstance(question, DealQuestion))
        feedback = Message("sums.picture") if pictured else verdict.nudge
    wrong = book.wrong
    if wrong is None or (verdict.misconception and not wrong.misconception):
        wrong = wrong_answer(question, given, verdict.misconception and verdict.misconception.value)
    return Workbook(book.index, stage, feedback, book.hints + 1, seen, given, wrong)


def _mark(current: Sum, book: Workbook) -> Mark:
    return Mark(current.skill, not book.hints, book.hints, book.misconceptions, level_of(current), book.wrong)
