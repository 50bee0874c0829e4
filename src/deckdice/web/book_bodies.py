"""The requests and replies of class books."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct

from deckdice.classes.book import MOST_PUPILS, LessonSettings, OpenLesson, Password, PupilGroup, PupilId
from deckdice.classes.changes import BookChange
from deckdice.classes.progress import SetPractice
from deckdice.learning.moves import SumMove
from deckdice.learning.practice.aims import Aim
from deckdice.rooms.model.actions import Label, Strict, TableSize, TypedName
from deckdice.rooms.model.parts import LARGEST_TABLE, Ranks, Supports
from deckdice.rooms.model.snapshot import Status
from deckdice.web.bodies import Address, JoinId
from deckdice.wording.languages import LanguageCode


class NewClass(Struct, frozen=True):
    name: TypedName
    names: str = ""  # as pasted
    passphrase: Annotated[str, Meta(max_length=200)] | None = None  # where the server has one


class ClassKey(Struct, frozen=True):
    id: str
    key: str


class PupilView(Struct, frozen=True):
    id: int
    name: str
    portrait: int
    password: tuple[int, ...]
    supports: Supports
    locked_out: bool  # of their picture password, for today


class BookView(Struct, frozen=True):
    id: str
    name: str
    code: str
    pupils: tuple[PupilView, ...]
    groups: tuple[PupilGroup, ...]
    lessons: int
    last_settings: LessonSettings | None
    lesson: OpenLesson | None


class BookExpiry(Struct, frozen=True):
    name: str
    kept_until: date
    days_left: int


class ChangeRequest(Strict, frozen=True):
    change: BookChange


class NewLesson(Strict, frozen=True):
    game: Label
    options: dict[str, Any] = {}
    table_size: TableSize = LARGEST_TABLE
    whole_class: bool = False
    ranks: Ranks = "top"
    generated_names: bool = False
    notation: LanguageCode = ""


class PrintedCard(Struct, frozen=True):
    pupil: int
    link: Address


class PrintedCards(Struct, frozen=True):
    addresses: tuple[str, ...]  # at which other devices can reach the server, likeliest first
    key: Address
    cards: tuple[PrintedCard, ...]


class PracticeFor(Strict, frozen=True):
    pupil: PupilId
    aim: Aim


class NewPractice(Strict, frozen=True):
    pupils: Annotated[list[PracticeFor], Meta(max_length=MOST_PUPILS)]


class GuestsWork(Strict, frozen=True):
    guest: Label
    pupil: PupilId | None  # null deletes it


class RegisterRequest(Strict, frozen=True):
    code: Label


class OnRegister(Struct, frozen=True):
    id: int
    name: str
    portrait: int


class ClassRegister(Struct, frozen=True):
    name: str
    pupils: tuple[OnRegister, ...]
    room: str | None  # the open lesson's code, for a guest


class SignIn(Strict, frozen=True):
    """With the class code, and either a card's secret or a pupil and their pictures."""

    code: Label
    card: Label = ""
    pupil: PupilId | None = None
    password: Password | None = None


class SignedIn(Struct, frozen=True):
    token: str


class OwnPage(Struct, frozen=True):
    name: str
    portrait: int
    class_name: str
    supports: Supports
    lesson: Status | None
    practice: tuple[SetPractice, ...]


class SeatRequest(Strict, frozen=True):
    id: JoinId | None = None


class PracticeMove(Strict, frozen=True):
    move: SumMove
