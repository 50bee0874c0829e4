"""Requests and replies, other than views."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from deckdice.games.core.game import Level, Preset
from deckdice.games.core.teaching import Way
from deckdice.learning.moves import SumMove
from deckdice.learning.practice.aims import Aim
from deckdice.learning.practice.session import LENGTH
from deckdice.printables.sheets import Paper
from deckdice.rooms.model.actions import Action, Character, Label, Strict, TableSize
from deckdice.rooms.model.parts import LARGEST_TABLE, Ranks
from deckdice.wording.languages import ENGLISH

ActionId = Annotated[str, Meta(min_length=1, max_length=128)]


class HomePlayers(Strict, frozen=True):
    """Everyone at a game on one device."""

    names: Annotated[str, Meta(max_length=8000)] = ""  # one to a line
    people: Annotated[int, Meta(ge=1, le=1000)] = 1
    computers: Annotated[list[Level], Meta(max_length=29)] = []
    characters: Annotated[list[Character | None], Meta(max_length=30)] = []  # by seat


class NewRoom(Struct, frozen=True):
    game: Label
    options: dict[str, Any] = {}
    table_size: TableSize = LARGEST_TABLE
    whole_class: bool = False
    ranks: Ranks = "all"
    home: HomePlayers | None = None
    passphrase: Annotated[str, Meta(max_length=200)] | None = None  # where the server has one


class OpenedRoom(Struct, frozen=True):
    code: str
    token: str


class ActionRequest(Struct, frozen=True):
    id: ActionId | int
    action: Action


class GameInfo(Struct, frozen=True):
    name: str
    most_seats: int
    whole_class: bool  # with any options
    carries_totals: bool
    defaults: dict[str, Any]
    presets: tuple[Preset, ...]
    classroom_options: dict[str, Any]
    whole_class_options: dict[str, Any] | None  # those with which a whole class can play, if any will do
    front_ways: tuple[Way, ...]


class SheetRequest(Strict, frozen=True):
    paper: Paper = "a4"
    settings: dict[str, Any] = {}  # as in docs/printables.md
    language: str = ENGLISH


class SheetLanguages(Struct, frozen=True):
    languages: list[str]  # a sheet that is asked for in any other comes in English


class PastedList(Strict, frozen=True):
    text: str
    printed: bool = False  # read it for a score sheet, where a blank stays blank and names may be longer


class ClassList(Struct, frozen=True, omit_defaults=True):
    names: list[str]
    unprintable: list[str] | None = None  # with `printed`: those who get a line to write on


Seed = Annotated[int, Meta(ge=0, lt=2**31)]


class PracticeRequest(Strict, frozen=True):
    """The device keeps the practice: how the earlier questions went, and the moves made on this one."""

    aim: Aim
    seed: Seed
    results: Annotated[tuple[bool | None, ...], Meta(max_length=LENGTH)] = ()
    moves: Annotated[tuple[SumMove, ...], Meta(max_length=8)] = ()


class WorksheetRequest(Strict, frozen=True):
    aim: Aim
    seed: Seed = 0
