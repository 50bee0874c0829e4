"""Names one to a line, or several in a run."""

import re

from deckdice.class_lists import cells, columns
from deckdice.class_lists.cells import TITLE, TITLE_LINES, Row, filled, most
from deckdice.class_lists.people import Person, person, unnumbered
from deckdice.class_lists.spelling import tidy

NUMBER = re.compile(r"\d+(?:\.0*)?")
LAST_OF_A_RUN = re.compile(r"(?:^| )(?:and|&|y|et|i|oraz|і|й|та|و) ")


def people_in(lines: list[str], whole_names: bool) -> list[Person]:
    """With `whole_names`, two on a line are two people."""
    lines = [_unlabelled(line) for line in _below_heading(lines) if not line.rstrip().endswith(":")]
    separator = next((each for each in cells.SEPARATORS if each in "".join(map(str.strip, lines))), ",")
    rows = [filled(row) for row in cells.split(lines, separator)]
    written = [row for row in rows if row]
    pairs = len(written) > 1 and max(map(len, written)) == 2 and most([len(row) == 2 for row in written])
    if pairs and not whole_names:
        # Two halves of each name. With no space after the comma they are columns, in either order.
        between = ", " if most([", " in line for line in lines if line.strip()]) else " "
        entries = [between.join(row) for row in (rows if between == ", " else written)]
    else:
        entries = [entry for row in rows for entry in _run(row)]
    return [person(entry) for entry in unnumbered(entries)]


def _unlabelled(line: str) -> str:
    label, colon, names = line.partition(":")
    return names if colon and (columns.heads_a_list(label) or TITLE.search(label)) else line


def _run(row: Row) -> Row:
    """`Ann, Bo and Cy.` is three, but `Ann and Bo` is a team."""
    if len(row) < 2:
        return row or [""]
    *some, last = row
    names = [*some, *LAST_OF_A_RUN.split(last.removesuffix("."), maxsplit=1)]
    return [name for name in filled(names) if not NUMBER.fullmatch(name)]


def _below_heading(lines: list[str]) -> list[str]:
    """Lines are dropped only if they are plainly a heading, or a title."""
    texts = [tidy(line).strip('"') for line in lines]
    start = 0
    for at, text in enumerate(texts[:-1][: TITLE_LINES + 1]):
        if columns.heads_a_list(text) or text.endswith(":"):
            start = at + 1
        elif text and texts[at + 1] and not TITLE.search(text) and not text[0].isdigit():
            break
    written = filled(texts)
    # "Class 4B" heads a register, but against one or two others it is a team.
    if not start and len(written) > 3 and [text for text in written if TITLE.search(text)] == written[:1]:
        start = texts.index(written[0]) + 1
    while start and start < len(texts) and not texts[start]:
        start += 1
    return lines[start:]
