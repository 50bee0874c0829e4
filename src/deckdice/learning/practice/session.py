"""A child's way through some practice. Its questions follow from a seed, so only the answers are kept."""

from functools import lru_cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.learning.answers import written_answer
from deckdice.learning.evidence import Mark
from deckdice.learning.moves import SumMove, SumSkip
from deckdice.learning.practice.aims import QUESTIONS, Aim, aim_label, question_for
from deckdice.learning.questions import Sum, SumQuestion
from deckdice.learning.view import SumView, prompt, sum_view
from deckdice.learning.workbook import Workbook, attempt
from deckdice.wording.messages import Message

LENGTH = 10
# A slip takes a level off and a right answer adds a third of one, which balances at three right in four.
STEPS_TO_A_LEVEL = 3


class Practice(Struct, frozen=True, forbid_unknown_fields=True):
    aim: Aim
    seed: Annotated[int, Meta(ge=0, lt=2**31)]
    # For each question that has been left behind, whether it was right first time. Null if skipped.
    results: Annotated[tuple[bool | None, ...], Meta(max_length=LENGTH)] = ()
    workbook: Workbook = Workbook()

    @property
    def finished(self) -> bool:
        return len(self.results) == LENGTH


class PracticeView(Struct, frozen=True):
    label: Message
    results: tuple[bool | None, ...]
    count: int
    sum: SumView | None  # null once it is finished
    reached: Aim  # at the level for the next question, from which more practice would begin


class WorksheetQuestion(Struct, frozen=True):
    question: SumQuestion
    prompt: Message
    answer: str


class Worksheet(Struct, frozen=True):
    label: Message
    questions: tuple[WorksheetQuestion, ...]


def after(practice: Practice, move: SumMove) -> tuple[Practice, Mark | None]:
    """Make a move, or raise `Refusal`. A question yields at most one mark, when work on it ends."""
    before = _workbook(practice)
    book, mark = attempt(sums_of(practice), before, move)
    if book.index == before.index:
        return replace(practice, workbook=book), mark
    result = None if isinstance(move, SumSkip) and not before.hints else not before.hints
    return replace(practice, results=(*practice.results, result), workbook=book), mark


def view_of(practice: Practice) -> PracticeView:
    shown = (
        None if practice.finished else replace(sum_view(sums_of(practice), _workbook(practice)), count=LENGTH)
    )
    reached = replace(practice.aim, level=level_after(practice.aim, practice.results))
    return PracticeView(aim_label(practice.aim), practice.results, LENGTH, shown, reached)


def sums_of(practice: Practice) -> tuple[Sum, ...]:
    """Up to the one in hand."""
    return _sums(practice.aim, practice.seed, practice.results[: LENGTH - 1])


def worksheet(aim: Aim, seed: int) -> Worksheet:
    """Paper cannot adapt, so it begins a level below and ends at the level asked for or just above."""
    chance, level = Random(seed), _first_level(aim)
    asked: list[SumQuestion] = []
    for change in (-1, -1, -1, 0, 0, 0, 0, 0, 1, 1):
        asked.append(question_for(aim, level + change, chance, asked).question)
    questions = (WorksheetQuestion(each, prompt(each), written_answer(each)) for each in asked)
    return Worksheet(aim_label(aim), tuple(questions))


def level_after(aim: Aim, results: tuple[bool | None, ...]) -> int:
    questions = QUESTIONS[aim.skill]
    lowest, highest = questions.easiest * STEPS_TO_A_LEVEL, (questions.hardest + 1) * STEPS_TO_A_LEVEL - 1
    step = _first_level(aim) * STEPS_TO_A_LEVEL
    for right in results:
        step = min(max(step + (1 if right else -STEPS_TO_A_LEVEL), lowest), highest)
    return step // STEPS_TO_A_LEVEL


@lru_cache(maxsize=2048)
def _sums(aim: Aim, seed: int, results: tuple[bool | None, ...]) -> tuple[Sum, ...]:
    earlier = _sums(aim, seed, results[:-1]) if results else ()
    chance, asked = Random(seed * LENGTH + len(results)), [each.question for each in earlier]
    return (*earlier, question_for(aim, level_after(aim, results), chance, asked))


def _first_level(aim: Aim) -> int:
    questions = QUESTIONS[aim.skill]
    return min(max(aim.level or questions.usual, questions.easiest), questions.hardest)


def _workbook(practice: Practice) -> Workbook:
    """A device may be the one that keeps the practice, so its two parts are not trusted to agree."""
    return replace(practice.workbook, index=len(practice.results))
