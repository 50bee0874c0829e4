"""What each request does, however it came."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import msgspec

from deckdice.games.core.extras import SeatsWholeClass
from deckdice.games.core.teaching import CanBeTaught
from deckdice.games.registry import GAMES, SHEETS
from deckdice.printables import score_sheet
from deckdice.printables.sheets import render
from deckdice.protocol.bodies import ClassList, GameInfo, NewRoom, PastedList, SheetRequest
from deckdice.rooms.model.codes import device_of
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import Room
from deckdice.rooms.rules import planning
from deckdice.rooms.rules.names import seated
from deckdice.rooms.runtime.live import LiveRoom
from deckdice.rooms.views.shapes import EncodedView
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
    room: LiveRoom,
    device: str,
    after: str,
    seconds: float,
    changed: asyncio.Event,
    given_up: Callable[[], bool],
) -> EncodedView:
    """The first view that is not version `after`, unless time runs out. Set `changed` on giving up."""
    latest = room.view(device)
    with room.watching(device, changed.set), suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while latest.version == after and not given_up():
                await changed.wait()
                changed.clear()
                latest = room.view(device)
    return latest


def class_list(pasted: PastedList) -> ClassList:
    if not pasted.printed:
        return ClassList(seated(pasted.text))
    with _as_bad_input():
        names = score_sheet.listed(pasted.text)
        return ClassList(names, score_sheet.unprintable(names))


def sheet(name: str, wanted: SheetRequest) -> bytes:
    with _as_bad_input():
        return render(SHEETS, name, wanted.paper, wanted.settings)


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(refusal.reason.code, **refusal.reason.values) from None
