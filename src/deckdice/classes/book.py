"""What a class book holds, apart from its entries."""

import secrets
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from deckdice.rooms.model.actions import Character
from deckdice.rooms.model.codes import new_code
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import CHARACTERS, Enrolled, Plan, Ranks, Roster, Supports
from deckdice.wording.languages import LanguageCode

FORMAT = 1
MOST_PUPILS = 72  # as many as there are portraits
MOST_LESSONS = 2500
PICTURES, PASSWORD_LENGTH = 12, 3
# In blocks of three characters, each of which has 720 forms. A key begins with its book's id.
ID_BLOCKS, CLASS_CODE_BLOCKS, CARD_BLOCKS, KEY_BLOCKS = 3, 4, 6, 6

Name = Annotated[str, Meta(max_length=40)]
PupilId = Annotated[int, Meta(ge=1, le=1_000_000)]
Password = Annotated[
    tuple[Annotated[int, Meta(ge=0, lt=PICTURES)], ...],
    Meta(min_length=PASSWORD_LENGTH, max_length=PASSWORD_LENGTH),
]


class Pupil(Struct, frozen=True):
    id: PupilId
    name: Name
    portrait: Annotated[int, Meta(ge=0, lt=MOST_PUPILS)]  # by which a child who cannot read finds their name
    password: Password
    card: Annotated[str, Meta(pattern="^[A-Z0-9]{18}$")]  # the secret in their card's QR code
    supports: Supports = Supports()
    character: Character | None = None  # for games, if they have chosen other than their portrait's
    wrong_tries: tuple[date, int] | None = None  # at the password, on the last day that there were any

    @property
    def plays_as(self) -> int:
        return self.portrait % CHARACTERS if self.character is None else self.character


class PupilGroup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    pupils: tuple[int, ...]
    age: Annotated[int, Meta(ge=5, le=12)] | None = None  # whose presets it plays by; null for the class's


class LessonSettings(Struct, frozen=True):
    plan: Plan
    ranks: Ranks = "top"
    generated_names: bool = False
    notation: LanguageCode = ""


class ClassDetails(Struct, frozen=True):
    """All that goes with a class to another server."""

    name: Name
    code: str  # which shows the register, for pupils to find themselves in
    pupils: Annotated[tuple[Pupil, ...], Meta(max_length=MOST_PUPILS)] = ()
    groups: Annotated[tuple[PupilGroup, ...], Meta(max_length=MOST_PUPILS)] = ()
    next_pupil: PupilId = 1
    lessons: Annotated[int, Meta(ge=0, le=MOST_LESSONS)] = 0
    last_settings: LessonSettings | None = None

    def pupil(self, number: int) -> Pupil:
        found = next((pupil for pupil in self.pupils if pupil.id == number), None)
        if found is None:
            raise BadInput("book.no_such_pupil")
        return found

    def with_pupil(self, changed: Pupil) -> "ClassDetails":
        return replace(self, pupils=tuple(changed if each.id == changed.id else each for each in self.pupils))


class OpenLesson(Struct, frozen=True):
    code: str
    token: str  # the host's


class Book(Struct, frozen=True):
    id: str
    details: ClassDetails
    key: str  # hashed
    # A new key takes over when it is first used, so that a lost reply cannot lock the teacher out.
    next_key: str | None = None
    lesson: OpenLesson | None = None
    format: int = FORMAT

    def roster(self) -> Roster:
        details = self.details
        groups = {pupil: at for at, group in enumerate(details.groups) for pupil in group.pupils}
        ages = {pupil: group.age for group in details.groups for pupil in group.pupils}
        pupils = (
            Enrolled(p.id, p.name, p.supports, groups.get(p.id), ages.get(p.id), p.plays_as)
            for p in details.pupils
        )
        return Roster(self.id, details.lessons, details.code, tuple(pupils))


def new_password() -> tuple[int, ...]:
    return tuple(secrets.SystemRandom().sample(range(PICTURES), PASSWORD_LENGTH))


def new_card() -> str:
    return new_code(CARD_BLOCKS)


def new_key(book: str) -> str:
    return book + new_code(KEY_BLOCKS)
