"""Judging a typed answer. It is right if any reading of it is."""

from collections.abc import Sequence
from typing import NamedTuple

from deckdice.games.target_number.arithmetic import Fault, Rules, show
from deckdice.games.target_number.readings import readings
from deckdice.games.target_number.solution import Term
from deckdice.games.target_number.tokens import END, NUMBER, Token, spellings
from deckdice.games.target_number.working import Follower
from deckdice.messages import Message, say

LONGEST_ANSWER = 300
PATIENCE = 3000  # tokens read, over all the readings of one spelling: far more than a real answer needs


class Judgement(NamedTuple):
    message: Message
    term: Term | None = None  # when the answer is right
    fault: Fault | None = None  # when it is not
    chained: bool = False
    shown: tuple[str, ...] = ()  # the skills of the sums done rightly


def judge(text: str, cards: Sequence[int], target: int, rules: Rules) -> Judgement:
    if len(text) > LONGEST_ANSWER:
        return Judgement(say("target.too_long", count=LONGEST_ANSWER))
    wrong, furthest = Judgement(say("target.no_answer")), -1
    for tokens in spellings(text):
        if tokens[0].kind == END:
            continue
        tokens = _without_cheer(tokens, target)
        patience = PATIENCE
        for reading in readings():
            if patience <= 0:
                break
            follower = Follower(tokens, cards, target, rules, reading)
            try:
                term = follower.follow()
            except Fault as fault:
                patience -= follower.reader.at + 1
                # The reading that holds up longest is the one that the child most likely meant.
                if follower.reader.next.start > furthest:
                    furthest = follower.reader.next.start
                    wrong = Judgement(fault.reason, None, fault, follower.chained, tuple(follower.shown))
            else:
                praise = say(
                    "target.right.chained" if follower.chained else "target.right", target=show(target)
                )
                return Judgement(praise, term, None, follower.chained, tuple(follower.shown))
    return wrong


def _without_cheer(tokens: list[Token], target: int) -> list[Token]:
    """In `… = 4!` the mark is pleasure, not a factorial."""
    end = len(tokens) - 1
    while end and tokens[end - 1].kind == "!":
        end -= 1
    match tokens[:end]:
        case [*_, equals, last] if (equals.kind, last.kind, last.value) == ("=", NUMBER, target):
            return [*tokens[:end], tokens[-1]]
    return tokens
