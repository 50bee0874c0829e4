"""The teacher's own part of a view."""

from deckdice.rooms.model.context import HOUR, Timing
from deckdice.rooms.model.parts import Player
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules.roster import missing
from deckdice.rooms.views.leaderboard import Leaderboard
from deckdice.rooms.views.shapes import Controls, Member, TablePlan


def controls(snapshot: Snapshot, public: Leaderboard | None, offline: list[str], timing: Timing) -> Controls:
    room = snapshot.room
    return Controls(
        members=tuple(_member(snapshot, player, player.device in offline) for player in room.players),
        seating=tuple(TablePlan(group.players, group.options) for group in room.groups),
        ranks=room.ranks,
        generated_names=room.generated_names,
        projector_token=room.projector_token,
        public_board=public if room.started else None,
        keep_hours=timing.keep_class / HOUR,
        lesson=room.lesson,
        book=room.roster.book if room.roster else None,
        missing=tuple(missing(room)),
    )


def _member(snapshot: Snapshot, player: Player, offline: bool) -> Member:
    place = snapshot.register.places.get(player.id)
    return Member(
        player=player.id,
        name=snapshot.register.names[player.id],
        real_name=player.name,
        doubtful=player.doubtful,
        level=player.level,
        table=place[0] if place else None,
        offline=offline,
        removed=player.removed,
        host=player.device == snapshot.room.host,
        seat_code=player.seat_code,
        supports=player.supports,
        pupil=player.pupil,
        character=player.character,
    )
