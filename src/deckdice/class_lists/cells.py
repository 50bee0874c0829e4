"""From pasted lines to rows of cells."""

import csv
import re

from deckdice.class_lists.spelling import tidy

Row = list[str]

# Likeliest first: a name may hold a comma, but hardly a tab.
SEPARATORS = "\t;|,"
OTHER_SCRIPTS = str.maketrans("，、،；؛：。", ",,,;;:.")
EXCEL_HINT = re.compile(r'"?sep=."?', re.IGNORECASE)
SUFFIX = re.compile(r", (?=(?:Jr|Sr|II|III)\b)")
GAP = re.compile(r"(?<=\S) {2,}")  # between columns copied from a PDF
TITLE_LINES = 10  # that may stand above the headings
TITLE = re.compile(r"\b(?:class|year|grade|register|roster|school|list)\b|:$", re.IGNORECASE)


def lines_of(pasted: str) -> list[str]:
    text = SUFFIX.sub(" ", pasted.replace("\ufeff", "").translate(OTHER_SCRIPTS))
    return [line for line in text.rstrip().splitlines() if not EXCEL_HINT.match(line)]


def split(lines: list[str], separator: str) -> list[Row]:
    try:
        quoted = csv.reader(
            (line.rstrip(" ") + "\n" for line in lines),
            delimiter=separator,
            skipinitialspace=True,
            strict=True,
        )
        rows = list(quoted)
    except csv.Error:  # the quotes are somebody's own, as in "Big" Al
        rows = [line.split(separator) for line in lines]
    return [[tidy(cell) for cell in row] for row in rows]


def tables(lines: list[str]) -> list[tuple[str, list[Row]]]:
    """The rows by each separator that parts any of them."""
    text = "".join(lines)
    ways = [(separator, split(lines, separator)) for separator in SEPARATORS if separator in text]
    if GAP.search(text):
        ways.append((" ", split([GAP.sub("\t", line.strip()) for line in lines], "\t")))
    return [(separator, rows) for separator, rows in ways if any(len(row) > 1 for row in rows)]


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def most(truths: list[bool]) -> bool:
    return sum(truths) * 2 > len(truths)
