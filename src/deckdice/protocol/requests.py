"""What each request does, however it came."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import msgspec

from deckdice.games.core.extras import SeatsWholeClass
from deckdice.games.core.teaching import CanBeTaught
from deckdice.games.registry import GAMES, SHEETS
from deckdice.printables import score_sheet
from deckdice.printables.sheets import can_be_printed, render
from deckdice.protocol.bodies import ClassList, GameInfo, NewRoom, PastedList, SheetLanguages, SheetRequest
from deckdice.rooms.model.codes import device_of
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import Room
from deckdice.rooms.rules import planning
from deckdice.rooms.rules.names import seated
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.views.shapes import EncodedView
from deckdice.storage.interface import Unavailable
from deckdice.wording.languages import check_language, languages
from deckdice.wording.messages import Refusal


def games() -> list[GameInfo]:
    return [
        GameInfo(
            game.name,
            game.most_seats,
            isinstance(game, SeatsWholeClass) and not game.whole_class_options,
            game.carries_totals,
            msgspec.to_builtins(game.read_options({})),
            game.presets,
            game.classroom_options,
            game.whole_class_options if isinstance(game, SeatsWholeClass) else None,
            game.teaching.ways if isinstance(game, CanBeTaught) else (),
        )
        for game in GAMES.values()
    ]


def room_maker(wanted: NewRoom, token: str) -> Callable[[], Room]:
    """It gives a room with a new code each time, in case one is taken."""
    plan = planning.read_plan(wanted.game, wanted.options, wanted.table_size, wanted.whole_class)
    if home := wanted.home:
        return lambda: planning.home_room(
            device_of(token), plan, home.names, home.people, home.computers, home.characters
        )
    return lambda: planning.new_room("class", device_of(token), plan, wanted.ranks)


async def next_view(
    room: LiveRoom, device: str, after: str, seconds: float, given_up: "asyncio.Future[None] | None" = None
) -> EncodedView:
    """The first view that is not version `after`, unless time runs out."""
    if room.watchers.shown.get(device) != after and (latest := room.view(device)).version != after:
        return latest
    loop = asyncio.get_running_loop()
    found: asyncio.Future[EncodedView] = loop.create_future()

    def look(last_time: object = False) -> None:
        try:
            if not found.done() and ((latest := room.view(device)).version != after or last_time):
                found.set_result(latest)
        except (Refusal, Unavailable) as error:
            found.set_exception(error)

    with room.watching(device, look):
        timer = loop.call_later(seconds, look, True)
        if given_up:
            given_up.add_done_callback(look)
        try:
            return await found
        finally:
            timer.cancel()
            if given_up:
                given_up.remove_done_callback(look)


def class_list(pasted: PastedList) -> ClassList:
    if not pasted.printed:
        return ClassList(seated(pasted.text))
    with _as_bad_input():
        names = score_sheet.listed(pasted.text)
        return ClassList(names, score_sheet.unprintable(names))


def sheet(name: str, wanted: SheetRequest) -> bytes:
    with _as_bad_input():
        return render(SHEETS, name, wanted.paper, wanted.settings, check_language(wanted.language))


@cache
def sheet_languages() -> SheetLanguages:
    with _as_bad_input():
        return SheetLanguages(list(filter(can_be_printed, languages())))


def language(code: str) -> str:
    with _as_bad_input():
        return check_language(code)


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(refusal.reason.code, **refusal.reason.values) from None
