"""Work that goes on in the background, and must go on whatever happens to one attempt."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from deckdice.rooms.model.errors import NoSuchRoom
from deckdice.storage.interface import Unavailable

log = logging.getLogger(__name__)

Chore = Callable[[], Awaitable[object]]


async def repeat(interval: float, chore: Chore) -> None:
    while True:
        await asyncio.sleep(interval)
        await attempt(chore)


async def attempt(chore: Chore) -> None:
    try:
        await chore()
    except NoSuchRoom:
        pass
    except Unavailable as error:
        log.error("The database is unavailable: %s", error)
    except Exception:
        log.exception("Housekeeping failed, and will be tried again")
