"""The teacher's summary as rows of cells, for the files. The first row of each table is its headings."""

from collections.abc import Iterator, Sequence

from deckdice.learning.needs import SKIPPING
from deckdice.learning.summary import Need, PupilSummary, Summary
from deckdice.learning.xlsx import Row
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
PUPIL_COLUMNS = ("pupil", "standing", "needs", "watch", "advice")


def by_pupil(summary: Summary) -> list[Row]:
    """A row for each pupil, with those who need help first."""
    rows = [_headings(PUPIL_COLUMNS)]
    for pupil in sorted(summary.pupils, key=lambda p: (p.standing != "needs_help", p.standing != "watch")):
        needs, watch = _named_for(pupil, summary.needs), _named_for(pupil, summary.watch)
        advice = "\n".join(dict.fromkeys(in_english(need.advice) for need, _ in needs + watch))
        reasons = ["\n".join(reason for _, reason in each) for each in (needs, watch)]
        rows.append([pupil.name, in_english(pupil.standing_label), *reasons, advice])
    return rows


def by_skill(summary: Summary) -> list[Row]:
    """A row for each pupil and skill."""
    return [_headings(COLUMNS), *(row for pupil in summary.pupils for row in _skill_rows(summary, pupil))]


def _headings(columns: Sequence[str]) -> Row:
    return [english(f"summary.column.{column}") for column in columns]


def _named_for(pupil: PupilSummary, needs: Sequence[Need]) -> list[tuple[Need, str]]:
    return [
        (need, english("summary.reason", need=need.label, evidence=named.evidence))
        for need in needs
        for named in need.pupils
        if named.id == pupil.id
    ]


def _skill_rows(summary: Summary, pupil: PupilSummary) -> Iterator[Row]:
    for row in pupil.skills:
        seen = "; ".join(f"{in_english(each.label)} ({each.times})" for each in row.misconceptions)
        counts = [row.answers, row.first_tries, row.accuracy, row.hints]
        yield [
            pupil.name,
            in_english(row.label),
            *counts,
            in_english(row.standing_label),
            seen,
            pupil.skipped,
        ]
    # Skipping shows in no skill, so it has a row of its own.
    skipping = [need.label for need, _ in _named_for(pupil, summary.needs) if need.id == SKIPPING]
    if skipping or not pupil.skills:
        label = in_english(skipping[0]) if skipping else None
        yield [pupil.name, label, 0, 0, None, 0, in_english(pupil.standing_label), None, pupil.skipped]
