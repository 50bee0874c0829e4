"""Why a sum of cards or of mixed numbers went wrong.

Each known mistake is made on purpose, and the first that gives the child's answer explains it.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm, prod

from deckdice.learning.answers import addends
from deckdice.learning.marking.reader import Reading
from deckdice.learning.misconceptions import Misconception, Slip, shows
from deckdice.learning.questions import HandQuestion, TotalQuestion
from deckdice.wording.messages import Message
from deckdice.wording.numerals import total

AS_TEN = {"J": 10, "Q": 10, "K": 10}
BY_RANK = {"J": 11, "Q": 12, "K": 13}
HIGH_ACES = ({"A": 11}, {"A": 14})


def diagnose(question: HandQuestion | TotalQuestion, given: Reading) -> Slip:
    values = addends(question)
    if isinstance(question, HandQuestion) and (slip := _card_slip(question, given.value)):
        return slip
    for mistaken, misconception in _fraction_mistakes(values, given):
        if mistaken == given.value:
            return shows(misconception)
    if isinstance(question, HandQuestion) and total(values) - given.value in values:
        return Slip(Message("sums.nudge.every_card"))
    return Slip(
        Message("sums.nudge.wholes_first" if any(value % 1 for value in values) else "sums.nudge.largest")
    )


def _card_slip(question: HandQuestion, given: Fraction) -> Slip | None:
    ranks = [card[:-1] for card in question.cards]

    def counted_as(worths: dict[str, int]) -> bool:
        pairs = zip(ranks, addends(question), strict=True)
        return given == sum(worths.get(rank, value) for rank, value in pairs)

    if faces := [at for at, rank in enumerate(ranks) if rank in AS_TEN]:
        for worths, mistake in ((AS_TEN, Misconception.FACE_AS_TEN), (BY_RANK, Misconception.FACE_AS_RANK)):
            if any(counted_as(worths | aces) for aces in ({}, *HIGH_ACES)):
                return shows(mistake, card=ranks[faces[0]], value=str(question.values[faces[0]]))
    return shows(Misconception.ACE_HIGH) if any(map(counted_as, HIGH_ACES)) else None


def _fraction_mistakes(values: list[Fraction], given: Reading) -> Iterator[tuple[Fraction, Misconception]]:
    parts = [value % 1 for value in values if value % 1]
    if not parts:
        return
    right, wholes = total(values), Fraction(sum(value // 1 for value in values))
    tops, bottoms = [part.numerator for part in parts], [part.denominator for part in parts]
    if len(parts) > 1:
        for top in (sum(tops), *(tops[:1] if len(set(tops)) == 1 else ())):
            mistaken = wholes + Fraction(top, sum(bottoms))
            # ½ + ½ written as 2/4 is this mistake. Written as ½, it may only be a card missed.
            miscount = right - mistaken in parts or (right - mistaken).denominator == 1
            if given.denominator == str(sum(bottoms)) or not miscount:
                yield mistaken, Misconception.ADDED_DENOMINATORS
    if len(set(bottoms)) > 1:
        for bottom in (*bottoms, lcm(*bottoms), prod(bottoms)):
            if (right - wholes - Fraction(sum(tops), bottom)).denominator > 1:
                yield wholes + Fraction(sum(tops), bottom), Misconception.UNLIKE_PARTS
    whole, part = divmod(right, 1)
    if part and given.decimals:
        for digits in (f"{part.numerator}{part.denominator}", part.denominator, part.numerator):
            yield whole + Fraction(f"0.{digits}"), Misconception.FRACTION_AS_DECIMAL
    yield wholes, Misconception.FRACTIONS_LEFT_OUT
    yield wholes + part, Misconception.LOST_WHOLE
    yield wholes + sum(tops), Misconception.FRACTION_AS_WHOLE
