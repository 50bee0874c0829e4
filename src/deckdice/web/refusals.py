"""Every error as `{"error": {"code", "message", "values"}}`, over HTTP and WebSockets alike."""

from collections import Counter
from typing import Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException, SerializationException

from deckdice.protocol.refusals import status_and_reason
from deckdice.web.bodies import TYPE_ENCODERS
from deckdice.wording.messages import Message

HTTP_CODES = {404: "http.not_found", 405: "http.wrong_method", 413: "http.too_large"}
UNREADABLE = (msgspec.MsgspecError, SerializationException, RecursionError, UnicodeError)
REFUSED: Counter[int] = Counter()  # by status, for the metrics


def explain(error: Exception) -> tuple[int, Message]:
    status, reason = _explain(error)
    REFUSED[status] += 1
    return status, reason


def _explain(error: Exception) -> tuple[int, Message]:
    if isinstance(error, HTTPException) and error.status_code in HTTP_CODES:
        return error.status_code, Message(HTTP_CODES[error.status_code])
    if isinstance(error, HTTPException) and error.status_code < 500:
        faults = error.extra if isinstance(error.extra, list) else []
        detail = "; ".join(f"{fault.get('key')}: {fault.get('message')}" for fault in faults) or error.detail
        return error.status_code, Message("http.unreadable", detail=_printable(detail))
    if isinstance(error, UNREADABLE):
        return 400, Message("http.unreadable", detail=_printable(str(error)))
    return status_and_reason(error)


def refuse(_: Request[Any, Any, Any], error: Exception) -> Response[dict[str, Message]]:
    status, reason = explain(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    if isinstance(error, HTTPException):
        headers = error.headers
    return Response({"error": reason}, status_code=status, headers=headers, type_encoders=TYPE_ENCODERS)


def _printable(detail: str) -> str:
    return detail[:200].encode(errors="replace").decode()
