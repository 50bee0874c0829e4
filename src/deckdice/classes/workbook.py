"""A class's progress as an Excel workbook: the grid, the same as rows to sort, and each month's work."""

from collections.abc import Sequence

from deckdice.classes.book import ClassDetails
from deckdice.classes.entries import EntriesOf
from deckdice.classes.progress import SkillProgress
from deckdice.classes.reports import PupilReport, reports
from deckdice.learning.xlsx import AMBER, BLUE, GREEN, RED, Day, Row, xlsx
from deckdice.wording.catalogue import Catalogue, catalogue
from deckdice.wording.languages import ENGLISH
from deckdice.wording.messages import Message

SHADES = {"needs_help": RED, "watch": AMBER, "improving": BLUE, "ready": GREEN}
NOW = ("pupil", "skill", "standing", "level", "answers", "right", "day", "misconceptions")
BY_MONTH = ("pupil", "skill", "month", "level", "answers", "right")


def progress_xlsx(details: ClassDetails, entries_of: EntriesOf, language: str = ENGLISH) -> bytes:
    words = catalogue(language)
    pupils = sorted(reports(details, entries_of, None), key=lambda pupil: pupil.name.casefold())
    now, months = [_headings(NOW, words)], [_headings(BY_MONTH, words)]
    for pupil in pupils:
        for skill in pupil.skills:
            each, named = skill.now, [pupil.name, words.word(skill.now.label)]
            held = "; ".join(words.word(seen.label) for seen in each.misconceptions)
            now.append(
                [
                    *named,
                    _standing(each, words),
                    _worded(each.level_label, words),
                    each.answers,
                    each.right,
                    Day(each.day.toordinal()),
                    held,
                ]
            )
            for month in skill.months:
                months.append(
                    [
                        *named,
                        f"{month.month:%Y-%m}",
                        _worded(month.level_label, words),
                        month.answers,
                        month.right,
                    ]
                )
    sheets = {
        words.say("book.sheet.grid"): _grid(pupils, words),
        words.say("book.sheet.now"): now,
        words.say("book.sheet.months"): months,
    }
    shades = {words.say(f"book.standing.{standing}"): shade for standing, shade in SHADES.items()}
    return xlsx(sheets, shades, words.right_to_left)


def _grid(pupils: Sequence[PupilReport], words: Catalogue) -> list[Row]:
    labels = dict(
        sorted((skill.now.skill, words.word(skill.now.label)) for pupil in pupils for skill in pupil.skills)
    )
    rows: list[Row] = [[words.say("book.column.pupil"), *labels.values()]]
    for pupil in pupils:
        own = {
            s.now.skill: f"{_standing(s.now, words)}\n{_worded(s.now.level_label, words)}".strip()
            for s in pupil.skills
        }
        rows.append([pupil.name, *map(own.get, labels)])
    return rows


def _headings(columns: Sequence[str], words: Catalogue) -> Row:
    return [words.say(f"book.column.{column}") for column in columns]


def _standing(skill: SkillProgress, words: Catalogue) -> str:
    return words.say(f"book.standing.{skill.standing}")


def _worded(message: Message | None, words: Catalogue) -> str:
    return words.word(message) if message else ""
