"""What a pupil's own maths has shown so far."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

LATEST_KEPT = 6


class WrongAnswer(Struct, frozen=True, omit_defaults=True):
    """A slip as the child made it, in figures, to be talked over with them or their parents."""

    kind: Literal["sum", "digit", "order"]
    asked: str
    given: str
    right: str
    digit: int | None = None  # the one whose worth was asked
    misconception: str | None = None


class Mark(Struct, frozen=True, omit_defaults=True):
    """One finished piece of a child's own maths, for the teacher's summary."""

    skill: str
    first_try: bool
    hints: int = 0
    misconceptions: tuple[str, ...] = ()
    level: int = 0
    wrong: WrongAnswer | None = None


class Tally(Struct, frozen=True, array_like=True):
    answers: int = 0
    first_tries: int = 0
    hints: int = 0
    misconceptions: dict[str, int] = {}  # the number of sums in which each was seen
    latest_slips: int = 0  # a bit for each of the latest answers, the newest lowest
    level: int = 0  # of the latest

    @property
    def slips(self) -> int:
        return self.answers - self.first_tries

    def latest(self, count: int) -> "Tally":
        answers = min(count, self.answers)
        return Tally(answers, answers - (self.latest_slips % 2**count).bit_count())


class Evidence(Struct, frozen=True, omit_defaults=True):
    """A pupil's tallies by skill. They are only counts, so long play does not make them grow."""

    skills: dict[str, Tally] = {}
    skipped: int = 0  # sums left without a try


def with_marks(evidence: Evidence, marks: Iterable[Mark], skipped: int = 0) -> Evidence:
    skills = dict(evidence.skills)
    for mark in marks:
        new = Tally(1, int(mark.first_try), mark.hints, dict.fromkeys(mark.misconceptions, 1))
        old = skills.get(mark.skill, Tally())
        latest = (old.latest_slips * 2 + (not mark.first_try)) % 2**LATEST_KEPT
        skills[mark.skill] = replace(merged([old, new]), latest_slips=latest, level=mark.level)
    return Evidence(skills, evidence.skipped + skipped)


def merged(tallies: Iterable[Tally]) -> Tally:
    answers = first_tries = hints = 0
    seen: dict[str, int] = {}
    for tally in tallies:
        answers += tally.answers
        first_tries += tally.first_tries
        hints += tally.hints
        for misconception, times in tally.misconceptions.items():
            seen[misconception] = seen.get(misconception, 0) + times
    return Tally(answers, first_tries, hints, seen)
