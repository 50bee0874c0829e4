"""The teacher's summary as rows of cells, for the files. The first row of each table is its headings."""

from collections.abc import Iterator, Sequence

from deckdice.learning.needs import SKIPPING
from deckdice.learning.summary import Need, PupilSummary, Summary
from deckdice.learning.xlsx import Row
from deckdice.wording.catalogue import Catalogue
from deckdice.wording.made_up import own_name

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


def by_pupil(summary: Summary, words: Catalogue) -> list[Row]:
    """A row for each pupil, with those who need help first."""
    rows = [_headings(PUPIL_COLUMNS, words)]
    for pupil in sorted(summary.pupils, key=lambda p: (p.standing != "needs_help", p.standing != "watch")):
        needs, watch = _named_for(pupil, summary.needs, words), _named_for(pupil, summary.watch, words)
        advice = "\n".join(dict.fromkeys(words.word(need.advice) for need, _ in needs + watch))
        reasons = ["\n".join(reason for _, reason in each) for each in (needs, watch)]
        rows.append([own_name(pupil.name, words), words.word(pupil.standing_label), *reasons, advice])
    return rows


def by_skill(summary: Summary, words: Catalogue) -> list[Row]:
    """A row for each pupil and skill."""
    return [
        _headings(COLUMNS, words),
        *(row for pupil in summary.pupils for row in _skill_rows(summary, pupil, words)),
    ]


def _headings(columns: Sequence[str], words: Catalogue) -> Row:
    return [words.say(f"summary.column.{column}") for column in columns]


def _named_for(pupil: PupilSummary, needs: Sequence[Need], words: Catalogue) -> list[tuple[Need, str]]:
    return [
        (need, words.say("summary.reason", need=need.label, evidence=named.evidence))
        for need in needs
        for named in need.pupils
        if named.id == pupil.id
    ]


def _skill_rows(summary: Summary, pupil: PupilSummary, words: Catalogue) -> Iterator[Row]:
    name = own_name(pupil.name, words)
    for row in pupil.skills:
        seen = "; ".join(f"{words.word(each.label)} ({each.times})" for each in row.misconceptions)
        counts = [row.answers, row.first_tries, row.accuracy, row.hints]
        yield [name, words.word(row.label), *counts, words.word(row.standing_label), seen, pupil.skipped]
    # Skipping shows in no skill, so it has a row of its own.
    skipping = [need.label for need, _ in _named_for(pupil, summary.needs, words) if need.id == SKIPPING]
    if skipping or not pupil.skills:
        label = words.word(skipping[0]) if skipping else None
        yield [name, label, 0, 0, None, 0, words.word(pupil.standing_label), None, pupil.skipped]
