"""The teacher's summary as a spreadsheet: a row for each pupil and skill."""

import csv
import io
import re
import unicodedata

from deckdice.learning.summary import Summary
from deckdice.learning.summary_rows import by_skill
from deckdice.learning.xlsx import for_a_cell
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import ENGLISH

# What Excel would turn into a truth value or a date, though it starts with a letter.
MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
CONVERTED = re.compile(rf"true|false|{MONTH}[\s\d.,/-]*\d", re.IGNORECASE)


def summary_csv(summary: Summary, language: str = ENGLISH) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table = by_skill(summary, catalogue(language))
    headings, *rows = ([for_a_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    writer.writerow(headings)
    writer.writerows([_as_text(str(name)), *cells] for name, *cells in rows)
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(name: str) -> str:
    """Guard a name that a spreadsheet would run as a formula or read as a number, a date or a time.

    Quotes do not stop that. An apostrophe in front does, and ordinary names are left as they are.
    """
    name = "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name)
    plain = unicodedata.normalize("NFKC", name).strip()
    return name if plain[:1].isalpha() and not CONVERTED.fullmatch(plain) else f"'{name}"
