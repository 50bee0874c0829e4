"""What a child can do with a sum. Each move names its sum, so that a late tap cannot land on the next."""

from typing import Annotated

from msgspec import Meta, Struct

from deckdice.wording.languages import ENGLISH, LanguageCode

LONGEST_ANSWER = 60
Index = Annotated[int, Meta(ge=0, le=99)]
Box = Annotated[str, Meta(max_length=12)]


class SumAnswer(Struct, frozen=True, tag="sum_answer", forbid_unknown_fields=True):
    """A number, as the child wrote it. With boxes for a fraction, `text` is the whole number's box."""

    index: Index
    text: Annotated[str, Meta(max_length=LONGEST_ANSWER)]
    top: Box = ""
    bottom: Box = ""
    # In columns, `text` has `_` for a box left empty, and this is the latest run of keys, as pressed.
    keyed: Annotated[str, Meta(max_length=20)] = ""
    # The device's language, and the one in whose notation it shows maths.
    language: LanguageCode = ENGLISH
    notation: LanguageCode = ENGLISH


class SumOrder(Struct, frozen=True, tag="sum_order", forbid_unknown_fields=True):
    """Positions in the question's `entries`, in the order that the child chose."""

    index: Index
    order: Annotated[tuple[Index, ...], Meta(max_length=8)]


class SumShow(Struct, frozen=True, tag="sum_show", forbid_unknown_fields=True):
    """Show me the worked answer."""

    index: Index


class SumNext(Struct, frozen=True, tag="sum_next", forbid_unknown_fields=True):
    """Go on, after the right or the worked answer."""

    index: Index


class SumSkip(Struct, frozen=True, tag="sum_skip", forbid_unknown_fields=True):
    """Leave this sum unanswered."""

    index: Index


SumMove = SumAnswer | SumOrder | SumShow | SumNext | SumSkip
