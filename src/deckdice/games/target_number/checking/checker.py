"""Judging a typed answer. It is right if any reading of it is."""

from collections.abc import Sequence
from typing import NamedTuple

from deckdice.games.target_number.checking.readings import readings
from deckdice.games.target_number.checking.steps import StepChecker
from deckdice.games.target_number.checking.tokens import END, NUMBER, Token, spellings
from deckdice.games.target_number.maths.arithmetic import Fault, Rules, show
from deckdice.games.target_number.maths.terms import Term
from deckdice.wording.messages import Message

LONGEST_ANSWER = 300
MOST_TOKENS_READ = 3000  # over all the readings of one spelling: far more than a real answer needs


class Judgement(NamedTuple):
    message: Message
    term: Term | None = None  # when the answer is right
    fault: Fault | None = None  # when it is not
    chained: bool = False
    shown: tuple[str, ...] = ()  # the skills of the sums done rightly


def judge(text: str, cards: Sequence[int], target: int, rules: Rules) -> Judgement:
    if len(text) > LONGEST_ANSWER:
        return Judgement(Message("target.too_long", count=LONGEST_ANSWER))
    wrong, furthest = Judgement(Message("target.no_answer")), -1
    for tokens in spellings(text):
        if tokens[0].kind == END:
            continue
        tokens = _without_cheer(tokens, target)
        tokens_left = MOST_TOKENS_READ
        for reading in readings():
            if tokens_left <= 0:
                break
            checker = StepChecker(tokens, cards, target, rules, reading)
            try:
                term = checker.check()
            except Fault as fault:
                tokens_left -= checker.reader.at + 1
                # The reading that holds up longest is the one that the child most likely meant.
                if checker.reader.next.start > furthest:
                    furthest = checker.reader.next.start
                    wrong = Judgement(fault.reason, None, fault, checker.chained, tuple(checker.shown))
            else:
                praise = Message(
                    "target.right.chained" if checker.chained else "target.right", target=show(target)
                )
                return Judgement(praise, term, None, checker.chained, tuple(checker.shown))
    return wrong


def _without_cheer(tokens: list[Token], target: int) -> list[Token]:
    """In `… = 4!` the ! is an exclamation mark, not a factorial."""
    end = len(tokens) - 1
    while end and tokens[end - 1].kind == "!":
        end -= 1
    match tokens[:end]:
        case [*_, equals, last] if (equals.kind, last.kind, last.value) == ("=", NUMBER, target):
            return [*tokens[:end], tokens[-1]]
    return tokens
