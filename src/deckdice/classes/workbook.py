"""A class's progress as an Excel workbook: the grid, the same as rows to sort, and each month's work."""

from collections.abc import Sequence

from deckdice.classes.book import ClassDetails
from deckdice.classes.entries import EntriesOf
from deckdice.classes.progress import SkillProgress
from deckdice.classes.reports import PupilReport, reports
from deckdice.learning.xlsx import AMBER, BLUE, GREEN, RED, Day, Row, xlsx
from deckdice.wording.catalogue import english, in_english
from deckdice.wording.messages import Message

SHADES = {"needs_help": RED, "watch": AMBER, "improving": BLUE, "ready": GREEN}
NOW = ("pupil", "skill", "standing", "level", "answers", "right", "day", "misconceptions")
BY_MONTH = ("pupil", "skill", "month", "level", "answers", "right")


def progress_xlsx(details: ClassDetails, entries_of: EntriesOf) -> bytes:
    pupils = sorted(reports(details, entries_of, None), key=lambda pupil: pupil.name.casefold())
    now, months = [_headings(NOW)], [_headings(BY_MONTH)]
    for pupil in pupils:
        for skill in pupil.skills:
            each, named = skill.now, [pupil.name, in_english(skill.now.label)]
            held = "; ".join(in_english(seen.label) for seen in each.misconceptions)
            now.append(
                [
                    *named,
                    _standing(each),
                    _worded(each.level_label),
                    each.answers,
                    each.right,
                    Day(each.day.toordinal()),
                    held,
                ]
            )
            for month in skill.months:
                months.append(
                    [*named, f"{month.month:%Y-%m}", _worded(month.level_label), month.answers, month.right]
                )
    sheets = {
        english("book.sheet.grid"): _grid(pupils),
        english("book.sheet.now"): now,
        english("book.sheet.months"): months,
    }
    return xlsx(sheets, {english(f"book.standing.{standing}"): shade for standing, shade in SHADES.items()})


def _grid(pupils: Sequence[PupilReport]) -> list[Row]:
    labels = dict(
        sorted((skill.now.skill, in_english(skill.now.label)) for pupil in pupils for skill in pupil.skills)
    )
    rows: list[Row] = [[english("book.column.pupil"), *labels.values()]]
    for pupil in pupils:
        own = {s.now.skill: f"{_standing(s.now)}\n{_worded(s.now.level_label)}".strip() for s in pupil.skills}
        rows.append([pupil.name, *map(own.get, labels)])
    return rows


def _headings(columns: Sequence[str]) -> Row:
    return [english(f"book.column.{column}") for column in columns]


def _standing(skill: SkillProgress) -> str:
    return english(f"book.standing.{skill.standing}")


def _worded(message: Message | None) -> str:
    return in_english(message) if message else ""
