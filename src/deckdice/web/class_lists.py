"""Showing a pasted list back before it is used."""

from litestar import Router, post
from litestar.params import JSONBody

from deckdice.class_lists.reader import MOST_CHARACTERS, MOST_NAMES
from deckdice.protocol.bodies import ClassList, PastedList
from deckdice.protocol.requests import class_list
from deckdice.rooms.runtime.queues import CLASS_LISTS
from deckdice.web.access import address_of
from deckdice.web.api import REFUSALS, AnyRequest

LARGEST_BODY = 6 * MOST_CHARACTERS + 100  # JSON may spend six bytes on a character


@post(
    "/class-lists",
    summary="Whom a pasted list would seat",
    description=f"It stores nothing. A list has up to {MOST_NAMES} names and {MOST_CHARACTERS} characters.",
    status_code=200,
    responses=REFUSALS,
    request_max_body_size=LARGEST_BODY,
)
async def read_class_list(request: AnyRequest, data: JSONBody[PastedList]) -> ClassList:
    return await CLASS_LISTS.run(address_of(request), class_list, data)


router = Router("/api", route_handlers=[read_class_list])
