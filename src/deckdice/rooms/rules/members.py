"""Pupils coming and going."""

from random import Random
from typing import Any

from msgspec.structs import replace

from deckdice.learning.workbook import Workbook
from deckdice.rooms.model.codes import SHORT_BLOCKS, new_code, read_code
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import BadInput, NoSuchRoom, NotAllowed
from deckdice.rooms.model.parts import MOST_PUPILS, Change, Player, Room, Supports
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules import seating
from deckdice.rooms.rules.matches import expecting_latecomers
from deckdice.rooms.rules.names import distinct, generated_name, read_name
from deckdice.rooms.rules.play import open_sums
from deckdice.rooms.rules.rude import is_rude
from deckdice.rooms.rules.schedule import rescheduled
from deckdice.wording.messages import Refusal

MOST_REMOVED = MOST_PUPILS  # kept so that they can be let back in; past this, the earliest are forgotten


def join(snapshot: Snapshot, device: str, typed: str, context: Context, class_code: str = "") -> Change:
    room = snapshot.room
    require_class(room)
    # Whoever joins sees the others' names, which for a class book would be its register.
    if room.roster and read_code(class_code) != room.roster.class_code:
        raise NotAllowed("room.class_code_needed")
    if device in snapshot.register.callers:
        return Change()
    name = read_name(typed)
    if room.locked:
        raise NotAllowed("room.locked")
    return admit_pupil(snapshot, Player(0, name, device, doubtful=is_rude(name)), context)


def admit_pupil(snapshot: Snapshot, pupil: Player, context: Context) -> Change:
    space = _make_space(snapshot, context)
    return replace(space, room=_admit(snapshot.after(space), pupil, context).room)


def take_over(snapshot: Snapshot, device: str, seat_code: str) -> Change:
    require_class(snapshot.room)
    if device in snapshot.register.callers:
        return Change()
    code = read_code(seat_code)
    for player in snapshot.room.players:
        if player.seat_code == code:
            return Change(edited(snapshot.room, player.id, device=device, seat_code=None))
    raise NotAllowed("room.wrong_seat_code")


def hand_over(snapshot: Snapshot, player: int) -> Change:
    if snapshot.player(player).device in (None, snapshot.room.host):
        raise BadInput("room.not_a_pupil")
    return Change(edited(snapshot.room, player, seat_code=new_code(SHORT_BLOCKS)))


def host_plays(snapshot: Snapshot, caller: Caller, typed: str | None, context: Context) -> Change:
    if not caller.players:
        return (
            _admit(snapshot, Player(0, read_name(typed), caller.device), context)
            if typed is not None
            else Change()
        )
    (player,) = caller.players
    if typed is None:
        return remove(snapshot, player, context)
    change = readmit(snapshot, player, context)
    return replace(change, room=rename(snapshot.after(change), player, typed).room)


def rename(snapshot: Snapshot, player: int, typed: str) -> Change:
    others = (other.name for other in snapshot.room.players if other is not snapshot.player(player))
    return Change(edited(snapshot.room, player, name=distinct(read_name(typed), others), doubtful=False))


def remove(snapshot: Snapshot, player: int, context: Context) -> Change:
    room = snapshot.room
    if snapshot.player(player).device:
        room = edited(room, player, removed=True, seat_code=None)
    elif room.started:
        raise Refusal("room.already_playing")
    if not room.started:
        return Change(seating.without_leavers(room, {player}))
    return _with_their_table(snapshot, room, player, context)


def readmit(snapshot: Snapshot, player: int, context: Context) -> Change:
    returning = snapshot.player(player).removed and snapshot.player(player).device != snapshot.room.host
    if returning and len(_pupils(snapshot.room)) >= MOST_PUPILS:
        raise Refusal("room.full", most=MOST_PUPILS)
    room = expecting_latecomers(snapshot, edited(snapshot.room, player, removed=False), context)
    return _with_their_table(snapshot, room, player, context)


def set_pace(snapshot: Snapshot, caller: Caller, quick: bool) -> Change:
    room = snapshot.room
    for player in caller.players:
        room = edited(room, player, quick=quick)
    return Change() if room == snapshot.room else Change(room)


def choose_character(snapshot: Snapshot, caller: Caller, character: int) -> Change:
    if len(caller.players) != 1:
        raise NotAllowed("room.not_your_seat")
    room = edited(snapshot.room, caller.players[0], character=character)
    return Change() if room == snapshot.room else Change(room)


def support(snapshot: Snapshot, player: int, supports: Supports) -> Change:
    room = edited(snapshot.room, player, supports=supports)
    number, seat = snapshot.register.places.get(player, (-1, 0))
    recounted = supports.fewer_sums != snapshot.player(player).supports.fewer_sums
    if not (recounted and number in snapshot.tables and open_sums(snapshot, number, seat)):
        return Change(room)
    # The sum in hand may not be among the new ones, so they start from the first.
    return Change(room, desks={player: replace(snapshot.desk(player), workbook=Workbook(), workbook_for="")})


def with_aliases(room: Room, chance: Random) -> Room:
    """With a made-up name for every pupil who has none yet."""
    for player in room.players:
        if not player.alias and player.device not in (None, room.host):
            taken = [name for other in room.players for name in (other.name, other.alias) if name]
            room = edited(room, player.id, alias=generated_name(taken, chance))
    return room


def require_class(room: Room) -> None:
    """To anyone without its token, a game at home does not exist."""
    if room.kind != "class":
        raise NoSuchRoom("room.not_found")


def _pupils(room: Room) -> list[Player]:
    return [player for player in room.players if not (player.removed or player.device in (None, room.host))]


def _make_space(snapshot: Snapshot, context: Context) -> Change:
    """Only pupils who are here can fill a room, however many have come and gone."""
    change, pupils = Change(snapshot.room), _pupils(snapshot.room)
    if len(pupils) >= MOST_PUPILS:
        longest_gone = max(pupils, key=lambda pupil: context.absent_for(pupil.device))
        if context.absent_for(longest_gone.device) < context.timing.gone_wait:
            raise Refusal("room.full", most=MOST_PUPILS)
        change = remove(snapshot, longest_gone.id, context)
    room = change.room or snapshot.room
    removed = [p.id for p in room.players if p.removed and p.id not in snapshot.register.places]
    forgotten = sorted(removed, key=snapshot.desks.__contains__)[:-MOST_REMOVED]
    room = replace(room, players=tuple(player for player in room.players if player.id not in forgotten))
    return Change(room, change.tables, dict.fromkeys(forgotten))


def _admit(snapshot: Snapshot, newcomer: Player, context: Context) -> Change:
    room = snapshot.room
    name = distinct(newcomer.name, (player.name for player in room.players))
    room = seating.with_player(room, replace(newcomer, id=room.next_player, name=name))
    return Change(expecting_latecomers(snapshot, with_aliases(room, context.chance), context))


def edited(room: Room, player: int, **changes: Any) -> Room:
    return replace(room, players=tuple(replace(p, **changes) if p.id == player else p for p in room.players))


def _with_their_table(snapshot: Snapshot, room: Room, player: int, context: Context) -> Change:
    """A stand-in plays for a pupil while they are removed, so their table's timers change too."""
    number, seat = snapshot.register.places.get(player, (None, None))
    if number is None or number not in snapshot.tables:
        return Change(room)
    after = snapshot.after(Change(room))
    return Change(room, {number: rescheduled(after, number, snapshot.tables[number], context, seat)})
