"""Who may take which action, and what it changes."""

from typing import assert_never

from msgspec.structs import asdict, replace

from deckdice.rooms.model import actions
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import BadInput, NotAllowed
from deckdice.rooms.model.parts import Change, Room
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.rules import matches, members, planning, play, seating, stalls, wall
from deckdice.rooms.rules.names import tidy
from deckdice.rooms.rules.receipts import already_done, receipt_for, stamped
from deckdice.wording.messages import Refusal

LobbyAction = (
    actions.SetPlan
    | actions.ShuffleSeats
    | actions.MovePlayer
    | actions.SwapPlayers
    | actions.AddComputer
    | actions.SetTableOptions
)


def decide(
    device: str, action_id: str, action: actions.Action, snapshot: Snapshot, context: Context
) -> Change:
    caller, receipt = snapshot.caller(device), receipt_for(device, action_id)
    if already_done(snapshot, caller, receipt):
        return Change()
    if caller.projector:
        raise NotAllowed("room.only_watching")
    if isinstance(action, actions.PlayerAction):
        return stamped(_by_player(snapshot, caller, action, context), receipt)
    if not caller.host or (snapshot.room.kind == "home" and isinstance(action, actions.TeacherAction)):
        raise NotAllowed("room.teacher_only")
    return stamped(_by_host(snapshot, caller, action, context), receipt)


def _by_player(snapshot: Snapshot, caller: Caller, action: actions.PlayerAction, context: Context) -> Change:
    match action:
        case actions.MakeMove():
            return play.make_move(snapshot, caller, action, context)
        case actions.DoSum():
            return play.do_sum(snapshot, caller, action, context)
        case actions.AskStandIn():
            return stalls.ask_stand_in(snapshot, caller, action, context)
        case actions.CallTime():
            return stalls.call_time(snapshot, caller, action, context)
        case actions.Here():
            return stalls.here(snapshot, caller, context)
        case actions.SetPace(quick):
            return members.set_pace(snapshot, caller, quick)
        case actions.ChooseCharacter(character):
            return members.choose_character(snapshot, caller, character)
        case actions.PlayFriendly(decision):
            return matches.start_friendly(snapshot, caller, decision, context)
        case actions.Vote():
            return wall.vote(snapshot, caller, action)
    assert_never(action)


def _by_host(
    snapshot: Snapshot, caller: Caller, action: actions.HostAction | actions.TeacherAction, context: Context
) -> Change:
    if isinstance(action, LobbyAction):
        change = Change(_in_lobby(snapshot, action, context))
        return wall.cleared(snapshot, change) if isinstance(action, actions.SetPlan) else change
    if isinstance(action, actions.WallAction):
        return wall.change(snapshot, action, context)
    match action:
        case actions.Start(carry_totals):
            return wall.cleared(snapshot, matches.start(snapshot, context, carry_totals=carry_totals))
        case actions.Pause(paused):
            return matches.pause(snapshot, paused, context)
        case actions.Finish():
            return matches.finish(snapshot)
        case actions.RestartTable(table):
            return matches.restart_table(snapshot, table, context)
        case actions.MoveOn():
            return stalls.move_on(snapshot, caller, action, context)
        case actions.BackToLobby():
            return wall.cleared(snapshot, matches.back_to_lobby(snapshot))
        case actions.Configure():
            given = {name: value for name, value in asdict(action).items() if value is not None}
            return Change(members.with_aliases(replace(snapshot.room, **given), context.chance))
        case actions.ShowTalkingPoint(point, text):
            own = tidy(text) if point is None else ""
            return Change(replace(snapshot.room, talking_point=point, own_point=own))
        case actions.HostPlays(name):
            return members.host_plays(snapshot, caller, name, context)
        case actions.Rename(player, name):
            return members.rename(snapshot, player, name)
        case actions.Remove(player):
            return members.remove(snapshot, player, context)
        case actions.Readmit(player):
            return members.readmit(snapshot, player, context)
        case actions.HandOver(player):
            return members.hand_over(snapshot, player)
        case actions.Support(player, supports):
            return members.support(snapshot, player, supports)
    assert_never(action)


def _in_lobby(snapshot: Snapshot, action: LobbyAction, context: Context) -> Room:
    room = snapshot.room
    if room.started:
        raise Refusal("room.lobby_only")
    if isinstance(action, actions.SetPlan):
        plan = planning.read_plan(action.game, action.options, action.table_size, action.whole_class)
        return planning.with_plan(room, plan)
    if room.plan.whole_class:
        raise Refusal("room.no_tables")
    match action:
        case actions.ShuffleSeats():
            return seating.shuffled(room, context.chance)
        case actions.MovePlayer(player, table):
            if snapshot.player(player).removed:
                raise BadInput("room.no_such_player")
            return seating.moved(room, player, table)
        case actions.SwapPlayers(player, other):
            if snapshot.player(player).removed or snapshot.player(other).removed:
                raise BadInput("room.no_such_player")
            return seating.swapped(room, player, other)
        case actions.AddComputer(table, level):
            if table >= len(room.groups):
                raise BadInput("room.no_such_table")
            return seating.with_computer(room, table, level)
        case actions.SetTableOptions():
            return planning.with_table_options(room, action)
    assert_never(action)
