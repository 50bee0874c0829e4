"""Suggesting groups of children who need the same thing."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import Literal

from msgspec import Struct

from deckdice.classes.progress import PupilProgress, SkillProgress
from deckdice.rooms.model.parts import LARGEST_TABLE
from deckdice.wording.messages import Message

Band = Literal["needs_help", "getting_on", "ready"]
BANDS: tuple[Band, ...] = ("needs_help", "getting_on", "ready")


class SuggestedGroup(Struct, frozen=True):
    band: Band
    pupils: tuple[int, ...]
    misconception: Message | None = None  # one that they all hold


def suggested_groups(pupils: Sequence[PupilProgress], skill: str | None) -> list[SuggestedGroup]:
    """By one skill, or by all of them. Those with the same misconception are put side by side."""
    skills = {each.id: [own for own in each.skills if skill in (None, own.skill)] for each in pupils}
    bands: dict[Band, list[int]] = {band: [] for band in BANDS}
    for pupil in sorted(skills, key=lambda pupil: _place(skills[pupil])):
        bands[_band(skills[pupil])].append(pupil)
    # Nobody is put in a group of one.
    if len(bands["needs_help"]) == 1 and bands["getting_on"]:
        bands["needs_help"].append(bands["getting_on"].pop(0))
    if len(bands["ready"]) == 1 and bands["getting_on"]:
        bands["ready"].append(bands["getting_on"].pop())
    for lone in BANDS:
        if len(bands[lone]) == 1 and (
            other := next(filter(None, (bands[b] for b in BANDS if b != lone)), None)
        ):
            other.append(bands[lone].pop())
    return [
        SuggestedGroup(band, table, _shared([skills[pupil] for pupil in table]))
        for band, members in bands.items()
        for alike in _by_misconception(members, skills)
        for table in _tables(alike)
    ]


def _by_misconception(members: list[int], skills: dict[int, list[SkillProgress]]) -> list[list[int]]:
    """Those who share theirs with nobody are put together, and one left over joins the fewest."""
    runs = [list(run) for _, run in groupby(members, lambda pupil: list(_held(skills[pupil]))[:1])]
    alike, rest = [run for run in runs if len(run) > 1], [run[0] for run in runs if len(run) == 1]
    if len(rest) == 1 and alike:
        min(alike, key=len).append(rest.pop())
    return [*alike, rest] if rest else alike


def _tables(members: list[int]) -> list[tuple[int, ...]]:
    count = ceil(len(members) / LARGEST_TABLE)
    cuts = [len(members) * at // count for at in range(count + 1)]
    return [tuple(members[start:end]) for start, end in pairwise(cuts)]


def _held(skills: Sequence[SkillProgress]) -> dict[str, Message]:
    return {seen.misconception: seen.label for each in skills for seen in each.misconceptions}


def _shared(children: Sequence[Sequence[SkillProgress]]) -> Message | None:
    first, *others = map(_held, children)
    return next((label for name, label in first.items() if all(name in held for held in others)), None)


def _band(skills: Sequence[SkillProgress]) -> Band:
    standings = [each.standing for each in skills if each.standing != "too_few"]
    if "needs_help" in standings:
        return "needs_help"
    return "ready" if standings.count("ready") * 2 > len(standings) else "getting_on"


def _place(skills: Sequence[SkillProgress]) -> tuple[list[str], float, float]:
    held = list(_held(skills))
    level = sum(each.level for each in skills) / max(len(skills), 1)
    return held, level, sum(each.right for each in skills) / max(sum(each.answers for each in skills), 1)
