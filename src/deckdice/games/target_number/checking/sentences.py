"""What words mean in company: `seventy-five`, `two and a half`, `take 3 from 9`, `3 and 9 makes 12`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from deckdice.games.target_number.checking.tokens import Token
from deckdice.games.target_number.checking.words import BREAK, JUNK, NUMBER
from deckdice.games.target_number.maths.arithmetic import Number, show, tidy
from deckdice.learning.marking.reader import Unreadable, Writer, read
from deckdice.wording.number_reading import number_reader
from deckdice.wording.vocabulary import Role, says, understood

LONGEST_NUMBER = 12  # tokens
MOST_OTHER_WORDS = 2  # in one number, as in `2 enteros y un tercio`
MOST_UNREAD = 3  # number words that make no number before it is given up: 一百零 is none, but 一百零五 is
LINKS: dict[str, Role] = {"+": "with", "-": "from"}


def with_long_numbers(tokens: list[Token], language: str) -> list[Token]:
    joined, at = [], 0
    while at < len(tokens):
        token, length = _long_number(tokens[at : at + LONGEST_NUMBER], language)
        joined.append(token)
        at += length
    return joined


def _long_number(tokens: Sequence[Token], language: str) -> tuple[Token, int]:
    """The longest number at the start, and how many tokens it takes. Failing that, the first token."""
    first, words, others, figures, found = tokens[0], [], 0, False, (tokens[0], 1)
    for length, token in enumerate(tokens if first.kind in (NUMBER, JUNK) else (), 1):
        if length > 1 and _is_within_a_number(token, tokens[length - 2]):
            continue
        others += token.kind == JUNK
        lost = others > MOST_OTHER_WORDS or (not others and length > found[1] + MOST_UNREAD)
        if lost or not (token.kind in (NUMBER, JUNK) or token.text == "&"):
            break
        words.append(token.word or token.text)
        figures |= not token.word
        if token.text != "&" and (others or (length > 1 and not figures)):
            number = (_with_parts if others else _whole)(" ".join(words), language)
            if number is not None:
                found = first._replace(kind=NUMBER, text=show(number), value=number), length
    return found


def _is_within_a_number(mark: Token, before: Token) -> bool:
    """As the comma and the hyphen are in `one thousand, two hundred and fifty-six`."""
    touches = before.word and mark.start == before.start + len(before.word)
    return bool(touches) and (mark.text == "-" or (mark.text == "," and before.value >= 1000))


@lru_cache(maxsize=1024)
def _whole(words: str, language: str) -> Number | None:
    numbers = (number_reader(each).read(words) for each in understood(language))
    return next((number for number in numbers if number is not None), None)


@lru_cache(maxsize=1024)
def _with_parts(words: str, language: str) -> Number | None:
    """As an answer to a sum is read: `eight thirds`, `two point five`."""
    with suppress(Unreadable):
        return tidy(read(words, Writer(language))[0].value)
    return None


def in_sum_order(tokens: list[Token], language: str) -> list[Token]:
    """`take 3 from 9` and `from 9 take 3` as `9 − 3`, and `divide 8 by 2` as `8 ÷ 2`."""
    turned: list[Token] = []
    for token in tokens:
        turned.append(token)
        if len(turned) < 4 or token.kind != NUMBER or not turned[-2].word:
            continue
        verb, first, link, second = turned[-4:]
        if not verb.word or first.kind != NUMBER or link.kind == "=":  # as "to" is in Polish
            continue
        if verb.kind == JUNK and link.kind in LINKS and says(verb.word, LINKS[link.kind], language):
            del turned[-4]  # here the link came first, and the rest is in order
            continue
        opens_a_step = len(turned) == 4 or turned[-5].word or turned[-5].kind not in (NUMBER, ")")
        if verb.kind == "-" and says(link.word, "from", language):
            first, second = second, first
        elif not (verb.kind in ("+", "*", "/") and opens_a_step and says(link.word, "with", language)):
            continue
        starts = verb.start, link.start, token.start
        turned[-4:] = [
            each._replace(start=at) for each, at in zip((first, verb, second), starts, strict=True)
        ]
    return turned


def and_as_plus(tokens: list[Token]) -> list[Token]:
    """In `3 and 9 makes 12 and 8 - 8 makes 0`, the first "and" adds and the second parts two steps."""
    tokens, stated = list(tokens), False
    for at, token in enumerate(tokens):
        if token.text == "&" and at and tokens[at - 1].kind in (NUMBER, ")"):
            after = [each.kind for each in tokens[at + 1 : at + 3]]
            if after == [NUMBER, "="] or (not stated and after[0] in (NUMBER, "(")):
                tokens[at] = token._replace(kind="+")
        if tokens[at].kind in ("=", BREAK, "+"):
            stated = token.kind == "="
    return tokens
