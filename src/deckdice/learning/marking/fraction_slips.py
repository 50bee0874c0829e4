"""Why a sum of cards, or of mixed numbers, went wrong.

Each known mistake is made on purpose, and the first that gives the child's answer explains it.
"""

from fractions import Fraction
from math import lcm, prod

from deckdice.learning.answers import addends, in_columns
from deckdice.learning.marking.place_slips import column_mistakes
from deckdice.learning.marking.reader import Reading
from deckdice.learning.misconceptions import Misconception, Mistakes, Slip, behind, shows
from deckdice.learning.questions import HandQuestion, TotalQuestion
from deckdice.learning.skills import Skill, adding
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral, total

AS_TEN = {"J": 10, "Q": 10, "K": 10}
BY_RANK = {"J": 11, "Q": 12, "K": 13}
FACES = {Misconception.FACE_AS_TEN: AS_TEN, Misconception.FACE_AS_RANK: BY_RANK}
HIGH_ACES = ({"A": 11}, {"A": 14})


def diagnose(question: HandQuestion | TotalQuestion, given: Reading) -> Slip:
    values = addends(question)
    if misconception := behind(given.value, mistakes(question, given)):
        return shows(misconception, **_face_card(question) if misconception in FACES else {})
    if isinstance(question, HandQuestion) and total(values) - given.value in values:
        return Slip(Message("sums.nudge.every_card"))
    if isinstance(question, HandQuestion) and in_columns(question):
        return Slip(Message("sums.nudge.line_up"))
    if (
        isinstance(question, HandQuestion)
        and adding(question.values, question.faces) == Skill.ADD_EQUIVALENTS
    ):
        return Slip(Message("sums.nudge.same_form"))
    return Slip(
        Message("sums.nudge.wholes_first" if any(value % 1 for value in values) else "sums.nudge.largest")
    )


def mistakes(question: HandQuestion | TotalQuestion, given: Reading | None = None) -> Mistakes:
    """The way that an answer is written can rule some out."""
    if isinstance(question, HandQuestion):
        yield from _card_mistakes(question)
        if in_columns(question):
            yield from column_mistakes(question)
            return
        yield from _form_mistakes(question)
    yield from _fraction_mistakes(addends(question), given)


def _card_mistakes(question: HandQuestion) -> Mistakes:
    pairs = [(card[:-1], value) for card, value in zip(question.cards, addends(question), strict=True)]

    def counted_as(worths: dict[str, int]) -> Fraction:
        return total(Fraction(worths.get(rank, value)) for rank, value in pairs)

    if _face_card(question):
        for misconception, worths in FACES.items():
            for aces in ({}, *HIGH_ACES):
                yield counted_as(worths | aces), misconception
    for aces in HIGH_ACES:
        yield counted_as(aces), Misconception.ACE_HIGH


def _form_mistakes(question: HandQuestion) -> Mistakes:
    right = total(addends(question))
    shown = [
        (face.form, value) for face, value in zip(question.faces, addends(question), strict=False) if face
    ]
    if percentages := [value for form, value in shown if form == "percentage"]:
        yield right + total(value * 100 - value for value in percentages), Misconception.PERCENTAGE_AS_WHOLE
    # 0.5 as 1/5, and 25% as 1/25.
    misread = [
        Fraction(1, int(value * 100) if form == "percentage" else Numeral(value, 2).shortest().units) - value
        for form, value in shown
        if form in ("decimal", "percentage")
    ]
    for error in (total(misread), *misread) if misread else ():
        yield right + error, Misconception.DIGITS_AS_DENOMINATOR


def _face_card(question: HandQuestion | TotalQuestion) -> dict[str, str]:
    """The first, and what it is worth."""
    cards = zip(question.cards, question.values, strict=True) if isinstance(question, HandQuestion) else ()
    return next(
        ({"card": card[:-1], "value": str(value)} for card, value in cards if card[:-1] in AS_TEN), {}
    )


def _fraction_mistakes(values: list[Fraction], given: Reading | None) -> Mistakes:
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
            if given is None or given.denominator == str(sum(bottoms)) or not miscount:
                yield mistaken, Misconception.ADDED_DENOMINATORS
    if len(set(bottoms)) > 1:
        for bottom in (*bottoms, lcm(*bottoms), prod(bottoms)):
            if (right - wholes - Fraction(sum(tops), bottom)).denominator > 1:
                yield wholes + Fraction(sum(tops), bottom), Misconception.UNLIKE_PARTS
    whole, part = divmod(right, 1)
    if part and (given is None or given.decimals):
        for digits in (f"{part.numerator}{part.denominator}", part.denominator, part.numerator):
            yield whole + Fraction(f"0.{digits}"), Misconception.FRACTION_AS_DECIMAL
    yield wholes, Misconception.FRACTIONS_LEFT_OUT
    yield wholes + part, Misconception.LOST_WHOLE
    yield wholes + sum(tops), Misconception.FRACTION_AS_WHOLE
