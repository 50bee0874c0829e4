"""The teacher's summary as an Excel workbook."""

from deckdice.learning.summary import Summary
from deckdice.learning.summary_rows import by_pupil, by_skill
from deckdice.learning.xlsx import AMBER, GREEN, RED, xlsx
from deckdice.wording.catalogue import english

SHADES = {"needs_help": RED, "watch": AMBER, "secure": GREEN}


def summary_xlsx(summary: Summary) -> bytes:
    sheets = {
        english("summary.sheet.pupils"): by_pupil(summary),
        english("summary.sheet.skills"): by_skill(summary),
    }
    return xlsx(
        sheets, {english(f"summary.standing.{standing}"): shade for standing, shade in SHADES.items()}
    )
