"""The class by skill: who needs help, who is improving, and who is ready for more."""

from collections.abc import Iterable, Sequence
from datetime import date

from msgspec import Struct

from deckdice.classes.book import ClassDetails, Pupil
from deckdice.classes.entries import GUESTS, EntriesOf, Filed
from deckdice.classes.judging import Judgement, SkillStanding, by_skill, judge
from deckdice.learning.labels import label
from deckdice.learning.levels import level_label
from deckdice.learning.needs import NeedKind
from deckdice.learning.practice.aims import Topic, aim_label, topic
from deckdice.learning.practice.session import LENGTH
from deckdice.learning.summary import MisconceptionSeen, Need, PupilInNeed, needs_of
from deckdice.wording.messages import Message


class SkillProgress(Struct, frozen=True):
    skill: str
    label: Message
    standing: SkillStanding
    level: int
    level_label: Message | None
    answers: int  # lately, at that level
    right: int
    day: date  # of the latest
    misconceptions: tuple[MisconceptionSeen, ...]  # those still held
    practice: Topic | None


class SetPractice(Struct, frozen=True):
    id: str
    label: Message
    done: int
    count: int


class PupilProgress(Struct, frozen=True):
    id: int
    name: str
    skills: tuple[SkillProgress, ...]
    practice: tuple[SetPractice, ...]  # still to be finished


class Guest(Struct, frozen=True):
    id: str
    name: str
    day: date
    answers: int


class ClassProgress(Struct, frozen=True):
    needs: tuple[Need, ...]  # the largest group first
    pupils: tuple[PupilProgress, ...]
    guests: tuple[Guest, ...]


def class_progress(details: ClassDetails, entries_of: EntriesOf) -> ClassProgress:
    pupils = tuple(pupil_progress(pupil, entries_of(pupil.id)) for pupil in details.pupils)
    return ClassProgress(_needs(pupils), pupils, _guests(entries_of(GUESTS)))


def pupil_progress(pupil: Pupil, entries: Sequence[Filed]) -> PupilProgress:
    work = by_skill(filed.entry for filed in entries)
    skills = tuple(skill_progress(skill, judge(skill, work[skill])) for skill in sorted(work))
    return PupilProgress(pupil.id, pupil.name, skills, still_to_do(entries))


def skill_progress(skill: str, judged: Judgement) -> SkillProgress:
    held = sorted(judged.held, key=judged.held.__getitem__, reverse=True)
    return SkillProgress(
        skill,
        label("skill", skill),
        judged.standing,
        judged.level,
        level_label(skill, judged.level),
        judged.lately.answers,
        judged.lately.first_tries,
        judged.day,
        tuple(MisconceptionSeen(key, label("misconception", key), judged.held[key]) for key in held),
        topic(skill, held[0] if held else None, judged.level + (judged.standing == "ready")),
    )


def still_to_do(entries: Sequence[Filed]) -> tuple[SetPractice, ...]:
    return tuple(
        SetPractice(filed.name, aim_label(practice.aim), len(practice.results), LENGTH)
        for filed in reversed(entries)
        if (practice := filed.entry.practice)
    )


def guest_of(filed: Filed) -> str:
    """A lesson's entries are named by the lesson, the player and the game."""
    return filed.name.rpartition(".")[0]


def _needs(pupils: Iterable[PupilProgress]) -> tuple[Need, ...]:
    groups: dict[tuple[NeedKind, str], dict[int, PupilInNeed]] = {}
    for pupil in pupils:
        for skill in pupil.skills:
            for seen in skill.misconceptions:
                evidence = Message("summary.evidence.seen", count=seen.times)
                named = PupilInNeed(
                    pupil.id, pupil.name, evidence, topic(skill.skill, seen.misconception, skill.level)
                )
                groups.setdefault(("misconception", seen.misconception), {}).setdefault(pupil.id, named)
            if skill.standing == "needs_help" and not skill.misconceptions:
                evidence = Message("summary.evidence.lately", right=skill.right, answers=skill.answers)
                named = PupilInNeed(pupil.id, pupil.name, evidence, skill.practice)
                groups.setdefault(("skill", skill.skill), {})[pupil.id] = named
    return needs_of(groups)


def _guests(entries: Iterable[Filed]) -> tuple[Guest, ...]:
    guests: dict[str, Guest] = {}
    for filed in entries:
        key, entry = guest_of(filed), filed.entry
        answers = sum(result.answers for result in entry.results) + (
            guests[key].answers if key in guests else 0
        )
        guests[key] = Guest(key, entry.guest or "", entry.day, answers)
    return tuple(guests.values())
