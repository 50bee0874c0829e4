"""The teacher's summary, on screen and as a file, and the class's own methods."""

from typing import Annotated

from litestar import Router, get
from litestar.params import FromPath, QueryParameter

from deckdice.learning.summary import Summary
from deckdice.learning.summary_csv import summary_csv
from deckdice.learning.summary_xlsx import summary_xlsx
from deckdice.protocol import requests
from deckdice.rooms.runtime.queues import PRINTING
from deckdice.rooms.views import reports
from deckdice.rooms.views.shapes import MethodView
from deckdice.web.api import BEARER, REFUSALS, AnyRequest, enter
from deckdice.wording.languages import ENGLISH

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
InLanguage = Annotated[str, QueryParameter(description="The code of the language to write it in")]


@get("/rooms/{code:str}/summary", summary="Who needs help with what", security=BEARER, responses=REFUSALS)
async def summary(request: AnyRequest, code: FromPath[str]) -> Summary:
    room, device = await enter(request, code)
    return reports.summary(room.current(), device)


@get(
    "/rooms/{code:str}/summary.csv",
    summary="The summary, for a spreadsheet",
    media_type="text/csv",
    security=BEARER,
    responses=REFUSALS,
)
async def summary_sheet(request: AnyRequest, code: FromPath[str], language: InLanguage = ENGLISH) -> bytes:
    room, device = await enter(request, code)
    found = reports.summary(room.current(), device)
    return await PRINTING.run(room.code, summary_csv, found, requests.language(language))


@get(
    "/rooms/{code:str}/summary.xlsx",
    summary="The summary, as an Excel workbook",
    media_type=XLSX,
    security=BEARER,
    responses=REFUSALS,
)
async def summary_workbook(request: AnyRequest, code: FromPath[str], language: InLanguage = ENGLISH) -> bytes:
    room, device = await enter(request, code)
    found = reports.summary(room.current(), device)
    return await PRINTING.run(room.code, summary_xlsx, found, requests.language(language))


@get("/rooms/{code:str}/methods", summary="Pupils' methods and slips", security=BEARER, responses=REFUSALS)
async def methods(request: AnyRequest, code: FromPath[str]) -> list[MethodView]:
    room, device = await enter(request, code)
    return reports.methods(room.current(), device)


router = Router("/api", route_handlers=[methods, summary, summary_sheet, summary_workbook])
