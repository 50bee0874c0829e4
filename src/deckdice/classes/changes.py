"""What a teacher can change in the register and the groups."""

from typing import Annotated, assert_never

from msgspec import Meta
from msgspec.structs import replace

from deckdice.class_lists.spelling import distinct, tidy
from deckdice.classes.book import (
    CLASS_CODE_BLOCKS,
    MOST_PUPILS,
    ClassDetails,
    Pupil,
    PupilGroup,
    PupilId,
    new_card,
    new_password,
)
from deckdice.rooms.model.actions import Strict, TypedName
from deckdice.rooms.model.codes import new_code
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import CHARACTERS, Supports
from deckdice.rooms.rules.names import read_list, read_name

LONGEST_NAME = 40  # of a class

# The dog, the pig and the monkey. A child may choose one, but to be given one is an insult in many families.
GIVEN_LAST = (1, 5, 11)


class RenameClass(Strict, frozen=True, tag="rename_class"):
    name: TypedName


class AddPupils(Strict, frozen=True, tag="add_pupils"):
    names: str  # as pasted


class EditPupil(Strict, frozen=True, tag="edit_pupil"):
    """Change what is given, and leave the rest."""

    pupil: PupilId
    name: TypedName | None = None
    supports: Supports | None = None


class NewCard(Strict, frozen=True, tag="new_card"):
    """With a new picture password too. The old card stops working."""

    pupil: PupilId


class AllowTries(Strict, frozen=True, tag="allow_tries"):
    """Let everyone whose picture password has had too many wrong tries use it again."""


class DeletePupil(Strict, frozen=True, tag="delete_pupil"):
    """With all of their work, for good."""

    pupil: PupilId


class SetGroups(Strict, frozen=True, tag="groups"):
    groups: Annotated[tuple[PupilGroup, ...], Meta(max_length=MOST_PUPILS)]
    # Those that the teacher was looking at. It is refused if they have been changed since.
    replacing: Annotated[tuple[PupilGroup, ...], Meta(max_length=MOST_PUPILS)] | None = None


class NewClassCode(Strict, frozen=True, tag="new_class_code"):
    """The old code stops showing the register, and every card has to be printed again."""


BookChange = (
    RenameClass | AddPupils | EditPupil | NewCard | AllowTries | DeletePupil | SetGroups | NewClassCode
)


def new_class(name: str, names: str) -> ClassDetails:
    return _with_pupils(ClassDetails(class_name(name), new_code(CLASS_CODE_BLOCKS)), names)


def changed(details: ClassDetails, change: BookChange) -> ClassDetails:
    match change:
        case RenameClass(name):
            return replace(details, name=class_name(name))
        case AddPupils(names):
            return _with_pupils(details, names)
        case EditPupil(number, name, supports):
            pupil, others = details.pupil(number), (each.name for each in details.pupils if each.id != number)
            name = pupil.name if name is None else distinct(read_name(name), others)
            return details.with_pupil(replace(pupil, name=name, supports=supports or pupil.supports))
        case NewCard(number):
            pupil = replace(details.pupil(number), card=new_card(), password=new_password(), wrong_tries=None)
            return details.with_pupil(pupil)
        case AllowTries():
            return replace(details, pupils=tuple(replace(each, wrong_tries=None) for each in details.pupils))
        case DeletePupil(number):
            rest = replace(details, pupils=tuple(each for each in details.pupils if each.id != number))
            return changed(rest, SetGroups(details.groups))
        case SetGroups(groups, replacing):
            if replacing is not None and _each_pupil_once(details, replacing) != details.groups:
                raise BadInput("book.groups_changed")
            return replace(details, groups=_each_pupil_once(details, groups))
        case NewClassCode():
            return replace(details, code=new_code(CLASS_CODE_BLOCKS))
    assert_never(change)


def class_name(typed: str) -> str:
    name = tidy(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput("book.name", longest=LONGEST_NAME)
    return name


def _with_pupils(details: ClassDetails, pasted: str) -> ClassDetails:
    names, pupils = list(filter(None, read_list(pasted))), list(details.pupils)
    if len(pupils) + len(names) > MOST_PUPILS:
        raise BadInput("book.full", most=MOST_PUPILS)
    free = set(range(MOST_PUPILS)) - {pupil.portrait for pupil in pupils}
    portraits = sorted(free, key=lambda portrait: (portrait % CHARACTERS in GIVEN_LAST, portrait))
    for number, (name, portrait) in enumerate(zip(names, portraits, strict=False), details.next_pupil):
        name = distinct(name, (pupil.name for pupil in pupils))
        pupils.append(Pupil(number, name, portrait, new_password(), new_card()))
    return replace(details, pupils=tuple(pupils), next_pupil=details.next_pupil + len(names))


def _each_pupil_once(details: ClassDetails, groups: tuple[PupilGroup, ...]) -> tuple[PupilGroup, ...]:
    """A pupil may have been deleted from another device meanwhile, which is no reason to refuse."""
    free, kept = {pupil.id for pupil in details.pupils}, []
    for group in groups:
        members = tuple(pupil for pupil in dict.fromkeys(group.pupils) if pupil in free)
        free -= set(members)
        kept.append(PupilGroup(tidy(group.name), members, group.age))
    return tuple(kept)
