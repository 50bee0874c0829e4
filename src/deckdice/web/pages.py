"""The built client, served compressed from memory."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from litestar import Request, Response, route
from litestar.exceptions import NotFoundException

STATIC = Path(__file__).with_name("static")
# Windows takes media types from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


def is_built() -> bool:
    return (STATIC / "index.html").is_file()


@cache
def _files() -> dict[str, tuple[str, bytes, bytes | None]]:
    files = {}
    for path in STATIC.iterdir():
        if media_type := MEDIA_TYPES.get(path.suffix):
            plain = path.read_bytes()
            files[path.name] = (media_type, plain, None if path.suffix == ".woff2" else gzip.compress(plain))
    return files


@route(["/", "/static/{name:str}"], http_method=["GET", "HEAD"], include_in_schema=False)
async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
    name = request.path_params.get("name", "index.html")
    if name not in _files():
        raise NotFoundException
    media_type, body, compressed = _files()[name]
    # The build puts a hash in the name of everything that the page loads.
    hashed = "-" in name
    headers = {
        "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if compressed and "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = compressed, "gzip"
    return Response(body, media_type=media_type, headers=headers)
