"""Writing a slip down, so that it can be read without the game that it came from."""

from itertools import zip_longest

from deckdice.learning.answers import in_order, numerals, written_answer
from deckdice.learning.equations import written
from deckdice.learning.evidence import WrongAnswer
from deckdice.learning.questions import (
    DealQuestion,
    DigitQuestion,
    DistanceQuestion,
    HandQuestion,
    OrderQuestion,
    SumQuestion,
)


def wrong_answer(
    question: SumQuestion, given: str | tuple[int, ...], misconception: str | None
) -> WrongAnswer:
    right = written_answer(question)
    if isinstance(question, OrderQuestion):
        assert not isinstance(given, str)
        asked = in_order(question, range(len(question.entries)))
        return WrongAnswer("order", asked, in_order(question, given), right, None, misconception)
    text = "".join(filter(str.isprintable, str(given)))
    if isinstance(question, DigitQuestion):
        return WrongAnswer("digit", str(question.number), text, right, question.digit, misconception)
    if isinstance(question, DealQuestion):
        asked = written([*question.left, "=", *question.right])
    elif isinstance(question, DistanceQuestion):
        asked = f"{question.larger} − {question.smaller}"
    else:
        faces = question.faces if isinstance(question, HandQuestion) else ()
        terms = zip_longest(faces, numerals(question))
        asked = " + ".join(face.text if face else str(value) for face, value in terms)
    return WrongAnswer("sum", asked, text, right, None, misconception)
