"""The application: routes, errors and the OpenAPI description."""

from functools import cache
from importlib.metadata import version
from typing import Any

from litestar import Litestar, Response, get
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig, ResponseSpec
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Server
from litestar.serialization import encode_json
from prometheus_client import CollectorRegistry, generate_latest

from deckdice.classes.books import Books
from deckdice.classes.lessons import Lessons
from deckdice.rooms.runtime.service import Rooms
from deckdice.web import (
    api,
    arrivals,
    books,
    class_lists,
    pages,
    practice,
    probes,
    pupils,
    sockets,
    summaries,
)
from deckdice.web.access import Access
from deckdice.web.bodies import LARGEST_BODY, TYPE_ENCODERS, Refused
from deckdice.web.nesting import ShallowRequest
from deckdice.web.refusals import refuse
from deckdice.web.schemas import SchemaPlugin
from deckdice.web.settings import Settings

UNHEALTHY = {503: ResponseSpec(Refused, generate_examples=False, description="It cannot")}


@get("/healthz", summary="200 when the server can reach its database", responses=UNHEALTHY)
async def health(request: api.AnyRequest) -> dict[str, str]:
    await api.rooms_of(request).storage.ping()
    return {"status": "ok"}


@get("/metrics", include_in_schema=False)
async def metrics(request: api.AnyRequest) -> Response[bytes]:
    return Response(generate_latest(request.app.state.metrics), media_type="text/plain; version=0.0.4")


@get("/openapi.json", include_in_schema=False)
async def description(request: api.AnyRequest) -> Response[bytes]:
    return Response(request.app.state.description(), media_type="application/json")


def create_app(public_url: str | None = None) -> Litestar:
    """The application as far as it is needed to describe the API."""
    return _application(
        openapi_config=OpenAPIConfig(
            title="Deck & Dice",
            version=version("deckdice"),
            servers=[Server(url=(public_url or "").rstrip("/") or "/")],
            render_plugins=[JsonRenderPlugin()],
            components=Components(security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}),
        )
    )


def serving_app(rooms: Rooms, settings: Settings, registry: CollectorRegistry) -> Litestar:
    """It has no OpenAPI settings of its own, because with them Litestar adds routes under /schema."""

    @cache
    def describe() -> bytes:
        return encode_json(create_app(settings.public_url).openapi_schema.to_schema())

    access = Access(rooms, settings.limits, settings.passphrase)
    class_books = Books(rooms.storage, settings.limits.books)
    lessons = Lessons(class_books, rooms)
    rooms.write_up = lessons.write_up
    rooms.housekeeping.hourly.append(class_books.delete_expired)
    state = {
        "books": class_books,
        "lessons": lessons,
        "rooms": rooms,
        "access": access,
        "arrivals": arrivals.Arrivals(),
        "settings": settings,
        "metrics": registry,
        "description": describe,
    }
    return _application(openapi_config=None, state=State(state))


def _application(**more: Any) -> Litestar:
    return Litestar(
        route_handlers=[
            health,
            metrics,
            description,
            api.router,
            arrivals.reach,
            books.router,
            class_lists.router,
            practice.router,
            pupils.router,
            summaries.router,
            sockets.room_socket,
            probes.check,
            probes.check_socket,
            pages.page,
        ],
        exception_handlers={Exception: refuse, 404: refuse, 405: refuse},
        request_class=ShallowRequest,
        request_max_body_size=LARGEST_BODY,
        type_encoders=TYPE_ENCODERS,
        plugins=[SchemaPlugin()],
        logging_config=None,
        **more,
    )
