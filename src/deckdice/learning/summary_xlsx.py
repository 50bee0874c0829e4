"""The teacher's summary as an Excel workbook, which opens alike whatever the computer's region."""

import io

from deckdice.learning.summary import Summary
from deckdice.learning.summary_rows import by_pupil, by_skill
from deckdice.wording.catalogue import english

WIDEST = 45  # letters; longer cells wrap
SHADES = {"needs_help": "#F8D7D4", "watch": "#FFF0C2", "secure": "#DCEFDC"}


def summary_xlsx(summary: Summary) -> bytes:
    # Imported late, so that starting the server does not wait for it.
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        plain = {"text_wrap": True, "valign": "top"}
        body, heading = book.add_format(plain), book.add_format(plain | {"bold": True, "bottom": 1})
        shaded = {
            english(f"summary.standing.{standing}"): book.add_format(plain | {"bg_color": shade})
            for standing, shade in SHADES.items()
        }
        for title, rows in (
            (english("summary.sheet.pupils"), by_pupil(summary)),
            (english("summary.sheet.skills"), by_skill(summary)),
        ):
            sheet = book.add_worksheet(title)
            for column, cells in enumerate(zip(*rows, strict=True)):
                longest = max(len(str(cell or "")) for cell in cells)
                sheet.set_column(column, column, min(longest + 4, WIDEST))
                for row, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(row, column, cell, body)
                    elif cell:  # never `write`, which takes =1+1 for a formula
                        style = shaded.get(cell, body) if column else body
                        sheet.write_string(row, column, cell, style if row else heading)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
    return file.getvalue()
