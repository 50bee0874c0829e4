"""What a right answer earns: a star, and perhaps badges. Neither speed nor luck earns anything."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from deckdice.learning.answers import set_out
from deckdice.learning.charts import carries, chart
from deckdice.learning.levels import numbers_in
from deckdice.learning.questions import DigitQuestion, HandQuestion, Sum, TotalQuestion
from deckdice.learning.workbook import Workbook
from deckdice.wording.numerals import total

STAR, PUT_RIGHT = "star", "put_right"


def feats_in(asked: Sum, book: Workbook) -> Iterator[str]:
    """Of a sum on which work has just ended."""
    if book.stage != "right":
        return
    question, numbers = asked.question, numbers_in(asked.question)
    yield STAR
    if book.hints:
        yield PUT_RIGHT
    if any(number.decimals for number in numbers):
        yield "decimals"
    if isinstance(question, DigitQuestion) and question.place >= 3:
        yield "thousands"
    if isinstance(question, HandQuestion | TotalQuestion):
        parts = [number.value % 1 for number in numbers if number.is_fraction]
        for count, feat in ((2, "two_fractions"), (3, "three_fractions")):
            if any(total(some) % 1 == 0 for some in combinations(parts, count)):
                yield feat
        if len({part.denominator for part in parts}) > 1:
            yield "unlike_fractions"
        if set_out(question) and (columns := chart(question)) and any(carries(columns)):
            yield "carrying"


def with_feats(done: dict[str, int], feats: Iterable[str]) -> dict[str, int]:
    return dict(Counter(done) + Counter(feats))
