"""How one child is getting on in one skill. Only recent work counts, so an old need is let go."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from math import comb, inf
from typing import Literal, NamedTuple

from deckdice.classes.entries import Entry, Result
from deckdice.learning.evidence import Tally
from deckdice.learning.misconceptions import STRAY_ODDS
from deckdice.learning.needs import ENOUGH_ANSWERS, struggling, too_often

# In answers, each made up to whole games: how things are now, and the stretch before that.
LATELY, BEFORE = 8, 16
FOLLOWED_FOR = 60  # answers, among which misconceptions are looked for
ENOUGH_TO_MOVE_ON = 12
LEAST_SHARE = 0.3  # of answers, for a misconception that a miscount can resemble
OVERCOME_ODDS = 20  # that a child who still holds a misconception shows it this seldom

SkillStanding = Literal["too_few", "needs_help", "watch", "getting_there", "improving", "secure", "ready"]
Dated = tuple[Entry, Result]


class Judgement(NamedTuple):
    standing: SkillStanding
    level: int
    lately: Tally
    day: date  # of the latest work
    held: dict[str, int]  # misconceptions, with the number of recent answers that showed each


def by_skill(entries: Iterable[Entry]) -> dict[str, list[Dated]]:
    skills: dict[str, list[Dated]] = {}
    for entry in entries:
        for result in entry.results:
            skills.setdefault(result.skill, []).append((entry, result))
    return skills


def judge(skill: str, work: Sequence[Dated]) -> Judgement:
    """From a skill's work, the latest first. It is judged at the level that lessons last asked for."""
    level = working_level(work)
    at_level = (each for each in work if _bears_on(level, each[1]))
    recent = _take(at_level, LATELY)
    lately, before = _tally(recent), _tally(earlier := _take(at_level, BEFORE))
    held, overcome = _misconceptions(work)
    both = Tally(lately.answers + before.answers, lately.first_tries + before.first_tries)
    going_well = lately.first_tries * 3 >= lately.answers * 2

    standing: SkillStanding
    if (
        held
        or struggling(skill, lately, "needs_help")
        or (not going_well and struggling(skill, both, "needs_help"))
    ):
        standing = "needs_help"
    elif struggling(skill, lately, "watch"):
        standing = "watch"
    elif lately.answers < ENOUGH_ANSWERS or not lately.first_tries:
        standing = "too_few"
    elif going_well and (overcome or struggling(skill, before, "needs_help")):
        standing = "improving"
    elif lately.first_tries * 4 < lately.answers * 3:
        standing = "getting_there"
    else:
        days = {entry.day for entry, _ in recent + earlier}
        nearly_all = all(tally.slips * 8 <= tally.answers for tally in (lately, both))
        standing = "ready" if nearly_all and both.answers >= ENOUGH_TO_MOVE_ON and len(days) > 1 else "secure"
    return Judgement(standing, level, lately, recent[0][0].day if recent else work[0][0].day, held)


def working_level(work: Sequence[Dated]) -> int:
    """The commonest in the latest lesson. Practice makes itself easier, so it must not set the standard."""
    latest = next((entry for entry, _ in work if entry.kind == "lesson"), work[0][0])
    results = (result for result in latest.results if result.skill == work[0][1].skill)
    return max(results, key=lambda result: (result.answers, result.level)).level


def _bears_on(level: int, result: Result) -> bool:
    """Harder work that went well counts too. Easier work never does."""
    return result.level == level or (result.level > level and result.right * 4 >= result.answers * 3)


def _take(work: Iterator[Dated], answers: int) -> list[Dated]:
    taken = []
    while answers > 0 and (each := next(work, None)):
        taken.append(each)
        answers -= each[1].answers
    return taken


def _tally(work: Sequence[Dated]) -> Tally:
    return Tally(sum(result.answers for _, result in work), sum(result.right for _, result in work))


def _misconceptions(work: Iterable[Dated]) -> tuple[dict[str, int], bool]:
    """Those still held, at any level, and whether one has lately been overcome."""
    results = [result for _, result in reversed(_take(iter(work), FOLLOWED_FOR))]
    held, overcome = {}, False
    for key in sorted({key for result in results for key, _ in result.misconceptions}):
        times, lately_overcome = _follow(key, results)
        overcome |= lately_overcome
        if times:
            held[key] = times
    return held, overcome


def _follow(misconception: str, results: Iterable[Result]) -> tuple[int, bool]:
    """A spell of it begins when it shows, and ends when it shows too seldom for its rate until then."""
    times = answers = clear = 0
    since_overcome = inf
    for result in results:
        seen = dict(result.misconceptions).get(misconception, 0)
        since_overcome += result.answers
        rate = times / (answers + 2)  # a little low, so that three of three is not taken for always
        ended = _at_most(seen, clear + result.answers, rate) * OVERCOME_ODDS < 1
        if ended and not (seen and too_often(misconception, seen, result.answers)):
            since_overcome = 0 if _holds(misconception, times, answers) else since_overcome
            times = answers = clear = 0
        elif seen:
            times, answers, clear = times + seen, answers + clear + result.answers, 0
        elif times:
            clear += result.answers
    return times * _holds(misconception, times, answers), since_overcome <= LATELY


def _holds(misconception: str, times: int, answers: int) -> bool:
    # Over many weeks a careless child's miscounts add up to more than chance, but never to a large share.
    common = misconception not in STRAY_ODDS or times >= answers * LEAST_SHARE
    return answers >= ENOUGH_ANSWERS and common and too_often(misconception, times, answers)


def _at_most(times: int, answers: int, rate: float) -> float:
    return sum(
        comb(answers, count) * rate**count * (1 - rate) ** (answers - count) for count in range(times + 1)
    )
