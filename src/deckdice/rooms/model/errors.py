"""Refusals that are about the caller or the request. Any other `Refusal` is about the state of play."""

from deckdice.wording.messages import Refusal


class NoSuchRoom(Refusal):
    pass


class UnknownToken(Refusal):
    pass


class NotAllowed(Refusal):
    pass


class BadInput(Refusal):
    pass


class TooMany(Refusal):
    """The caller has gone past a limit."""


class Busy(Refusal):
    """The server as a whole is at a limit, and the same request may be sent again."""
