"""`deckdice mark`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from deckdice.cli.language import LanguageOption
from deckdice.cli.output import echo
from deckdice.wording.catalogue import catalogue, english
from deckdice.wording.languages import ENGLISH, languages

if TYPE_CHECKING:
    from deckdice.learning.questions import TotalQuestion
    from deckdice.wording.numerals import Numeral

MOST_ADDENDS = 10


def mark(
    addition: Annotated[str, typer.Argument(help="Such as '5.61 + 23' or '1/2 + 1/3'.")],
    answer: Annotated[str, typer.Argument(help="As a child wrote it.")],
    language: LanguageOption = ENGLISH,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Mark an answer to an addition, and name any misconception. Exits 0 if it is right and 1 if not."""
    from deckdice.learning.marking.marker import mark_number
    from deckdice.learning.marking.reader import Unreadable, Writer
    from deckdice.learning.misconceptions import Slip

    question = _question(addition, language)
    correct, misconception = None, None
    try:
        verdict = mark_number(question, answer, writer=Writer(language, language))
        correct = not isinstance(verdict, Slip)
        said, misconception = verdict if isinstance(verdict, Slip) else (verdict, None)
    except Unreadable as unclear:
        said = unclear.reason
    message = catalogue(language).word(said)
    report = {"correct": correct, "misconception": misconception, "message": message}
    echo(json.dumps(report) if as_json else message)
    raise typer.Exit(0 if correct else 1)


def _question(addition: str, language: str) -> "TotalQuestion":
    from deckdice.learning.questions import TotalQuestion

    terms = addition.strip().removesuffix("=").split("+", MOST_ADDENDS)
    addends = [_number(term, language) for term in terms]
    if not 2 <= len(terms) <= MOST_ADDENDS or None in addends:
        raise typer.BadParameter(english("terminal.not_an_addition", most=MOST_ADDENDS))
    numbers = tuple(filter(None, addends))
    fractions = any(number.is_fraction for number in numbers)
    return TotalQuestion(numbers, (), fractions, in_a_line=True)


def _number(term: str, language: str) -> "Numeral | None":
    from deckdice.learning.marking.reader import Unreadable, Writer, read
    from deckdice.wording.numerals import Numeral

    try:
        readings = read(term, Writer(language, language))
    except Unreadable:
        return None
    # In a question, only one of 1.234 and 1,234 is a decimal.
    between_thousands = "." if languages()[language].notation.point == "," else ","
    meant = readings[0] if between_thousands in term else readings[-1]
    return Numeral(meant.value, len(meant.decimals))
