"""What a child sees of the sum in hand. The answer is there only once it is found or asked for."""

from collections.abc import Sequence

from msgspec import Struct

from deckdice.games.sums.answers import answer, right_order
from deckdice.games.sums.pictures import SumPicture, picture
from deckdice.games.sums.questions import (
    DigitQuestion,
    HandQuestion,
    OrderQuestion,
    Sum,
    SumQuestion,
    TotalQuestion,
)
from deckdice.games.sums.workbook import SumStage, Workbook
from deckdice.games.sums.working import steps
from deckdice.messages import Message, say


class SumView(Struct, frozen=True):
    index: int  # from 0
    count: int
    question: SumQuestion
    prompt: Message
    stage: SumStage
    feedback: Message | None
    picture: SumPicture | None  # at the stages "picture" and "worked"
    answer: str | None  # this and the rest at the stages "worked" and "right"
    order: tuple[int, ...] | None  # for an ordering, the answer as positions in its entries
    steps: tuple[Message, ...]


def view(sums: Sequence[Sum], book: Workbook) -> SumView:
    question = sums[book.index].question
    written, order = _solution(question) if book.settled else (None, None)
    return SumView(
        index=book.index,
        count=len(sums),
        question=question,
        prompt=_prompt(question),
        stage=book.stage,
        feedback=book.feedback,
        picture=picture(question) if book.stage in ("picture", "worked") else None,
        answer=written,
        order=order,
        steps=steps(question) if book.settled else (),
    )


def _solution(question: SumQuestion) -> tuple[str, tuple[int, ...] | None]:
    if not isinstance(question, OrderQuestion):
        return answer(question), None
    order = right_order(question)
    return ", ".join(question.entries[at].number for at in order), order


def _prompt(question: SumQuestion) -> Message:
    match question:
        case HandQuestion():
            return say("sums.ask.own_hand" if question.own else "sums.ask.hand")
        case TotalQuestion():
            return say("sums.ask.penalty" if "penalty" in question.roles else "sums.ask.total")
        case DigitQuestion(number, at):
            code = "sums.ask.digit" if number.count(number[at]) == 1 else "sums.ask.digit_repeated"
            return say(code, digit=number[at], number=number, position=at + 1 - ("." in number[:at]))
        case OrderQuestion():
            whose = "close" if question.entries[0].seat is None else "order"
            return say(f"sums.ask.{whose}.{question.first}")
