"""Opening a room, and arranging its next game."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from deckdice.games.core.extras import HasPuzzles, SeatsWholeClass
from deckdice.games.core.game import BadOptions, Level
from deckdice.games.registry import GAMES
from deckdice.rooms.model.actions import SetTableOptions
from deckdice.rooms.model.codes import new_code, new_token
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import MOST_ON_ONE_SCREEN, Group, Kind, Plan, Player, Ranks, Room
from deckdice.rooms.rules import seating
from deckdice.rooms.rules.names import computer_name, seated
from deckdice.rooms.rules.options import plain


def read_plan(name: str, options: Mapping[str, Any], table_size: int, whole_class: bool) -> Plan:
    if name not in GAMES:
        raise BadInput("room.no_such_game", games=", ".join(GAMES))
    game, options = GAMES[name], _in_full(name, options)
    suited = isinstance(game, SeatsWholeClass) and game.whole_class_options.items() <= options.items()
    if whole_class and not suited:
        raise BadOptions("room.not_whole_class")
    return Plan(name, options, min(table_size, game.most_seats), whole_class)


def new_room(kind: Kind, host: str, plan: Plan, ranks: Ranks = "all") -> Room:
    return Room(new_code(), kind, host, new_token(), new_token(), plan, ranks=ranks)


def home_room(
    host: str,
    plan: Plan,
    names: str,
    people: int,
    computers: Sequence[Level],
    characters: Sequence[int | None] = (),
) -> Room:
    """One table, with every person on the host's device. There are as many as are named, if that is more."""
    given = seated(names, people)
    game, seats = GAMES[plan.game], len(given) + len(computers)
    fewest = game.fewest_rivals(game.read_options(plan.options))
    most = min(game.most_seats, MOST_ON_ONE_SCREEN)
    if not fewest <= seats <= most:
        raise BadOptions("room.player_count", fewest=fewest, most=most, count=seats)
    chosen = dict(enumerate(characters, 1))
    players = [
        Player(number, name, host, character=chosen.get(number)) for number, name in enumerate(given, 1)
    ]
    for number, level in enumerate(computers, len(given) + 1):
        players.append(Player(number, computer_name(level, (p.name for p in players)), level=level))
    return replace(
        new_room("home", host, replace(plan, whole_class=False)),
        players=tuple(players),
        next_player=seats + 1,
        groups=(Group(tuple(player.id for player in players)),),
    )


def with_plan(room: Room, plan: Plan) -> Room:
    """The seating stays if it still fits. A table's own options stay only with the game they are for."""
    too_large = any(len(group.players) > GAMES[plan.game].most_seats for group in room.groups)
    if too_large or (plan.table_size, plan.whole_class) != (room.plan.table_size, room.plan.whole_class):
        room = seating.cleared(room)
    elif plan.game != room.plan.game:
        room = replace(room, groups=tuple(replace(group, options=None) for group in room.groups))
    return seating.at_their_ages(
        replace(room, plan=plan, lesson=room.lesson if plan.game == room.plan.game else "")
    )


def to_play_again(plan: Plan) -> Plan:
    """Without any puzzle that was chosen for one game."""
    game = GAMES[plan.game]
    if not isinstance(game, HasPuzzles):
        return plan
    return replace(plan, options=plain(game.again(game.read_options(plan.options))))


def with_table_options(room: Room, action: SetTableOptions) -> Room:
    if action.table >= len(room.groups):
        raise BadInput("room.no_such_table")
    options = _in_full(room.plan.game, room.plan.options | (action.options or {}))
    groups = list(room.groups)
    usual = options == _in_full(room.plan.game, room.plan.options)  # a stored plan may lack newer options
    groups[action.table] = Group(groups[action.table].players, None if usual else options)
    return replace(room, groups=tuple(groups))


def _in_full(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    return plain(GAMES[game].read_options(options))
