"""Who sits with whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

import msgspec
from msgspec.structs import replace

from deckdice.games.core.game import Level
from deckdice.games.registry import GAMES
from deckdice.rooms.model.errors import BadInput
from deckdice.rooms.model.parts import LARGEST_TABLE, Enrolled, Group, Plan, Player, Room
from deckdice.rooms.rules.names import computer_name
from deckdice.rooms.rules.options import options_at
from deckdice.wording.messages import Refusal

PARTNER: Level = "easy"


def largest_table(plan: Plan) -> int:
    return min(LARGEST_TABLE, GAMES[plan.game].most_seats)


def split(players: Sequence[int], plan: Plan, chance: Random) -> tuple[Group, ...]:
    """Random tables, as even as can be, and over the plan's size only where somebody would be left alone."""
    shuffled = chance.sample(players, len(players))
    tables = min(ceil(len(players) / plan.table_size), max(1, len(players) // 2))
    tables = max(tables, ceil(len(players) / largest_table(plan)))
    return tuple(Group(tuple(shuffled[table::tables])) for table in range(tables))


def by_groups(room: Room, players: Sequence[int], chance: Random) -> tuple[Group, ...]:
    """As `split`, but those whom the class book puts in a group sit together, at that group's level."""
    groups, pupils = _in_groups(room, players), _pupils(room)
    tables: list[Group] = []
    for members in groups.values():
        options = options_at(room.plan, pupils[members[0]].age)
        # A child whose group is away is better off with other children, unless their work is different.
        if len(members) > 1 or options is not None:
            tables += (replace(table, options=options) for table in split(members, room.plan, chance))
    seated = {player for table in tables for player in table.players}
    rest = [player for player in players if player not in seated]
    usual = [n for n, table in enumerate(tables) if _has_room_for_anyone(table, room.plan)]
    if len(rest) == 1 and usual:
        number = min(usual, key=lambda number: len(tables[number].players))
        tables[number] = Group((*tables[number].players, rest.pop()))
    return (*tables, *split(rest, room.plan, chance))


def at_their_ages(room: Room) -> Room:
    """After a change of plan, the tables of groups that have a level of their own follow it."""
    ages = {player: pupil.age for player, pupil in _pupils(room).items()}
    groups = list(room.groups)
    for number, group in enumerate(groups):
        if age := next((ages[player] for player in group.players if player in ages), None):
            groups[number] = replace(group, options=options_at(room.plan, age))
    return replace(room, groups=tuple(groups))


def _pupils(room: Room) -> dict[int, Enrolled]:
    return {player.id: pupil for player in room.players if (pupil := room.enrolled(player.pupil))}


def _in_groups(room: Room, players: Iterable[int]) -> dict[int, list[int]]:
    pupils, groups = _pupils(room), defaultdict(list)
    for player in players:
        if player in pupils and (group := pupils[player].group) is not None:
            groups[group].append(player)
    return dict(sorted(groups.items()))


def _with_their_groups(room: Room) -> Room:
    """Those who came after the tables were arranged join one of their own group's, if it has space."""
    for group, waiting in _in_groups(room, unseated(room)).items():
        most = largest_table(room.plan) if len(waiting) == 1 else room.plan.table_size
        for player in waiting:
            for number, table in enumerate(room.groups):
                if len(table.players) < most and group in _in_groups(room, table.players):
                    room = moved(room, player, number)
                    break
    return room


def _has_room_for_anyone(table: Group, plan: Plan) -> bool:
    return len(table.players) < largest_table(plan) and table.options is None


def unseated(room: Room) -> list[int]:
    seated = {player for group in room.groups for player in group.players}
    return [player.id for player in room.players if player.id not in seated and not player.removed]


def shuffled(room: Room, chance: Random) -> Room:
    return seat_the_rest(cleared(room), chance)


def cleared(room: Room) -> Room:
    return replace(room, groups=(), players=tuple(player for player in room.players if player.device))


def seat_the_rest(room: Room, chance: Random) -> Room:
    """Before a game: find places for those who have none, disturbing nobody who has."""
    if room.plan.whole_class:
        everyone = tuple(player.id for player in room.players if not player.removed)
        return replace(room, groups=(Group(everyone),) if everyone else ())
    room = _with_their_groups(room)
    waiting = unseated(room)
    tables = by_groups(room, waiting, chance)
    roomy = [number for number, group in enumerate(room.groups) if _has_room_for_anyone(group, room.plan)]
    if len(waiting) == 1 and roomy and tables[0].options is None:
        return moved(room, waiting[0], min(roomy, key=lambda number: len(room.groups[number].players)))
    return replace(room, groups=room.groups + tables)


def with_partners(room: Room, numbers: Iterable[int]) -> Room:
    """Add computers to these tables until nobody is alone, and everyone has enough rivals to be ranked."""
    game = GAMES[room.plan.game]
    if room.plan.whole_class:
        return room
    for number in numbers:
        options = room.options_of(room.groups[number])
        fewest = game.fewest_rivals(game.read_options(options))
        while len(room.groups[number].players) < 2 or _rivals(room)[msgspec.json.encode(options)] < fewest:
            room = with_computer(room, number, PARTNER, partner=True)
    return room


def with_computer(room: Room, number: int, level: Level, *, partner: bool = False) -> Room:
    name = computer_name(level, (player.name for player in room.players))
    computer = Player(room.next_player, name, level=level, partner=partner)
    return moved(with_player(room, computer), computer.id, number)


def with_player(room: Room, player: Player) -> Room:
    return replace(room, players=(*room.players, player), next_player=player.id + 1)


def moved(room: Room, player: int, number: int) -> Room:
    if number > len(room.groups):
        raise BadInput("room.no_such_table")
    groups = [*_without(room.groups, {player}), Group(())]
    if len(groups[number].players) >= largest_table(room.plan):
        raise Refusal("room.table_full", most=largest_table(room.plan))
    groups[number] = replace(groups[number], players=(*groups[number].players, player), short=False)
    return _without_empty_tables(replace(room, groups=tuple(groups)))


def swapped(room: Room, player: int, other: int) -> Room:
    partner = {player: other, other: player}
    groups = tuple(replace(g, players=tuple(partner.get(p, p) for p in g.players)) for g in room.groups)
    return _without_empty_tables(replace(room, groups=groups))


def without_leavers(room: Room, leavers: set[int]) -> Room:
    groups = tuple(
        replace(group, short=True) if leavers.intersection(group.players) else group for group in room.groups
    )
    return _unseat(replace(room, groups=groups), leavers)


def between_games(room: Room) -> Room:
    """Removed pupils and partners leave their tables. Whoever is left alone is seated afresh."""
    removed = {player.id for player in room.players if player.removed}
    moving = {player.id for player in room.players if player.partner}
    for group in room.groups:
        staying = set(group.players) - removed - moving
        if len(staying) == 1 < len(group.players) and group.options is None:
            moving |= staying
    return _unseat(without_leavers(room, removed), moving)


def filled_up(room: Room) -> Room:
    """Tables that leavers left small take newcomers, and the smallest are shared out among the others."""
    if room.roster and any(pupil.group is not None for pupil in room.roster.pupils):
        return room  # the teacher's groups come first
    size, waiting = room.plan.table_size, unseated(room)
    tables = {number: list(group.players) for number, group in enumerate(room.groups)}
    small = [n for n, group in enumerate(room.groups) if group.short and group.options is None]
    small.sort(key=lambda number: -len(tables[number]))

    def spaces(numbers: list[int]) -> list[int]:
        return [number for number in numbers for _ in range(size - len(tables[number]))]

    while small and len(waiting) + len(tables[small[-1]]) <= len(spaces(small[:-1])):
        waiting += tables.pop(small.pop())
    for player, number in zip(waiting, spaces(small[::-1]), strict=False):
        tables[number].append(player)
    groups = tuple(Group(tuple(players), room.groups[number].options) for number, players in tables.items())
    return replace(room, groups=groups)


def _unseat(room: Room, players: set[int]) -> Room:
    return _without_empty_tables(replace(room, groups=_without(room.groups, players)))


def _without(groups: tuple[Group, ...], players: set[int]) -> tuple[Group, ...]:
    return tuple(
        replace(group, players=tuple(p for p in group.players if p not in players)) for group in groups
    )


def _without_empty_tables(room: Room) -> Room:
    """A table with no person goes, and so does a computer with no table."""
    people = {player.id for player in room.players if player.device}
    groups = tuple(group for group in room.groups if people.intersection(group.players))
    staying = people.union(*(group.players for group in groups))
    return replace(room, groups=groups, players=tuple(p for p in room.players if p.id in staying))


def _rivals(room: Room) -> Counter[bytes]:
    return Counter(
        msgspec.json.encode(room.options_of(group)) for group in room.groups for _ in group.players
    )
