"""Putting things up for the class, asking what they would do, and taking it all down again."""

from typing import assert_never, get_args

from msgspec.structs import replace

from deckdice.games.core.teaching import Position
from deckdice.rooms.model import actions
from deckdice.rooms.model.context import Context
from deckdice.rooms.model.errors import BadInput, NotAllowed
from deckdice.rooms.model.parts import Change
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.model.wall import Question, Stage, Wall
from deckdice.rooms.rules import front, matches, methods
from deckdice.wording.messages import Refusal

STAGES: tuple[Stage, ...] = get_args(Stage)


def change(snapshot: Snapshot, action: actions.WallAction, context: Context) -> Change:
    """Play stands still while the class has something else to attend to."""
    before, room = snapshot.wall, snapshot.room
    wall = replace(
        _after(snapshot, action, context), paused_play=before.paused_play, receipts=before.receipts
    )
    if wall.needs_attention and room.started and not (room.paused or snapshot.finished):
        return replace(matches.pause(snapshot, True, context), wall=replace(wall, paused_play=True))
    if wall.paused_play and not wall.needs_attention:
        return replace(matches.pause(snapshot, False, context), wall=replace(wall, paused_play=False))
    return Change() if wall == before else Change(wall=wall)


def cleared(snapshot: Snapshot, change: Change) -> Change:
    """For a change that leaves what is on the wall out of date."""
    empty = Wall(receipts=snapshot.wall.receipts)
    return change if snapshot.wall == empty else replace(change, wall=empty)


def vote(snapshot: Snapshot, caller: Caller, action: actions.Vote) -> Change:
    question = snapshot.wall.question
    if caller.host or snapshot.player(caller.players[0]).removed:
        raise NotAllowed("room.not_your_seat")
    if question is None or (question.number, question.stage) != (action.question, "voting"):
        raise Refusal("front.votes_closed")
    if action.option >= len(question.dilemma.options):
        raise Refusal("move.not_now")
    (player,) = caller.players
    return Change(desks={player: replace(snapshot.desk(player), vote=(question.number, action.option))})


def _after(snapshot: Snapshot, action: actions.WallAction, context: Context) -> Wall:
    wall = snapshot.wall
    if isinstance(action, actions.FrontAction):
        return Wall(front=front.after(snapshot, action, context.chance))
    match action:
        case actions.StartFront():
            return Wall(front=front.started(snapshot, action, context.chance))
        case actions.Enlarge(table):
            if table not in snapshot.tables:
                raise BadInput("room.no_such_table")
            if snapshot.room.mixed_work and snapshot.room.groups[table].options is not None:
                raise Refusal("front.own_options")
            return Wall(table=table)
        case actions.AskClass(stage):
            return replace(wall, question=_question(snapshot, stage, context))
        case actions.ShowMethods(ids, named):
            found = methods.gathered(snapshot)
            if not found.keys() >= set(ids):
                raise Refusal("move.stale")
            shown = [found[each] for each in dict.fromkeys(ids)]
            return Wall(methods=tuple(each if named else replace(each, players=()) for each in shown))
        case actions.TakeDown(question):
            return replace(wall, question=None) if question else Wall()
    assert_never(action)


def _question(snapshot: Snapshot, stage: Stage, context: Context) -> Question:
    question = snapshot.wall.question or _new_question(snapshot, context)
    if STAGES.index(stage) <= STAGES.index(question.stage):
        return question
    odds = front.teaching_of(snapshot).odds(question.dilemma, context.chance) if stage == "truth" else None
    return replace(question, stage=stage, odds=odds)


def _new_question(snapshot: Snapshot, context: Context) -> Question:
    wall, dilemma, teaching = snapshot.wall, None, front.teaching_of(snapshot)
    if wall.front:
        dilemma = teaching.dilemma(wall.front.positions[-1], False, context.chance)
    elif wall.table in snapshot.tables:
        dilemma = teaching.dilemma(Position(snapshot.tables[wall.table].state), True, context.chance)
    if dilemma is None:
        raise Refusal("front.nothing_to_ask")
    return Question(context.chance.getrandbits(31), dilemma)
