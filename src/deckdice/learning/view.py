"""What a child sees of the sum in hand. The answer is there only once it is found or asked for."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from deckdice.learning import subtraction
from deckdice.learning.answers import right_order, set_out, written_answer
from deckdice.learning.charts import PlaceChart, carries, chart
from deckdice.learning.number_lines import NumberLine, number_line
from deckdice.learning.pictures import FractionPiece, SumPicture, picture, pieces
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    Sum,
    SumQuestion,
    TotalQuestion,
)
from deckdice.learning.workbook import SumStage, Workbook
from deckdice.learning.worked_answers import steps
from deckdice.wording.messages import Message


class SumView(Struct, frozen=True):
    index: int  # from 0
    count: int
    question: SumQuestion
    prompt: Message
    stage: SumStage
    feedback: Message | None
    picture: SumPicture | None  # at the stages "picture" and "worked"
    answer: str | None  # this and the next three at the stages "worked" and "right"
    order: tuple[int, ...] | None  # for an ordering, the answer as positions in its entries
    steps: tuple[Message, ...]
    carries: tuple[int, ...]  # into each column of a sum that is set out; in a subtraction, out of each
    pieces: tuple[FractionPiece, ...]  # this and the rest at every stage
    chart: PlaceChart | None
    line: NumberLine | None
    in_columns: bool  # whether the answer is written under the chart, a digit to a box


def sum_view(sums: Sequence[Sum], book: Workbook) -> SumView:
    question = sums[book.index].question
    places, line, parts = _tools(question)
    columns = places if set_out(question) else None
    return SumView(
        index=book.index,
        count=len(sums),
        question=question,
        prompt=prompt(question),
        stage=book.stage,
        feedback=book.feedback,
        picture=picture(question) if book.stage in ("picture", "worked") else None,
        answer=written_answer(question) if book.settled else None,
        order=right_order(question) if book.settled and isinstance(question, OrderQuestion) else None,
        steps=steps(question) if book.settled else (),
        carries=_carries(question, columns) if columns and book.settled else (),
        pieces=parts,
        chart=places,
        line=line,
        in_columns=columns is not None,
    )


@lru_cache(maxsize=2048)  # a child makes several moves on each
def _tools(question: SumQuestion) -> tuple[PlaceChart | None, NumberLine | None, tuple[FractionPiece, ...]]:
    return chart(question), number_line(question), pieces(question)


def _carries(question: SumQuestion, columns: PlaceChart) -> tuple[int, ...]:
    if isinstance(question, DistanceQuestion):
        return tuple(int(each.gives) for each in reversed(subtraction.columns(question)))
    return carries(columns)


def prompt(question: SumQuestion) -> Message:
    match question:
        case HandQuestion(imagined=True):
            return Message("sums.ask.imagined")
        case DistanceQuestion():
            return Message("sums.ask.distance")
        case HandQuestion():
            return Message("sums.ask.own_hand" if question.own else "sums.ask.hand")
        case TotalQuestion():
            return Message("sums.ask.penalty" if "penalty" in question.roles else "sums.ask.total")
        case DigitQuestion(number, place):
            repeated = list(number.digits.values()).count(question.digit) > 1
            return Message(
                "sums.ask.digit_repeated" if repeated else "sums.ask.digit",
                digit=str(question.digit),
                number=str(number),
                position=max(number.digits) - place + 1,
            )
        case DealQuestion():
            return Message("sums.ask.deal")
        case OrderQuestion():
            if question.entries[0].seat is None:
                return Message(f"sums.ask.close.{question.first}")
            return Message(f"sums.ask.order.{question.first}")
