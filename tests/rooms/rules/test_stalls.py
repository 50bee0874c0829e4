"""Pupils who keep a table waiting. The clock is handed in, so the real waits are tested."""

from random import Random

import pytest

from deckdice.games.core.rounds import CarryOn
from deckdice.games.target_number.moves import Pass
from deckdice.learning.moves import SumShow
from deckdice.rooms.model import actions
from deckdice.rooms.model.context import Context, Timing
from deckdice.rooms.model.presence import Presence
from deckdice.rooms.model.snapshot import Snapshot
from deckdice.rooms.rules import dispatch, members, planning
from deckdice.rooms.rules.play import carry_out_due
from deckdice.wording.messages import Refusal
from tests.harness.views import view_of


class Table:
    """A class of one table, whose pupils are known by their seats."""

    def __init__(self, game, pupils=3, seed=0, **options):
        self.now, self.chance, self.presence, self.actions = 1000.0, Random(seed), Presence(1000), 0
        self.snapshot = Snapshot.of(
            planning.new_room("class", "host", planning.read_plan(game, options, 4, False))
        )
        for number in range(pupils):
            self.change(members.join(self.snapshot, f"device {number}", f"Pupil {number}", self.context))
            self.presence.connect(f"device {number}")
        self.act(None, actions.Start())

    @property
    def context(self):
        return Context(self.now, Timing(), self.presence, self.chance)

    def change(self, change):
        self.snapshot = self.snapshot.after(change)

    def device(self, seat):
        return "host" if seat is None else self.snapshot.register.seated[0][seat].device

    def act(self, seat, action):
        self.actions += 1
        self.change(
            dispatch.decide(self.device(seat), str(self.actions), action, self.snapshot, self.context)
        )

    def view(self, seat=0):
        caller = self.snapshot.caller(self.device(seat))
        return view_of(self.snapshot, caller, self.context)

    @property
    def table(self):
        return self.view().table

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.snapshot.tables[0].next_due) is not None and due <= end:
            self.now = max(self.now, due)
            self.change(carry_out_due(0, self.snapshot, self.context))
        self.now = end

    def play(self, seat, move=None):
        self.act(seat, next(choice for choice in self.view(seat).choices if move in (None, choice.move)))

    def play_to_results(self):
        while self.table.game.phase != "results":
            self.play(self.table.waiting_on[0])

    def ask(self, by, seat, until_back=False):
        self.act(by, actions.AskStandIn(0, seat, self.table.decision, until_back))

    def call_time(self, by):
        self.act(by, actions.CallTime(0, self.table.decision))

    def leave(self, seat):
        self.presence.disconnect(self.device(seat), self.now)


def too_soon():
    return pytest.raises(Refusal, match=r"stall\.too_soon")


def test_a_stand_in_can_be_had_after_thirty_seconds_and_plays_one_turn():
    table = Table("nasty")
    table.wait(29)
    assert table.table.stalled == ()
    with too_soon():
        table.ask(1, 0)
    table.wait(1)
    assert table.table.stalled == (0,)
    table.ask(1, 0)
    table.wait(20)
    assert [(type(event).__name__, event.seat) for event in table.table.game.events] in (
        [("Rolled", 0), ("Placed", 0)],
        [("Rolled", 0), ("Gave", 0)],
    )
    assert table.table.stand_ins == ()


def test_ten_seconds_are_enough_with_no_connection_but_a_reload_is_not():
    table = Table("nasty")
    table.leave(0)
    table.wait(9)
    with too_soon():
        table.ask(1, 0)
    table.presence.connect(table.device(0))
    table.wait(5)
    assert table.table.stalled == ()
    table.leave(0)
    table.wait(10)
    table.ask(1, 0)
    assert table.table.stand_ins == (0,)


def test_a_pause_is_not_a_stall():
    table = Table("nasty")
    table.wait(20)
    table.act(None, actions.Pause())
    table.wait(600)
    table.act(None, actions.Pause(paused=False))
    assert table.table.stalled == ()
    table.wait(10)
    assert table.table.stalled == (0,)


def test_nobody_can_stand_in_for_a_pupil_who_is_not_being_waited_for():
    table = Table("nasty")
    table.leave(2)
    table.wait(60)
    with pytest.raises(Refusal):
        table.ask(1, 2)


def test_a_stand_in_takes_a_first_look_and_no_more():
    table = Table("low-score", 2)
    table.play(1)
    table.play(1)
    table.wait(30)
    table.ask(1, 0)
    table.wait(20)
    assert (table.table.game.phase, table.table.waiting_on, table.table.stand_ins) == ("play", (0,), ())


@pytest.mark.parametrize("seed", range(5))
def test_a_stand_in_plays_until_the_pupil_is_back_and_never_calls(seed):
    table = Table("low-score", 2, seed, rounds=2)
    table.wait(30)
    table.ask(1, 0, until_back=True)
    while table.table.game.phase != "results":
        if 1 in table.table.waiting_on:
            table.play(1)
        table.wait(1)
    assert (table.table.game.caller, table.table.game.draw_pile) == (None, 0)
    table.wait(5)
    table.act(0, actions.Here())
    table.play(1, CarryOn())
    table.wait(60)
    assert (table.table.stand_ins, table.table.waiting_on) == ((), (0, 1))


def test_making_a_move_ends_a_stand_in():
    table = Table("nasty")
    table.wait(30)
    table.ask(1, 0, until_back=True)
    table.play(0)
    table.wait(20)
    assert (table.table.stand_ins, table.table.game.phase) == ((), "decide")


def test_the_slowest_gets_the_same_wait_on_a_results_screen():
    table = Table("nasty", 2, squares=2)
    table.play_to_results()
    table.play(1, CarryOn())
    with too_soon():
        table.ask(1, 0)
    table.wait(30)
    table.ask(1, 0)
    table.wait(2)
    assert table.table.game.round == 2


def test_a_child_working_on_a_sum_is_not_cut_off():
    table = Table("nasty", 2, squares=2, sums=True)
    table.play_to_results()
    while table.view(1).choices:
        table.play(1)
    for action in (actions.Here(), actions.DoSum(0, table.table.decision, SumShow(0)), actions.Here()):
        table.wait(110)
        with too_soon():
            table.ask(1, 0)
        table.act(0, action)
    table.wait(120)
    assert table.table.stalled == (0,)


def test_thinking_is_never_a_stall_but_the_rest_of_the_table_can_end_the_deal():
    table = Table("target-number")
    table.play(1, Pass())
    table.wait(900)
    with pytest.raises(Refusal, match="thinking"):
        table.ask(1, 0)
    with too_soon():
        table.call_time(1)
    table.play(2, Pass())
    table.wait(29)
    with too_soon():
        table.call_time(1)
    table.wait(1)
    table.call_time(1)
    assert table.table.game.phase == "results"


def test_the_teacher_can_end_a_deal_at_any_time():
    table = Table("target-number")
    table.call_time(None)
    assert table.table.game.result.solution


def test_the_clock_ends_a_deal():
    table = Table("target-number", minutes=2)
    table.wait(119)
    assert table.table.game.phase == "thinking"
    table.wait(1)
    assert table.table.game.result.timed_out


def test_a_removed_pupil_neither_wins_a_deal_nor_holds_it_up():
    table = Table("target-number", 2)
    table.act(None, actions.Remove(table.snapshot.room.groups[0].players[1]))
    table.wait(900)
    assert table.table.game.phase == "thinking"
    table.play(0, Pass())
    table.wait(2)
    assert (table.table.game.phase, table.table.game.totals) == ("results", ("0", "0"))


def test_a_waiting_call_changes_nothing_that_the_others_are_sent():
    table = Table("low-score")
    while table.table.game.held is None:
        table.play(table.table.waiting_on[0])
    table.wait(30)
    before = [table.view(seat) for seat in (0, 2, None)]
    table.play(1)
    assert table.view(1).table.game.caller == 1
    assert [table.view(seat) for seat in (0, 2, None)] == before
