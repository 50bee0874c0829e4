"""The coach's advice, which is fetched on request and so is never on the projector."""

from collections.abc import Sequence

from deckdice.games.core.extras import HasCoach
from deckdice.rooms.model.errors import NotAllowed
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.play import seat_with_sums
from deckdice.wording.messages import Message, Refusal, Value


def advice(snapshot: Snapshot, device: str, seat: int) -> Message:
    caller, game = snapshot.caller(device), snapshot.game
    if caller.table is None or caller.table not in snapshot.tables or seat not in caller.seats:
        raise NotAllowed("room.not_your_seat")
    if seat_with_sums(snapshot, caller.table, caller.seats) is not None:
        raise Refusal("move.sums_first")
    lesson = game.coach(snapshot.tables[caller.table].state, seat) if isinstance(game, HasCoach) else None
    if lesson is None:
        return Message("room.no_coaching")
    names = [snapshot.register.names[player.id] for player in snapshot.register.seated[caller.table]]
    return with_names(lesson, names)


def with_names(message: Message, names: Sequence[str]) -> Message:
    return Message(message.code, **{key: _named(value, names) for key, value in message.values.items()})


def _named(value: Value, names: Sequence[str]) -> Value:
    """A game knows seats and not names, so it points to a player with the message `coach.seat`."""
    if isinstance(value, Message) and value.code == "coach.seat":
        return names[int(str(value.values["seat"]))]
    return value
