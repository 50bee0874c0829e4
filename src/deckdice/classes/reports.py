"""Each child's own page, to talk over with their parents."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby, islice

from msgspec import Struct

from deckdice.classes.book import ClassDetails, Pupil
from deckdice.classes.entries import EntriesOf, Filed
from deckdice.classes.judging import Dated, by_skill, judge
from deckdice.classes.progress import SkillProgress, skill_progress
from deckdice.learning.evidence import WrongAnswer
from deckdice.learning.labels import advice, label
from deckdice.learning.levels import level_label
from deckdice.wording.encoding import encode_reply
from deckdice.wording.messages import Message

MONTHS, EXAMPLES = 4, 3  # in each skill, to fit on a page
LATELY = timedelta(days=31)  # before their latest work in the skill


class MonthsWork(Struct, frozen=True):
    month: date  # its first day
    level_label: Message | None
    answers: int
    right: int


class WrongExample(Struct, frozen=True):
    day: date
    answer: WrongAnswer
    reason: Message | None


class SkillReport(Struct, frozen=True):
    now: SkillProgress
    advice: Message | None
    months: tuple[MonthsWork, ...]  # the earliest first, and each level apart
    examples: tuple[WrongExample, ...]


class PupilReport(Struct, frozen=True):
    id: int
    name: str
    days: int  # on which they did some work
    practice_answers: int
    skills: tuple[SkillReport, ...]


def reports(details: ClassDetails, entries_of: EntriesOf, months: int | None = MONTHS) -> list[PupilReport]:
    return [_report(pupil, entries_of(pupil.id), months) for pupil in details.pupils]


def _report(pupil: Pupil, filed: Sequence[Filed], months: int | None) -> PupilReport:
    entries = [each.entry for each in filed if each.entry.results]
    practised = sum(
        result.answers for entry in entries if entry.kind == "practice" for result in entry.results
    )
    skills = tuple(_skill(skill, work, months) for skill, work in sorted(by_skill(entries).items()))
    return PupilReport(pupil.id, pupil.name, len({entry.day for entry in entries}), practised, skills)


def _skill(skill: str, work: Sequence[Dated], months: int | None) -> SkillReport:
    now = skill_progress(skill, judge(skill, work))
    held = [seen.misconception for seen in now.misconceptions]
    wrong = list(
        islice(((entry.day, answer) for entry, result in work for answer in result.wrong), 4 * EXAMPLES)
    )
    # One slip that happens to fit a misconception is no reason to tell a parent that the child has it.
    seen = Counter(answer.misconception for _, answer in wrong)
    reasons = {key: label("misconception", key) for key in seen if key and (key in held or seen[key] > 1)}
    # An old slip says nothing about the child now.
    wrong = [each for each in wrong if each[1].misconception in held or now.day - each[0] <= LATELY]
    wrong.sort(key=lambda each: each[1].misconception not in held)
    examples = [
        WrongExample(day, each, reasons.get(each.misconception or "")) for day, each in wrong[:EXAMPLES]
    ]
    help_with = advice(held[0] if held else skill) if now.standing in ("needs_help", "watch") else None
    return SkillReport(now, help_with, _months(skill, work, months), tuple(examples))


def _months(skill: str, work: Sequence[Dated], most: int | None) -> tuple[MonthsWork, ...]:
    months: list[MonthsWork] = []
    for month, dated in islice(groupby(work, lambda each: each[0].day.replace(day=1)), most):
        results = sorted((result for _, result in dated), key=lambda result: -result.level)
        for level, alike in groupby(results, lambda result: result.level):
            answers, right = map(sum, zip(*((result.answers, result.right) for result in alike), strict=True))
            months.append(MonthsWork(month, level_label(skill, level), answers, right))
    return tuple(reversed(months))


def encoded_reports(details: ClassDetails, entries_of: EntriesOf) -> bytes:
    return encode_reply(reports(details, entries_of))
