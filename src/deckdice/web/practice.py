"""Practice and worksheets, for anybody. Nothing is stored."""

from litestar import Router, get, post
from litestar.params import JSONBody

from deckdice.learning.practice.aims import Topic
from deckdice.learning.practice.session import PracticeView, Worksheet
from deckdice.protocol import practice
from deckdice.protocol.bodies import PracticeRequest, WorksheetRequest
from deckdice.rooms.runtime.queues import PRACTICE
from deckdice.web.access import address_of
from deckdice.web.api import REFUSALS, AnyRequest


@get("/practice", summary="The skills that can be practised")
async def list_topics() -> list[Topic]:
    return practice.topics()


@post("/practice", summary="The question in hand, after some moves", status_code=200, responses=REFUSALS)
async def practise(request: AnyRequest, data: JSONBody[PracticeRequest]) -> PracticeView:
    return await PRACTICE.run(address_of(request), practice.practise, data)


@post("/worksheets", summary="Ten questions, with their answers", status_code=200, responses=REFUSALS)
async def worksheet(request: AnyRequest, data: JSONBody[WorksheetRequest]) -> Worksheet:
    return await PRACTICE.run(address_of(request), practice.worksheet, data)


router = Router("/api", route_handlers=[list_topics, practise, worksheet])
