"""A lesson's pupils, as its class book knows them."""

from msgspec.structs import replace

from deckdice.rooms.model.codes import device_of, new_token
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import NotAllowed
from deckdice.rooms.model.parts import Change, Enrolled, Player, Room, Roster
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import members, seating


def seat(snapshot: Snapshot, device: str, pupil: int, context: Context) -> Change:
    """Their own seat, which leaves any other device. A lock keeps out strangers, and not the class."""
    room = snapshot.room
    if device in snapshot.register.callers:
        return Change()
    if player := next((player for player in reversed(room.players) if player.pupil == pupil), None):
        return Change(members.edited(room, player.id, device=device, seat_code=None))
    enrolled = room.enrolled(pupil)
    if enrolled is None:
        raise NotAllowed("room.not_your_seat")
    newcomer = Player(
        0, enrolled.name, device, supports=enrolled.supports, pupil=pupil, character=enrolled.character
    )
    return members.admit_pupil(snapshot, newcomer, context)


def missing(room: Room) -> list[str]:
    here = {player.pupil for player in room.players}
    return [pupil.name for pupil in room.roster.pupils if pupil.id not in here] if room.roster else []


def follow(roster: Roster, snapshot: Snapshot, context: Context) -> Change:
    """Take in what the teacher has changed in the book since the lesson was opened."""
    before = snapshot.room
    roster = replace(roster, lesson=before.roster.lesson) if before.roster else roster
    if before.roster == roster:
        return Change()
    change = Change(replace(before, roster=roster))
    for player in before.players:
        if was := before.enrolled(player.pupil):
            change = _then(change, _updated(snapshot.after(change), player, was, context))
    if not before.started and before.roster and _grouping(before.roster) != _grouping(roster):
        change = replace(change, room=seating.cleared(change.room or before))
    return change


def recognise(snapshot: Snapshot, guest: int, pupil: int) -> Change:
    """A guest turns out to be a pupil."""
    if guest not in snapshot.register.players:
        return Change()
    room = members.edited(snapshot.room, guest, pupil=pupil)
    enrolled = room.enrolled(pupil)
    return members.rename(snapshot.after(Change(room)), guest, enrolled.name) if enrolled else Change()


def _updated(snapshot: Snapshot, player: Player, was: Enrolled, context: Context) -> Change:
    now = snapshot.room.enrolled(player.pupil)
    if now is None:
        # Their table may need the seat to finish its game, so it stays, under the made-up name
        # and on no device.
        change = members.remove(snapshot, player.id, context)
        nameless = members.edited(
            change.room or snapshot.room,
            player.id,
            name=player.alias or "",
            pupil=None,
            device=device_of(new_token()),
        )
        return Change(nameless, change.tables, {player.id: None})
    change = members.rename(snapshot, player.id, now.name) if now.name != was.name else Change()
    if now.supports != was.supports:
        change = _then(change, members.support(snapshot.after(change), player.id, now.supports))
    return change


def _grouping(roster: Roster) -> set[tuple[int, int, int | None]]:
    return {(pupil.id, pupil.group, pupil.age) for pupil in roster.pupils if pupil.group is not None}


def _then(first: Change, second: Change) -> Change:
    return Change(second.room or first.room, first.tables | second.tables, first.desks | second.desks)
