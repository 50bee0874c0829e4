"""`deckdice mark`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from deckdice.wording.catalogue import english, in_english

if TYPE_CHECKING:
    from deckdice.learning.questions import TotalQuestion
    from deckdice.wording.numerals import Numeral

MOST_ADDENDS = 10


def mark(
    addition: Annotated[str, typer.Argument(help="Such as '5.61 + 23' or '1/2 + 1/3'.")],
    answer: Annotated[str, typer.Argument(help="As a child wrote it.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Mark an answer to an addition, and name any misconception. Exits 0 if it is right and 1 if not."""
    from deckdice.learning.marking.marker import mark_number
    from deckdice.learning.marking.reader import Unreadable
    from deckdice.learning.misconceptions import Slip

    question = _question(addition)
    correct, misconception = None, None
    try:
        verdict = mark_number(question, answer)
        correct = not isinstance(verdict, Slip)
        said, misconception = verdict if isinstance(verdict, Slip) else (verdict, None)
    except Unreadable as unclear:
        said = unclear.reason
    report = {"correct": correct, "misconception": misconception, "message": in_english(said)}
    typer.echo(json.dumps(report) if as_json else in_english(said))
    raise typer.Exit(0 if correct else 1)


def _question(addition: str) -> "TotalQuestion":
    from deckdice.learning.questions import TotalQuestion

    terms = addition.strip().removesuffix("=").split("+", MOST_ADDENDS)
    addends = [_number(term) for term in terms]
    if not 2 <= len(terms) <= MOST_ADDENDS or None in addends:
        raise typer.BadParameter(english("terminal.not_an_addition", most=MOST_ADDENDS))
    numbers = tuple(filter(None, addends))
    fractions = any(number.is_fraction for number in numbers)
    return TotalQuestion(numbers, (), fractions, in_a_line=True)


def _number(term: str) -> "Numeral | None":
    from deckdice.learning.marking.reader import Unreadable, read
    from deckdice.wording.numerals import Numeral

    try:
        readings = read(term)
    except Unreadable:
        return None
    # In a question, 1.234 is a decimal and 1,234 is not.
    meant = readings[0] if "," in term else readings[-1]
    return Numeral(meant.value, len(meant.decimals))
