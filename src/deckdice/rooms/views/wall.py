"""What is on the wall, and the question on it that pupils are sent too."""

from collections import Counter

from msgspec.structs import replace

from deckdice.games.core.teaching import Position, Way
from deckdice.rooms.model.actions import MakeMove
from deckdice.rooms.model.snapshot import Caller, Snapshot
from deckdice.rooms.model.wall import Front, ShownMethod
from deckdice.rooms.rules.front import decision, teaching_of
from deckdice.rooms.views.coach import with_names
from deckdice.rooms.views.overview import Overview
from deckdice.rooms.views.shapes import FrontView, MethodView, QuestionView, SeatView, TableView, WallView
from deckdice.rooms.views.standings import standings_apart
from deckdice.wording.catalogue import english


def wall_view(snapshot: Snapshot) -> WallView | None:
    wall = snapshot.wall
    if not wall.needs_attention and wall.table is None:
        return None
    methods = tuple(method_view(snapshot, shown) for shown in wall.methods)
    return WallView(_front(snapshot, wall.front) if wall.front else None, wall.table, methods)


def method_view(snapshot: Snapshot, shown: ShownMethod) -> MethodView:
    method, register = shown.method, snapshot.register
    names = tuple(register.names[player] for player in shown.players if player in register.names)
    return MethodView(shown.id, method.puzzle, method.lines, method.slip, shown.count, names)


def question_view(snapshot: Snapshot, overview: Overview, caller: Caller) -> QuestionView | None:
    room, wall, question = snapshot.room, snapshot.wall, snapshot.wall.question
    if question is None:
        return None
    dilemma = question.dilemma
    if wall.front or len(snapshot.game.scores(dilemma.position.state).totals) == 1:
        seats = _sides(snapshot, wall.front.way if wall.front else "class", dilemma.position)
    elif wall.table in overview.seats:
        seats = overview.seats[wall.table]
    else:
        return None  # its table is damaged
    table = _table(snapshot, dilemma.position, seats, dilemma.seat)
    # Totals would give away ranks that the teacher may have hidden.
    table = replace(table, game=replace(table.game, totals=("",) * len(table.game.totals)))
    cast = {
        player: desk.vote[1]
        for player, desk in snapshot.desks.items()
        if desk.vote and desk.vote[0] == question.number
    }
    counts, names = Counter(cast.values()), [seat.name for seat in seats]
    return QuestionView(
        number=question.number,
        stage=question.stage,
        table=table,
        options=tuple(with_names(option.label, names) for option in dilemma.options),
        mine=cast.get(caller.players[0]) if caller.players else None,
        voted=len(cast) if caller.host or caller.projector else None,
        pupils=sum(not p.removed and p.device not in (None, room.host) for p in room.players),
        votes=None if question.stage == "voting" else tuple(counts[at] for at in range(len(dilemma.options))),
        odds=question.odds,
    )


def _front(snapshot: Snapshot, front: Front) -> FrontView:
    game, teaching, now = snapshot.game, teaching_of(snapshot), front.positions[-1]
    seats = _sides(snapshot, front.way, now)
    table = replace(
        _table(snapshot, now, seats, game.holder(now.state)),
        mine=tuple(range(len(seats))),
        decision=decision(snapshot, front),
        standings=standings_apart(game, now.state),
    )
    choices = [
        MakeMove(seat, decision(snapshot, front, move), move)
        for seat in table.mine
        for move in game.choices(now.state, seat)
    ]
    reveals = teaching.reveals(now.state)
    return FrontView(
        way=front.way,
        table=table,
        choices=choices,
        outcomes=teaching.outcomes(now.state),
        revealed=tuple(each.text for each in reveals[: now.revealed]),
        reveal=next((each.button for each in reveals[now.revealed :]), None),
        can_undo=len(front.positions) > 1,
    )


def _sides(snapshot: Snapshot, way: Way, position: Position) -> tuple[SeatView, ...]:
    names = [english("name.class"), english("name.teacher")]
    if way == "teams":
        names = [english("name.team", number=number) for number in (1, 2)]
    count = len(snapshot.game.scores(position.state).totals)
    return tuple(SeatView(name, None, player, False) for player, name in enumerate(names[:count], 1))


def _table(
    snapshot: Snapshot, position: Position, seats: tuple[SeatView, ...], holder: int | None
) -> TableView:
    waiting = snapshot.game.waiting_on(position.state)
    return TableView(
        number=0,
        seats=seats,
        mine=(),
        holder=holder,
        decision="",
        over=not waiting,
        waiting_on=waiting,
        offline=(),
        stalled=(),
        stand_ins=(),
        doing_sums=(),
        remedy="stand_in",
        deadline=None,
        game=teaching_of(snapshot).view(position, holder),
        standings=None,
        sum=None,
        friendly=False,
    )
