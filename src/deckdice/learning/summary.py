"""The teacher's summary: who needs help with what. It counts the children's own maths, and no luck."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Literal

from msgspec import Struct

from deckdice.learning.evidence import Evidence, Tally, merged
from deckdice.learning.misconceptions import STRAY_ODDS
from deckdice.wording.catalogue import has_wording
from deckdice.wording.messages import Message

ENOUGH_ANSWERS = 4
# Odds, as one in so many: that a child who is secure slips, that a slip happens to fit a misconception with
# no odds of its own, and that stray slips alone get a child named for one thing.
SLIP_ODDS = 8
RARE_ODDS = 300
FALSE_ALARM_ODDS = 500

GENERAL_NEEDS = SEVERAL, SKIPPING = "several", "skipping"  # listed beside the skills

Progress = Literal["too_few", "secure", "getting_there", "needs_help"]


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


class PupilInNeed(Struct, frozen=True):
    id: int
    name: str
    evidence: Message


class Need(Struct, frozen=True):
    """A group to take aside, and what to do with them."""

    kind: Literal["misconception", "skill"]
    id: str
    label: Message
    advice: Message
    pupils: tuple[PupilInNeed, ...]


class Summary(Struct, frozen=True):
    headline: Message
    needs: tuple[Need, ...]  # the largest group first
    skills: tuple[SkillSummary, ...]  # over the whole class
    pupils: tuple[PupilSummary, ...]  # in the order given


def summarise(pupils: Sequence[tuple[int, str, Evidence]]) -> Summary:
    groups: dict[tuple[Literal["misconception", "skill"], str], list[PupilInNeed]] = {}
    by_skill: dict[str, list[Tally]] = {}
    rows = []
    for number, name, each in pupils:
        held = _held(each)
        for misconception, times in held.items():
            pupil = PupilInNeed(number, name, Message("summary.evidence.seen", count=times))
            groups.setdefault(("misconception", misconception), []).append(pupil)
        for skill, tally in each.skills.items():
            by_skill.setdefault(skill, []).append(tally)
            if _struggling(tally) and held.keys().isdisjoint(tally.misconceptions):
                evidence = Message("summary.evidence.right", right=tally.first_tries, answers=tally.answers)
                groups.setdefault(("skill", skill), []).append(PupilInNeed(number, name, evidence))
        if not held and not any(map(_struggling, each.skills.values())) and (need := _general_need(each)):
            groups.setdefault(("skill", need[0]), []).append(PupilInNeed(number, name, need[1]))
        rows.append(_pupil(number, name, each, held))
    needs = [
        Need(kind, key, _label(kind, key), _advice(key), tuple(group))
        for (kind, key), group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
    skills = tuple(_skill(skill, merged(tallies), {}) for skill, tallies in sorted(by_skill.items()))
    return Summary(_headline(rows, needs), tuple(needs), skills, tuple(rows))


def _general_need(each: Evidence) -> tuple[str, Message] | None:
    """For a child with too few answers in any one skill to judge, and plenty to go on altogether."""
    whole = merged(each.skills.values())
    if _struggling(whole):
        return SEVERAL, Message("summary.evidence.right", right=whole.first_tries, answers=whole.answers)
    if each.skipped >= ENOUGH_ANSWERS and each.skipped > whole.answers:
        return SKIPPING, Message("summary.evidence.skipped", count=each.skipped)
    return None


def _held(each: Evidence) -> dict[str, int]:
    """The misconceptions that have come up too often to be chance, with how often."""
    seen: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for tally in each.skills.values():
        seen.update(tally.misconceptions)
        chances.update(dict.fromkeys(tally.misconceptions, tally.answers))
    if sum(tally.answers for tally in each.skills.values()) < ENOUGH_ANSWERS:
        return {}
    return {key: times for key, times in seen.items() if _a_pattern(key, times, chances[key])}


def _a_pattern(misconception: str, times: int, answers: int) -> bool:
    return times * 10 >= answers and _beyond_chance(times, answers, STRAY_ODDS.get(misconception, RARE_ODDS))


def _struggling(tally: Tally) -> bool:
    slips = tally.answers - tally.first_tries
    mostly_wrong = tally.answers >= ENOUGH_ANSWERS and slips >= tally.first_tries
    return mostly_wrong and _beyond_chance(slips, tally.answers, SLIP_ODDS)


def _beyond_chance(times: int, answers: int, odds: int) -> bool:
    # Something that happens one time in `odds` happens this often with a chance of at most C(n, k) / odds^k.
    return comb(answers, times) * FALSE_ALARM_ODDS <= int(odds**times)


def _progress(tally: Tally, held: dict[str, int]) -> Progress:
    if _struggling(tally) or not held.keys().isdisjoint(tally.misconceptions):
        return "needs_help"
    if tally.answers < ENOUGH_ANSWERS:
        return "too_few"
    return "secure" if tally.first_tries * 4 >= tally.answers * 3 else "getting_there"


def _accuracy(tally: Tally) -> int | None:
    if tally.answers < ENOUGH_ANSWERS:
        return None
    return (200 * tally.first_tries + tally.answers) // (2 * tally.answers)


def _seen(tally: Tally) -> tuple[MisconceptionSeen, ...]:
    commonest = sorted(tally.misconceptions.items(), key=lambda item: (-item[1], item[0]))
    return tuple(MisconceptionSeen(key, _label("misconception", key), times) for key, times in commonest)


def _skill(skill: str, tally: Tally, held: dict[str, int]) -> SkillSummary:
    standing = _progress(tally, held)
    return SkillSummary(
        skill=skill,
        label=_label("skill", skill),
        answers=tally.answers,
        first_tries=tally.first_tries,
        accuracy=_accuracy(tally),
        hints=tally.hints,
        standing=standing,
        standing_label=Message(f"summary.standing.{standing}"),
        misconceptions=_seen(tally),
    )


def _pupil(number: int, name: str, each: Evidence, held: dict[str, int]) -> PupilSummary:
    whole = merged(each.skills.values())
    skills = tuple(_skill(skill, tally, held) for skill, tally in sorted(each.skills.items()))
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
    )


def _headline(rows: Sequence[PupilSummary], needs: Sequence[Need]) -> Message:
    if needs:
        return Message(
            "summary.headline.needs", count=len({pupil.id for need in needs for pupil in need.pupils})
        )
    if any(skill.standing != "too_few" for row in rows for skill in row.skills):
        return Message("summary.headline.nobody")
    return Message(
        "summary.headline.too_few" if any(row.answers for row in rows) else "summary.headline.empty"
    )


def _label(kind: Literal["misconception", "skill"], key: str) -> Message:
    # Evidence can outlive the release that stored it, and an old name must not cost the teacher the page.
    code = f"summary.skill.{key}" if kind == "skill" else f"summary.misconception.{key}"
    return Message(code) if has_wording(code) else Message("summary.unlabelled", name=key.replace("_", " "))


def _advice(key: str) -> Message:
    code = f"summary.advice.{key}"
    return Message(code if has_wording(code) else "summary.advice")
