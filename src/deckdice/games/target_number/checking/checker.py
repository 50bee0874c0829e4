"""Judging a typed answer. It is right if any reading of it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckdice.games.target_number.checking.available import AvailableNumbers, Missing
from deckdice.games.target_number.checking.readings import readings
from deckdice.games.target_number.checking.spellings import spellings
from deckdice.games.target_number.checking.steps import StepChecker
from deckdice.games.target_number.checking.tokens import Token
from deckdice.games.target_number.checking.words import BREAK, END, NUMBER
from deckdice.games.target_number.maths.arithmetic import Fault, Rules, show
from deckdice.games.target_number.maths.terms import Step, Term
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Message

LONGEST_ANSWER = 300
MOST_TOKENS_READ = 3000  # over all the readings of one spelling: far more than a real answer needs


class Judgement(NamedTuple):
    message: Message
    term: Term | None = None  # when the answer is right
    fault: Fault | None = None  # when it is not
    chained: bool = False
    shown: tuple[str, ...] = ()  # the skills of the sums done rightly
    kept: int = 0  # how many of the earlier steps it carries on from
    steps: tuple[Step, ...] = ()  # its own, up to the first fault
    lines: int = 0  # of the text, that those steps account for
    broken: bool = False  # the fault is in a step, and not in where the steps end up
    finished: bool = False  # it leaves no number to go on with


def judge(
    text: str,
    cards: Sequence[int],
    target: int,
    rules: Rules,
    earlier: Sequence[Step] = (),
    language: str = ENGLISH,
) -> Judgement:
    """The text may carry on from the `earlier` steps, or from only the first few, or start afresh."""
    if len(text) > LONGEST_ANSWER:
        return Judgement(Message("target.too_long", count=LONGEST_ANSWER), kept=len(earlier))
    wrong, furthest = Judgement(Message("target.no_answer"), kept=len(earlier)), -1
    spelt = [spelling for spelling in spellings(text, language) if spelling.tokens[0].kind != END]
    for kept in range(len(earlier), -1, -1):
        dropped = {step.value for step in earlier[kept:]}
        allowance = MOST_TOKENS_READ // (1 if kept in (0, len(earlier)) else len(earlier))
        for tokens, likely in spelt:
            for judgement, reach in _judgements(tokens, cards, target, rules, earlier[:kept], allowance):
                if judgement.term is not None:
                    return judgement
                needs_dropped = isinstance(judgement.fault, Missing) and judgement.fault.number in dropped
                # The reading that holds up longest is the one that the child most likely meant.
                if likely and not needs_dropped and reach > furthest:
                    wrong, furthest = judgement, reach
    return wrong


def _judgements(
    tokens: list[Token],
    cards: Sequence[int],
    target: int,
    rules: Rules,
    earlier: Sequence[Step],
    allowance: int,
) -> Iterator[tuple[Judgement, int]]:
    """What each reading comes to, and how far into the text it held up."""
    tokens = _without_cheer(tokens, target)
    mentioned = [token.value for token in tokens if token.kind == NUMBER]
    for reading in readings():
        available = AvailableNumbers(cards, target, rules, reading, mentioned, earlier)
        checker = StepChecker(tokens, available, reading)
        try:
            term = checker.check()
        except Fault as fault:
            judgement = Judgement(fault.reason, fault=fault)
        else:
            praise = Message(
                "target.right.chained" if checker.chained else "target.right", target=show(target)
            )
            judgement = Judgement(praise, term)
        yield (
            judgement._replace(
                chained=checker.chained,
                shown=tuple(checker.shown),
                kept=len(earlier),
                steps=checker.sound,
                lines=checker.lines,
                broken=not checker.read_through,
                finished=checker.finished,
            ),
            checker.reader.next.start,
        )
        allowance -= checker.reader.at + 1
        if allowance <= 0:
            return


def _without_cheer(tokens: list[Token], target: int) -> list[Token]:
    """In `… = 4!` and `The answer is 4!` the ! is an exclamation mark, not a factorial."""
    end = len(tokens) - 1
    while end and tokens[end - 1].kind == "!":
        end -= 1
    match tokens[:end]:
        case [*_, before, last] if before.kind in ("=", BREAK) and (last.kind, last.value) == (
            NUMBER,
            target,
        ):
            return [*tokens[:end], tokens[-1]]
    return tokens
