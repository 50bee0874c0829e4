"""Suggesting groups of children who need the same thing."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Literal

from msgspec import Struct

from deckdice.classes.progress import PupilProgress, SkillProgress
from deckdice.rooms.model.parts import LARGEST_TABLE

Band = Literal["needs_help", "getting_on", "ready"]
BANDS: tuple[Band, ...] = ("needs_help", "getting_on", "ready")


class SuggestedGroup(Struct, frozen=True):
    band: Band
    pupils: tuple[int, ...]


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
    groups = []
    for band, members in bands.items():
        count = ceil(len(members) / LARGEST_TABLE)
        cuts = [len(members) * at // count for at in range(count + 1)] if count else []
        groups += [SuggestedGroup(band, tuple(members[start:end])) for start, end in pairwise(cuts)]
    return groups


def _band(skills: Sequence[SkillProgress]) -> Band:
    standings = [each.standing for each in skills if each.standing != "too_few"]
    if "needs_help" in standings:
        return "needs_help"
    return "ready" if standings.count("ready") * 2 > len(standings) else "getting_on"


def _place(skills: Sequence[SkillProgress]) -> tuple[list[str], float, float]:
    held = [seen.misconception for each in skills for seen in each.misconceptions]
    level = sum(each.level for each in skills) / max(len(skills), 1)
    return held, level, sum(each.right for each in skills) / max(sum(each.answers for each in skills), 1)
