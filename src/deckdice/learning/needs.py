"""The one judgement of who needs help with what. The screen, the printed page and the files only show it."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from deckdice.learning.evidence import LATEST_KEPT, Evidence, Tally, merged
from deckdice.learning.misconceptions import STRAY_ODDS
from deckdice.learning.skills import HARD_SKILL_ODDS
from deckdice.wording.messages import Message

ENOUGH_ANSWERS = 3  # as many additions as four rounds ask
ENOUGH_SKIPS = 4
# About a game's answers in one skill. They are judged apart too, so that a good game cannot hide a bad one.
LATELY = (LATEST_KEPT, 4)
# Odds, as one in so many: that a child who is secure slips, and that a slip happens to fit a misconception
# with no odds of its own.
SLIP_ODDS = 8
RARE_ODDS = 300

Concern = Literal["needs_help", "watch"]
NeedKind = Literal["misconception", "skill"]
# How seldom stray slips alone may raise each concern, the graver first.
FALSE_ALARM_ODDS: dict[Concern, int] = {"needs_help": 500, "watch": 100}
GENERAL_NEEDS = SEVERAL, SKIPPING = "several", "skipping"  # listed beside the skills


class Finding(NamedTuple):
    concern: Concern
    kind: NeedKind
    id: str
    evidence: Message
    skills: frozenset[str]  # those in which it shows


def findings(evidence: Evidence) -> list[Finding]:
    """All that one child's work gives concern about. A slip counts towards one finding at most."""
    found = list(_misconceptions(evidence.skills))
    held = {each.id for each in found}
    unexplained = {skill: _without(held, tally) for skill, tally in evidence.skills.items()}
    for concern in FALSE_ALARM_ODDS:
        for latest in (None, *LATELY):
            # Which of the latest slips a misconception explains is not kept, so such skills are left out.
            taken = {s for each in found if latest or each.kind == "skill" for s in each.skills}
            tallies = unexplained if latest is None else _lately(evidence, latest)
            left = {skill: tally for skill, tally in tallies.items() if skill not in taken}
            found += _weak_skills(left, concern, lately=latest is not None)
    answers = merged(evidence.skills.values()).answers
    if evidence.skipped >= ENOUGH_SKIPS and evidence.skipped * 2 >= answers:
        skipped = Message("summary.evidence.skipped", count=evidence.skipped)
        found.append(Finding("needs_help", "skill", SKIPPING, skipped, frozenset()))
    return found


def struggling(skill: str, tally: Tally, concern: Concern, tries: int = 1) -> bool:
    """Whether answers are mostly wrong, and too often for chance, even as the worst of so many `tries`."""
    if tally.answers < ENOUGH_ANSWERS or not _mostly_wrong(tally):
        return False
    chance = _chance(tally.slips, tally.answers, HARD_SKILL_ODDS.get(skill, SLIP_ODDS))
    return chance * tries * FALSE_ALARM_ODDS[concern] <= 1


def too_often(misconception: str, times: int, answers: int) -> bool:
    """Whether so many of these answers fit a misconception that stray slips will not explain it."""
    chance = _chance(times, answers, STRAY_ODDS.get(misconception, RARE_ODDS))
    return times * 10 >= answers and chance * FALSE_ALARM_ODDS["needs_help"] <= 1


def _misconceptions(skills: dict[str, Tally]) -> Iterator[Finding]:
    """Those that have come up too often to be chance."""
    whole = merged(skills.values())
    if whole.answers < ENOUGH_ANSWERS:
        return
    for key, times in whole.misconceptions.items():
        shown_in = frozenset(skill for skill, tally in skills.items() if key in tally.misconceptions)
        answers = sum(skills[skill].answers for skill in shown_in)
        if too_often(key, times, answers):
            seen = Message("summary.evidence.seen", count=times)
            yield Finding("needs_help", "misconception", key, seen, shown_in)


def _weak_skills(skills: dict[str, Tally], concern: Concern, lately: bool) -> Iterator[Finding]:
    """Each skill that is weak by itself, and then the rest that are weak when taken together."""
    rest = {}
    for skill, tally in skills.items():
        if struggling(skill, tally, concern):
            yield Finding(concern, "skill", skill, _score(tally, lately), frozenset([skill]))
        elif skill not in HARD_SKILL_ODDS:
            rest[skill] = tally
    weak = frozenset(skill for skill, tally in rest.items() if _mostly_wrong(tally))
    together = merged(rest[skill] for skill in weak)
    # The weakest were picked out, which gave chance as many tries as there are ways to pick them.
    if struggling(SEVERAL, together, concern, tries=comb(len(rest), len(weak))):
        yield Finding(concern, "skill", SEVERAL, _score(together, lately), weak)


def _without(held: set[str], tally: Tally) -> Tally:
    """A tally less the slips that misconceptions explain. One sum may have shown several."""
    explained = sum(tally.misconceptions.get(key, 0) for key in held)
    return Tally(tally.answers - min(explained, tally.slips), tally.first_tries)


def _lately(evidence: Evidence, count: int) -> dict[str, Tally]:
    return {skill: tally.latest(count) for skill, tally in evidence.skills.items()}


def _mostly_wrong(tally: Tally) -> bool:
    return tally.slips >= max(tally.first_tries, 1)


def _chance(times: int, answers: int, odds: int) -> Fraction:
    """That something which happens one time in `odds` happens this often or more."""
    ways = exactly = 1  # in which it happens every time
    for count in range(answers, times, -1):
        exactly = exactly * count * (odds - 1) // (answers - count + 1)
        ways += exactly
    return Fraction(ways, odds**answers)


def _score(tally: Tally, lately: bool) -> Message:
    if lately:
        return Message("summary.evidence.lately", right=tally.first_tries, answers=tally.answers)
    return Message("summary.evidence.right", right=tally.first_tries, answers=tally.answers)
