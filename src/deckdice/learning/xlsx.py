"""Rows of cells as an Excel workbook, which opens alike whatever the computer's region."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

WIDEST = 45  # letters; longer cells wrap
LOCAL_DATE = 14  # Excel's number for the short date of the reader's region
EXCELS_DAY_ZERO = 693_594  # the ordinal of 30 December 1899
RED, AMBER, GREEN, BLUE = "#F8D7D4", "#FFF0C2", "#DCEFDC", "#DCE8F8"


class Day(NamedTuple):
    ordinal: int


Row = list[str | int | Day | None]


def xlsx(sheets: Mapping[str, Sequence[Row]], shades: Mapping[str, str]) -> bytes:
    """Each sheet's first row is its headings. A cell is shaded by its first line, unless it is a name."""
    # Imported late, so that starting the server does not wait for it.
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        plain = {"text_wrap": True, "valign": "top"}
        body, heading = book.add_format(plain), book.add_format(plain | {"bold": True, "bottom": 1})
        dated = book.add_format(plain | {"num_format": LOCAL_DATE})
        shaded = {text: book.add_format(plain | {"bg_color": shade}) for text, shade in shades.items()}
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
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
                        sheet.write_string(row, column, cell, style if row else heading)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
    return file.getvalue()
