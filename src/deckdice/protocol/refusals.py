"""The status and the reason that an error is answered with."""

import logging

from deckdice.games.core.game import BadOptions
from deckdice.rooms.model.errors import BadInput, Busy, NoSuchRoom, NotAllowed, TooMany, UnknownToken
from deckdice.storage.interface import Unavailable
from deckdice.wording.messages import Message, Refusal

log = logging.getLogger(__name__)

STATUSES = {
    BadInput: 400,
    BadOptions: 400,
    UnknownToken: 401,
    NotAllowed: 403,
    NoSuchRoom: 404,
    TooMany: 429,
    Busy: 503,
}


def status_and_reason(error: Exception) -> tuple[int, Message]:
    if isinstance(error, Refusal):
        return STATUSES.get(type(error), 409), error.reason
    if isinstance(error, Unavailable):
        log.error("The database is unavailable: %s", error)
        return 503, Message("http.unavailable")
    log.error("A request failed", exc_info=error)
    return 500, Message("http.failed")
