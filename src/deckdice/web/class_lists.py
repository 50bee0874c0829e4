"""Showing a pasted list back before it is used."""

from litestar import Router, post
from litestar.params import JSONBody
from msgspec import Struct

from deckdice.class_lists.reader import MOST_CHARACTERS, MOST_NAMES
from deckdice.printables import score_sheet
from deckdice.rooms.model.actions import Strict
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.rules.names import seated
from deckdice.rooms.runtime.workers import CLASS_LISTS
from deckdice.web.access import address_of
from deckdice.web.api import REFUSALS, AnyRequest
from deckdice.wording.messages import Refusal

LARGEST_BODY = 6 * MOST_CHARACTERS + 100  # JSON may spend six bytes on a character


class PastedList(Strict, frozen=True):
    text: str
    printed: bool = False  # read it for a score sheet, where a blank stays blank and names may be longer


class ClassList(Struct, frozen=True, omit_defaults=True):
    names: list[str]
    unprintable: list[str] | None = None  # with `printed`: those who get a line to write on


@post(
    "/class-lists",
    summary="Whom a pasted list would seat",
    description=f"It stores nothing. A list has up to {MOST_NAMES} names and {MOST_CHARACTERS} characters.",
    status_code=200,
    responses=REFUSALS,
    request_max_body_size=LARGEST_BODY,
)
async def read_class_list(request: AnyRequest, data: JSONBody[PastedList]) -> ClassList:
    return await CLASS_LISTS.run(address_of(request), _read, data)


def _read(pasted: PastedList) -> ClassList:
    if not pasted.printed:
        return ClassList(seated(pasted.text))
    try:
        names = score_sheet.listed(pasted.text)
        return ClassList(names, score_sheet.unprintable(names))
    except Refusal as refusal:
        raise BadInput(refusal.reason.code, **refusal.reason.values) from None


router = Router("/api", route_handlers=[read_class_list])
