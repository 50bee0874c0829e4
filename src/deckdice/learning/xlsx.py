"""Rows of cells as an Excel workbook, which opens alike whatever the computer's region."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deckdice.wording.notation import left_to_right

WIDEST = 45  # letters; longer cells wrap
LONGEST_TITLE = 31
LOCAL_DATE = 14  # Excel's number for the short date of the reader's region
EXCELS_DAY_ZERO = 693_594  # the ordinal of 30 December 1899
RED, AMBER, GREEN, BLUE = "#F8D7D4", "#FFF0C2", "#DCEFDC", "#DCE8F8"
ISOLATES = re.compile("[\u2066-\u2069]")


class Day(NamedTuple):
    ordinal: int


Row = list[str | int | Day | None]


def for_a_cell(text: str) -> str:
    """Spreadsheets may draw isolates as boxes, so working keeps its order by the older left-to-right mark."""
    plain = ISOLATES.sub("", text)
    return ISOLATES.sub("\u200e", left_to_right(plain)) if plain != text else text


def xlsx(sheets: Mapping[str, Sequence[Row]], shades: Mapping[str, str], right_to_left: bool) -> bytes:
    """Each sheet's first row is its headings. A cell is shaded by its first line, unless it is a name."""
    # Imported late, so that starting the server does not wait for it.
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        plain = {"text_wrap": True, "valign": "top"} | ({"reading_order": 2} if right_to_left else {})
        body, heading = book.add_format(plain), book.add_format(plain | {"bold": True, "bottom": 1})
        dated = book.add_format(plain | {"num_format": LOCAL_DATE})
        shaded = {text: book.add_format(plain | {"bg_color": shade}) for text, shade in shades.items()}
        for title, rows in sheets.items():
            sheet = book.add_worksheet(_allowed(title, book.sheetnames))
            if right_to_left:
                sheet.right_to_left()
            for column, cells in enumerate(zip(*rows, strict=True)):
                longest = max(len(str(cell or "")) for cell in cells)
                sheet.set_column(column, column, min(longest + 4, WIDEST))
                for row, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(row, column, cell, body)
                    elif isinstance(cell, Day):
                        sheet.write_number(row, column, cell.ordinal - EXCELS_DAY_ZERO, dated)
                    elif cell:  # never `write`, which takes =1+1 for a formula
                        style = shaded.get(cell.partition("\n")[0], body) if column else body
                        sheet.write_string(row, column, for_a_cell(cell), style if row else heading)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
    return file.getvalue()


def _allowed(title: str, taken: Iterable[str]) -> str | None:
    """As Excel will have a sheet's name. With none, the sheet is numbered."""
    name = re.sub(r"[\[\]:*?/\\]", " ", ISOLATES.sub("", title))[:LONGEST_TITLE].strip("' ")
    return None if name.lower() in {"", *map(str.lower, taken)} else name
