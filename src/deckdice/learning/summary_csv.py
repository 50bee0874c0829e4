"""The teacher's summary as a spreadsheet: a row for each pupil and skill."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator

from deckdice.learning.summary import PupilSummary, Summary
from deckdice.wording.catalogue import english, in_english

COLUMNS = (
    "pupil",
    "skill",
    "answers",
    "first_tries",
    "accuracy",
    "hints",
    "standing",
    "misconceptions",
    "skipped",
)
# What Excel would turn into a truth value or a date, though it starts with a letter.
MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
CONVERTED = re.compile(rf"true|false|{MONTH}[\s\d.,/-]*\d", re.IGNORECASE)


def summary_csv(summary: Summary) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(english(f"summary.column.{column}") for column in COLUMNS)
    for pupil in summary.pupils:
        writer.writerows(_rows(pupil))
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _rows(pupil: PupilSummary) -> Iterator[list[str | int | None]]:
    name = _as_text(pupil.name)
    if not pupil.skills:
        yield [name, None, 0, 0, None, 0, english("summary.standing.too_few"), None, pupil.skipped]
    for row in pupil.skills:
        seen = "; ".join(f"{in_english(each.label)} ({each.times})" for each in row.misconceptions)
        counts = [row.answers, row.first_tries, row.accuracy, row.hints]
        yield [name, in_english(row.label), *counts, in_english(row.standing_label), seen, pupil.skipped]


def _as_text(name: str) -> str:
    """Guard a name that a spreadsheet would run as a formula or read as a number, a date or a time.

    Quotes do not stop that. An apostrophe in front does, and ordinary names are left as they are.
    """
    name = "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name)
    plain = unicodedata.normalize("NFKC", name).strip()
    return name if plain[:1].isalpha() and not CONVERTED.fullmatch(plain) else f"'{name}"
