"""The teacher's summary: who needs help with what. It counts the children's own maths, and no luck."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from deckdice.learning.evidence import Evidence, Tally, merged
from deckdice.learning.labels import advice, label
from deckdice.learning.needs import ENOUGH_ANSWERS, Concern, Finding, NeedKind, findings, struggling
from deckdice.learning.practice.aims import Topic, topic
from deckdice.wording.messages import Message

ENOUGH_FOR_A_SHARE = 4  # answers, for a percentage or for a word on the whole class

Progress = Literal["too_few", "secure", "getting_there", "watch", "needs_help"]


class MisconceptionSeen(Struct, frozen=True):
    misconception: str
    label: Message
    times: int


class SkillSummary(Struct, frozen=True):
    skill: str
    label: Message
    answers: int
    first_tries: int
    accuracy: int | None  # per cent right at the first try; null on too few answers
    hints: int
    standing: Progress
    standing_label: Message
    misconceptions: tuple[MisconceptionSeen, ...]


class PupilSummary(Struct, frozen=True):
    id: int
    name: str
    answers: int
    first_tries: int
    accuracy: int | None
    hints: int
    skipped: int
    skills: tuple[SkillSummary, ...]
    misconceptions: tuple[MisconceptionSeen, ...]
    standing: Progress  # over all their work
    standing_label: Message
    practice: Topic | None  # what would help most


class PupilInNeed(Struct, frozen=True):
    id: int
    name: str
    evidence: Message
    practice: Topic | None


class Need(Struct, frozen=True):
    """A group to take aside, and what to do with them."""

    kind: NeedKind
    id: str
    label: Message
    advice: Message
    pupils: tuple[PupilInNeed, ...]


class Summary(Struct, frozen=True):
    headline: Message
    needs: tuple[Need, ...]  # the largest group first
    skills: tuple[SkillSummary, ...]  # over the whole class
    pupils: tuple[PupilSummary, ...]  # in the order given
    watch: tuple[Need, ...]  # as `needs`, on weaker evidence: to keep an eye on


def summarise(pupils: Sequence[tuple[int, str, Evidence]]) -> Summary:
    judged = [
        (_pupil(number, name, each, found := findings(each)), each, found) for number, name, each in pupils
    ]
    rows = tuple(row for row, _, _ in judged)
    needs = _groups(judged, "needs_help")
    records = [each.skills for _, _, each in pupils]
    skills = tuple(
        _class_skill(skill, merged(record[skill] for record in records if skill in record))
        for skill in sorted({skill for record in records for skill in record})
    )
    return Summary(_headline(rows), needs, skills, rows, _groups(judged, "watch"))


def _groups(
    judged: Sequence[tuple[PupilSummary, Evidence, list[Finding]]], concern: Concern
) -> tuple[Need, ...]:
    groups: dict[tuple[NeedKind, str], dict[int, PupilInNeed]] = {}
    for pupil, evidence, found in judged:
        for each in found:
            if each.concern == concern:
                named = PupilInNeed(pupil.id, pupil.name, each.evidence, _topic_for(evidence, each))
                groups.setdefault((each.kind, each.id), {}).setdefault(pupil.id, named)
    return needs_of(groups)


def needs_of(groups: Mapping[tuple[NeedKind, str], Mapping[int, PupilInNeed]]) -> tuple[Need, ...]:
    """The largest group first."""
    return tuple(
        Need(kind, key, label(kind, key), advice(key), tuple(group.values()))
        for (kind, key), group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
    )


def _progress(tally: Tally, found: Iterable[Finding] = ()) -> Progress:
    if concerns := {each.concern for each in found}:
        return "needs_help" if "needs_help" in concerns else "watch"
    # With nothing right, and too little to raise a concern, it is too soon to say "getting there".
    if tally.answers < ENOUGH_ANSWERS or not tally.first_tries:
        return "too_few"
    return "secure" if tally.first_tries * 4 >= tally.answers * 3 else "getting_there"


def _class_skill(skill: str, tally: Tally) -> SkillSummary:
    if tally.answers < ENOUGH_FOR_A_SHARE:
        return _skill(skill, tally, "too_few")
    return _skill(skill, tally, "needs_help" if struggling(skill, tally, "needs_help") else _progress(tally))


def _accuracy(tally: Tally) -> int | None:
    if tally.answers < ENOUGH_FOR_A_SHARE:
        return None
    return (200 * tally.first_tries + tally.answers) // (2 * tally.answers)


def _seen(tally: Tally) -> tuple[MisconceptionSeen, ...]:
    commonest = sorted(tally.misconceptions.items(), key=lambda item: (-item[1], item[0]))
    return tuple(MisconceptionSeen(key, label("misconception", key), times) for key, times in commonest)


def _skill(skill: str, tally: Tally, standing: Progress) -> SkillSummary:
    return SkillSummary(
        skill=skill,
        label=label("skill", skill),
        answers=tally.answers,
        first_tries=tally.first_tries,
        accuracy=_accuracy(tally),
        hints=tally.hints,
        standing=standing,
        standing_label=Message(f"summary.standing.{standing}"),
        misconceptions=_seen(tally),
    )


def _pupil(number: int, name: str, each: Evidence, found: Sequence[Finding]) -> PupilSummary:
    whole = merged(each.skills.values())
    skills = tuple(
        _skill(skill, tally, _progress(tally, (one for one in found if skill in one.skills)))
        for skill, tally in sorted(each.skills.items())
    )
    standing = _progress(whole, found)
    return PupilSummary(
        number,
        name,
        whole.answers,
        whole.first_tries,
        _accuracy(whole),
        whole.hints,
        each.skipped,
        skills,
        _seen(whole),
        standing,
        Message(f"summary.standing.{standing}"),
        next(filter(None, (_topic_for(each, one) for one in found)), None) or _topic(each, each.skills),
    )


def _headline(rows: Sequence[PupilSummary]) -> Message:
    if count := sum(row.standing == "needs_help" for row in rows):
        return Message("summary.headline.needs", count=count)
    if any(skill.standing != "too_few" for row in rows for skill in row.skills):
        return Message("summary.headline.nobody")
    return Message(
        "summary.headline.too_few" if any(row.answers for row in rows) else "summary.headline.empty"
    )


def _topic(evidence: Evidence, skills: Iterable[str], misconception: str | None = None) -> Topic | None:
    """Practice in whichever of these skills has the most slips, at the level last worked at."""
    for skill in sorted(skills, key=lambda skill: (-evidence.skills[skill].slips, skill)):
        if found := topic(skill, misconception, evidence.skills[skill].level):
            return found
    return None


def _topic_for(evidence: Evidence, finding: Finding) -> Topic | None:
    return _topic(evidence, finding.skills, finding.id if finding.kind == "misconception" else None)
