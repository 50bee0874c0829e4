"""The application: routes, errors and the OpenAPI description."""

from importlib.metadata import version
from typing import Any

from litestar import Litestar, Request, get
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from deckdice.rooms.service import Rooms
from deckdice.web import api, pages, sockets
from deckdice.web.bodies import LARGEST_BODY
from deckdice.web.refusals import refuse


@get("/healthz", summary="200 when the server can reach its database")
async def health(request: Request[Any, Any, Any]) -> dict[str, str]:
    await api.rooms_of(request).storage.ping()
    return {"status": "ok"}


@get("/openapi.json", include_in_schema=False)
async def description(request: Request[Any, Any, Any]) -> dict[str, Any]:
    return request.app.openapi_schema.to_schema()


def create_app(rooms: Rooms | None = None, listening_on: str = "") -> Litestar:
    """Without rooms, the application can only describe itself."""
    return Litestar(
        route_handlers=[health, description, api.router, sockets.room_socket, pages.page],
        state=State({"rooms": rooms, "listening_on": listening_on}),
        exception_handlers={Exception: refuse, 404: refuse, 405: refuse},
        request_max_body_size=LARGEST_BODY,
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="Deck & Dice",
            version=version("deckdice"),
            render_plugins=[JsonRenderPlugin()],
            components=Components(security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}),
        ),
    )
