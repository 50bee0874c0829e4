"""Children's own ways to the target: whether one is new to them, and how it would look on the wall."""

import re

from msgspec.structs import replace

from deckdice.games.core.extras import Method
from deckdice.games.target_number.answering import Worked
from deckdice.games.target_number.maths.terms import Term, steps_of, written
from deckdice.games.target_number.solving.variety import essence
from deckdice.games.target_number.state import TargetWork
from deckdice.games.target_number.tiles import Puzzle
from deckdice.wording.messages import Message, all_of

MOST_FOUND = 30
LONGEST_SLIP = 60  # characters; more could not be read from the back
DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)(?!\d{3}\b)")


def named(puzzle: Puzzle) -> Message:
    cards = all_of(*(Message("target.number", number=card) for card in sorted(puzzle.cards)))
    return Message("target.puzzle", cards=cards, target=puzzle.target)


def methods_in(puzzle: Puzzle, worked: Worked) -> tuple[Method, ...]:
    if worked.solution is not None:
        lines = tuple(map(str, steps_of(worked.solution)))
        return (Method(named(puzzle), _kind(worked.solution), lines),)
    values = worked.slip.reason.values if worked.slip else {}
    if (
        worked.slip
        and "claim" in values
        and len(line := f"{values['step']} = {values['claim']}") <= LONGEST_SLIP
    ):
        line = DECIMAL_COMMA.sub(".", line)  # one slip in any notation, which each screen shows in its own
        return (Method(named(puzzle), worked.slip.misconception or line, (line,), slip=True),)
    return ()


def with_solution(work: TargetWork, solution: Term) -> TargetWork:
    """The first is the seat's answer. Of each later one, they are told whether it is really new."""
    kind = _kind(solution)
    if work.answer is None:
        return replace(work, answer=written(solution), found=(kind,), ways=(written(solution),))
    if kind in work.found:
        return replace(work, verdict=Message("target.another.same"))
    if len(work.found) >= MOST_FOUND:
        return replace(work, verdict=Message("target.another.enough", count=MOST_FOUND))
    found, ways = (*work.found, kind), (*work.ways, written(solution))
    return replace(work, found=found, ways=ways, verdict=Message("target.another.new", count=len(found)))


def cleared(work: TargetWork) -> TargetWork:
    """With the cards laid out afresh, for another way."""
    return replace(work, steps=(), typed=None, text="", hint=None, way=(), asked=None)


def _kind(solution: Term) -> str:
    form, idle = essence(solution)
    return " ".join((form, *idle))
