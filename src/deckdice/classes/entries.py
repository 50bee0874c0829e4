"""Dated evidence: what one child did in one game, or in one set of practice. No judgement is stored."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from deckdice.learning.evidence import Mark, WrongAnswer
from deckdice.learning.practice.session import Practice
from deckdice.storage.books import EntryRow
from deckdice.wording.encoding import decoder_for, encode_data

log = logging.getLogger(__name__)

GUESTS = 0  # the pupil under whom guests' entries are kept
WRONG_ANSWERS_KEPT = 2  # of each result

Count = Annotated[int, Meta(ge=0, le=300)]


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    """The answers in one skill at one level."""

    skill: Annotated[str, Meta(max_length=64)]
    level: Count
    answers: Count
    right: Count  # first time
    hints: Annotated[int, Meta(ge=0, le=100_000)] = 0
    misconceptions: tuple[tuple[str, Count], ...] = ()  # each with the number of answers that showed it
    wrong: tuple[WrongAnswer, ...] = ()


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: Literal["lesson", "practice"]
    day: date  # where the server is
    at: float  # in seconds since the epoch, to put a day's entries in order
    results: tuple[Result, ...] = ()
    practice: Practice | None = None  # until it is finished or taken back
    guest: str | None = None  # the name that was typed by somebody not on the register


class Filed(NamedTuple):
    name: str
    pupil: int
    version: int
    entry: Entry

    def row(self) -> EntryRow:
        return EntryRow(self.name, self.pupil, self.version, encode_data(self.entry))


EntriesOf = Callable[[int], list[Filed]]

_decode = decoder_for(Entry).decode


def read_entries(rows: Iterable[EntryRow]) -> list[Filed]:
    """The latest first. One that cannot be read is passed over, and left as it is."""
    found = []
    for row in rows:
        try:
            found.append(Filed(row.name, row.pupil, row.version, _decode(row.data)))
        except msgspec.MsgspecError:
            log.error("An entry in a class book cannot be read")
    return sorted(found, key=lambda filed: filed.entry.at, reverse=True)


def by_pupil(rows: Iterable[EntryRow]) -> EntriesOf:
    """Each pupil's are read when asked for, so that a year of the class's is never in memory at once."""
    own: defaultdict[int, list[EntryRow]] = defaultdict(list)
    for row in rows:
        own[row.pupil].append(row)
    return lambda pupil: read_entries(own[pupil])


def with_marks(results: Iterable[Result], marks: Iterable[Mark]) -> tuple[Result, ...]:
    found = {(result.skill, result.level): result for result in results}
    for mark in marks:
        old = found.get((mark.skill, mark.level)) or Result(mark.skill, mark.level, 0, 0)
        wrong = sorted(filter(None, (*old.wrong, mark.wrong)), key=lambda answer: not answer.misconception)
        found[mark.skill, mark.level] = Result(
            mark.skill,
            mark.level,
            old.answers + 1,
            old.right + mark.first_try,
            old.hints + mark.hints,
            tuple((Counter(dict(old.misconceptions)) + Counter(mark.misconceptions)).items()),
            tuple(wrong[:WRONG_ANSWERS_KEPT]),
        )
    return tuple(found.values())
