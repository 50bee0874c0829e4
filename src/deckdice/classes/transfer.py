"""A whole class as one JSON file, to keep or to take to another server."""

from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.class_lists.spelling import tidy
from deckdice.classes.book import CLASS_CODE_BLOCKS, FORMAT, ClassDetails
from deckdice.classes.changes import SetGroups, changed, class_name
from deckdice.classes.entries import GUESTS, EntriesOf, Entry, Filed
from deckdice.rooms.model.codes import is_code
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.rules.planning import read_plan
from deckdice.storage.books import EntryRow
from deckdice.wording.encoding import decode_data, encode_data
from deckdice.wording.messages import Refusal

LARGEST_FILE = 64 * 2**20
MOST_SKILLS = 200  # and misconceptions: each makes a column or a list for the whole class
UNREADABLE = (
    msgspec.MsgspecError,
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    RecursionError,
    Refusal,
)


class ExportedEntry(Struct, frozen=True, gc=False):
    name: Annotated[str, Meta(pattern=r"\A[a-z0-9.]{1,64}\Z")]
    pupil: int  # 0 for a guest
    entry: Entry


class Export(Struct, frozen=True):
    deckdice_class_book: int  # the format
    exported: date
    details: ClassDetails
    entries: list[ExportedEntry]


class Version(Struct):
    deckdice_class_book: int


def exported(details: ClassDetails, entries_of: EntriesOf, today: date) -> bytes:
    owners = [*(pupil.id for pupil in details.pupils), GUESTS]
    listed = [
        ExportedEntry(filed.name, filed.pupil, filed.entry)
        for pupil in owners
        for filed in reversed(entries_of(pupil))
    ]
    return encode_data(Export(FORMAT, today, details, listed))


def imported(file: bytes) -> tuple[ClassDetails, list[EntryRow]]:
    """Or raise `BadInput`. The file may have been edited, so nothing in it is taken on trust."""
    file = file.removeprefix(b"\xef\xbb\xbf")  # which Notepad may have added
    try:
        newer = decode_data(file, Version).deckdice_class_book > FORMAT
        found = None if newer else _checked(decode_data(file, Export))
    except UNREADABLE:
        raise BadInput("book.not_an_export") from None
    if found is None:
        raise BadInput("book.newer_export")
    return found


def _checked(export: Export) -> tuple[ClassDetails, list[EntryRow]]:
    details, entries = export.details, export.entries
    pupils = tuple(replace(pupil, name=tidy(pupil.name)) for pupil in details.pupils)
    ids = {pupil.id for pupil in pupils if pupil.name and pupil.id < details.next_pupil}
    results = [result for each in entries for result in each.entry.results]
    names = {result.skill for result in results} | {key for r in results for key, _ in r.misconceptions}
    if not (
        is_code(details.code, CLASS_CODE_BLOCKS)
        and len(ids) == len(pupils)
        and len({each.name for each in entries}) == len(entries)
        and {each.pupil for each in entries} <= {GUESTS, *ids}
        and len(names) <= MOST_SKILLS
        and all(max([1, r.right, *dict(r.misconceptions).values()]) <= r.answers for r in results)
    ):
        raise ValueError
    if last := details.last_settings:
        plan = read_plan(
            last.plan.game, last.plan.options, max(2, last.plan.table_size), last.plan.whole_class
        )
        details = replace(details, last_settings=replace(last, plan=plan))
    details = changed(
        replace(details, name=class_name(details.name), pupils=pupils), SetGroups(details.groups)
    )
    return details, [Filed(each.name, each.pupil, 1, _without_wording(each.entry)).row() for each in entries]


def _without_wording(entry: Entry) -> Entry:
    """What was last said about a half-done question would be shown to the child as it stands."""
    if practice := entry.practice:
        return replace(entry, practice=replace(practice, workbook=replace(practice.workbook, feedback=None)))
    return entry
