"""The teacher's summary as an Excel workbook."""

from deckdice.learning.summary import Summary
from deckdice.learning.summary_rows import by_pupil, by_skill
from deckdice.learning.xlsx import AMBER, GREEN, RED, xlsx
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import ENGLISH

SHADES = {"needs_help": RED, "watch": AMBER, "secure": GREEN}


def summary_xlsx(summary: Summary, language: str = ENGLISH) -> bytes:
    words = catalogue(language)
    sheets = {
        words.say("summary.sheet.pupils"): by_pupil(summary, words),
        words.say("summary.sheet.skills"): by_skill(summary, words),
    }
    shades = {words.say(f"summary.standing.{standing}"): shade for standing, shade in SHADES.items()}
    return xlsx(sheets, shades, words.right_to_left)
