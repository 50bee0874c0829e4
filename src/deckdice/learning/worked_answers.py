"""Worked answers, a step at a time, by the methods that are taught in class."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from math import lcm

from deckdice.learning.answers import addends, answer, in_columns, lines, right_order
from deckdice.learning.charts import deciding_place
from deckdice.learning.equations import filled, missing, working
from deckdice.learning.questions import (
    BLANK,
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    SumQuestion,
    TotalQuestion,
)
from deckdice.learning.subtraction import columns
from deckdice.wording.messages import Message
from deckdice.wording.numerals import mixed, total
from deckdice.wording.places import counted, heading


def steps(question: SumQuestion) -> tuple[Message, ...]:
    if isinstance(question, DealQuestion):
        return tuple(_deal(question))
    if isinstance(question, DigitQuestion):
        return tuple(_digit(question))
    if isinstance(question, OrderQuestion):
        return tuple(_order(question))
    if isinstance(question, DistanceQuestion):
        return tuple(_taking_away(question))
    if in_columns(question):
        return tuple(_columns(question))
    changes = _as_fractions(question) if isinstance(question, HandQuestion) else ()
    return (*changes, *_wholes_and_parts(addends(question)))


def _as_fractions(question: HandQuestion) -> Iterator[Message]:
    for face, value in dict(zip(question.faces, question.values, strict=False)).items():
        if face and face.form == "picture":
            yield Message("sums.step.picture", fraction=str(value))
        elif face and face.form != "fraction":
            yield Message("sums.step.simplify", fraction=face.text, result=str(value))


def _plus(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def _wholes_and_parts(values: list[Fraction]) -> Iterator[Message]:
    wholes = sorted((value // 1 for value in values if value >= 1), reverse=True)
    parts = [value % 1 for value in values if value % 1]
    if len(wholes) > 1:
        yield Message("sums.step.wholes", terms=_plus(wholes), result=sum(wholes))
    if len(parts) > 1:
        yield from _parts(parts)
    if wholes and parts:
        terms = _plus([sum(wholes), mixed(total(parts))])
        yield Message("sums.step.together", terms=terms, result=mixed(total(values)))
    if len(wholes) + len(parts) < 2:
        yield Message("sums.step.zeros", result=mixed(total(values)))


def _parts(parts: list[Fraction]) -> Iterator[Message]:
    bottom = lcm(*(part.denominator for part in parts))
    alike = {part: f"{part * bottom}/{bottom}" for part in parts}
    if changes := [f"{part} = {alike[part]}" for part in alike if part.denominator != bottom]:
        yield Message(
            "sums.step.same_size",
            parts=Message(f"sums.parts.{bottom}", count=bottom),
            changes=", ".join(changes),
        )
    added = f"{total(parts) * bottom}/{bottom}"
    yield Message("sums.step.parts", terms=_plus(alike[part] for part in parts), result=added)
    if added != mixed(total(parts)):
        yield Message("sums.step.simplify", fraction=added, result=mixed(total(parts)))


def _columns(question: HandQuestion | TotalQuestion) -> Iterator[Message]:
    rows = [addend.digits for addend in lines(question)]
    places = sorted({place for row in rows for place in row})
    carry = 0
    for place in places:
        terms = [row[place] for row in rows if place in row] + ([carry] if carry else [])
        column, result = heading(place), sum(terms)
        carry, digit = divmod(result, 10)
        if len(terms) == 1:
            yield Message("sums.step.column_alone", column=column, result=result)
        elif carry and place != places[-1]:
            carried = counted(carry, place + 1)
            yield Message(
                "sums.step.carry",
                column=column,
                terms=_plus(terms),
                result=result,
                digit=digit,
                carry=carried,
            )
        else:
            yield Message("sums.step.column", column=column, terms=_plus(terms), result=result)
    yield Message("sums.step.so", terms=_plus(lines(question)), result=str(answer(question)))


def _taking_away(question: DistanceQuestion) -> Iterator[Message]:
    held = question.larger.digits
    for place, bottom in ((each.place, each.bottom) for each in columns(question)):
        if held[place] < bottom:
            yield Message(
                "sums.step.too_few", wanted=counted(bottom, place), held=counted(held[place], place)
            )
            # A column with none to give has to get some first.
            giver = min(above for above, count in held.items() if above > place and count)
            for above in range(giver, place, -1):
                held[above], held[above - 1] = held[above] - 1, held[above - 1] + 10
                yield Message("sums.step.exchange", one=counted(1, above), ten=counted(10, above - 1))
        if place in question.smaller.digits:
            terms = f"{held[place]} − {bottom}"
            yield Message("sums.step.take", column=heading(place), terms=terms, result=held[place] - bottom)
        elif held[place]:
            yield Message("sums.step.column_alone", column=heading(place), result=held[place])
    terms = f"{question.larger} − {question.smaller}"
    yield Message("sums.step.so", terms=terms, result=str(answer(question)))


def _digit(question: DigitQuestion) -> Iterator[Message]:
    digit, place = question.digit, question.place
    yield Message("sums.step.digit_column", digit=digit, column=heading(place))
    yield Message("sums.step.digit_worth", counted=counted(digit, place), result=str(answer(question)))


def _order(question: OrderQuestion) -> Iterator[Message]:
    yield Message("sums.step.line_up")
    for pair in pairwise(question.entries[at].number for at in right_order(question)):
        place, (first, second) = deciding_place(pair), map(str, pair)
        if place is None:
            yield Message("sums.step.equal", first=first, second=second)
            continue
        this, that = (counted(number.digits.get(place, 0), place) for number in pair)
        yield Message(f"sums.step.{question.first}", first=first, second=second, this=this, that=that)


def _deal(question: DealQuestion) -> Iterator[Message]:
    found = missing(question)
    if question.right != (BLANK,):
        yield Message("sums.step.try", number=str(found))
    for side in (question.left, question.right):
        for step, result in working(filled(side, found)):
            yield Message("sums.step.calculation", terms=step, result=str(result))
