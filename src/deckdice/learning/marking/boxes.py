"""An answer given in three boxes: a whole number, and the top and the bottom of a fraction."""

from fractions import Fraction

from deckdice.learning.marking.reader import IN_ENGLISH, Reading, Unreadable, Writer, read


def joined(whole: str, top: str, bottom: str, writer: Writer = IN_ENGLISH) -> str:
    """The boxes as one line. Raises `Unreadable`, naming the box, where they do not make a number."""
    over, under = _in_box(top, "top", writer), _in_box(bottom, "bottom", writer)
    if not (over and over.value) and not (under and under.value) and (whole.strip() or not over):
        return whole  # empty boxes and zeros both say that there is no fraction
    if not over:
        raise Unreadable("sums.read.box_empty", box="top")
    if over.denominator and (not under or under.value == int(over.denominator)):
        fraction = f"{over.numerator}/{over.denominator}"  # all of it went in the top box
        if over.whole and not whole.strip():
            return f"{over.whole} {fraction}"
    else:
        count = _whole_number(over, "top")
        if not under:
            raise Unreadable("sums.read.box_empty", box="bottom")
        fraction = f"{count}/{_whole_number(under, 'bottom')}"
    if over.denominator and over.whole:
        raise Unreadable("sums.read.box", box="top")
    wholes = _in_box(whole, "whole", writer)
    return f"{_whole_number(wholes, 'whole')} {fraction}" if wholes else fraction


def _in_box(text: str, box: str, writer: Writer) -> Reading | None:
    try:
        return read(text, writer)[0] if text.strip() else None
    except Unreadable:
        raise Unreadable("sums.read.box", box=box) from None


def _whole_number(reading: Reading, box: str) -> Fraction:
    if reading.value % 1:
        raise Unreadable("sums.read.box", box=box)
    return reading.value
