"""An answer written a digit to a box, under an addition or a subtraction.

The boxes fill from the right, so an answer that is typed from the left stands backwards in them. The order
of the keys shows what was meant. It also shows the mistakes that one digit to a box has no room for.
"""

import re

from deckdice.learning.answers import answer
from deckdice.learning.marking.marker import mark_number
from deckdice.learning.marking.reader import IN_ENGLISH, Unreadable, Writer
from deckdice.learning.misconceptions import Misconception, Slip, shows
from deckdice.learning.questions import DistanceQuestion, TotalQuestion
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral, decimal

WITH_A_GAP = re.compile(r"[\d.]*_[\d._]*")
KEYS = re.compile(r"\d*\.?\d+")


def mark_columns(
    question: TotalQuestion | DistanceQuestion, text: str, keyed: str, writer: Writer = IN_ENGLISH
) -> Message | Slip:
    """Of the boxes and the keys, the reading that does the child most credit, or else explains the slip."""
    boxes = None if WITH_A_GAP.fullmatch(text) else mark_number(question, text, writer=writer)
    if isinstance(boxes, Message):
        return boxes
    keys = _mark_keys(question, keyed) if KEYS.fullmatch(keyed) else None
    if isinstance(keys, Message):
        return Message("sums.right.from_left", answer=str(answer(question)))
    # Fewer keys than digits are a correction, and no answer of their own.
    in_full = keys if len(_digits(keyed)) >= len(_digits(text)) else None
    if boxes is None and in_full is None:
        raise Unreadable("sums.read.gap")
    slips = [slip for slip in (boxes, in_full) if slip is not None]
    return next((slip for slip in slips if slip.misconception), slips[0])


def _mark_keys(question: TotalQuestion | DistanceQuestion, keyed: str) -> Message | Slip:
    right = answer(question)
    if isinstance(question, TotalQuestion) and keyed == _columns_in_full(question.addends):
        return shows(Misconception.CARRY_WRITTEN)
    if "." in keyed:
        return mark_number(question, keyed)
    # The point is printed, so it need not be typed. Nor need the zero of 12.30.
    short = right.shortest()
    return mark_number(
        question, decimal(int(keyed), short.decimals if int(keyed) == short.units else right.decimals)
    )


def _columns_in_full(addends: tuple[Numeral, ...]) -> str | None:
    """The keys of a child who starts on the right and never carries: 15 and then 7, for 47 + 38."""
    rows = [addend.digits for addend in addends]
    places = sorted({place for row in rows for place in row})
    columns = [sum(row.get(place, 0) for row in rows) for place in places]
    keys = "".join(map(str, columns))
    right = sum(addend.units for addend in addends)
    return keys if max(columns) >= 10 and int(keys) != right else None


def _digits(text: str) -> list[str]:
    return re.findall(r"\d", text)
