"""A whole class at one table, and views that are sent as changes."""

import json
from contextlib import ExitStack

import pytest

from tests.harness.api import lesson, play_until
from tests.harness.sockets import hear, see, socket_of

DEAL = {"deal": {"cards": [2, 3, 8, 8, 9], "target": 4}, "winning": "together"}


class Follower:
    def __init__(self, socket):
        self.socket, self.view, self.changes = socket, hear(socket, "view")["view"], 0

    def catch_up(self, wanted):
        while self.view["version"] != wanted["version"]:
            message = json.loads(self.socket.recv(20))
            self.view = message.get("view", self.view)
            for (*path, last), value in message.get("changes", ()):
                holder = self.view
                for key in path:
                    holder = holder[key]
                for each in last if isinstance(last, list) else [last]:
                    holder[each] = value
                self.changes += 1
        assert self.view == wanted


@pytest.mark.parametrize(
    ("game", "plan"),
    [
        ("nasty", {"options": {"style": "same_roll", "squares": 2, "sums": True}, "whole_class": True}),
        ("target-number", {"options": DEAL, "whole_class": True}),
        ("low-score", {"options": {"sums": "all"}}),
    ],
)
def test_changes_add_up_to_the_whole_view(own_server, game, plan):
    teacher, pupils = lesson(
        own_server(shown_offline=600), game, 52 if game == "target-number" else 28, start=False, **plan
    )
    with ExitStack() as stack:
        followers = {
            device: Follower(stack.enter_context(socket_of(device, {"changes": True})))
            for device in (teacher, pupils[0])
        }

        def check():
            for device, follower in followers.items():
                follower.catch_up(device.view())

        teacher.act(type="start")
        check()
        playing = [pupil for pupil in pupils if pupil.table()["number"] == pupils[0].table()["number"]]
        play_until(playing, lambda view: view["table"]["game"]["phase"] == "results")
        check()
        for supports in ({"pictures": True}, {}):
            teacher.act(type="support", player=pupils[0].player, supports=supports)
            check()
        teacher.act(type="finish")
        check()
        assert followers[teacher].changes


def test_a_crowd_hears_at_once_of_its_own_moves_and_of_a_new_stage_but_not_of_each_other(own_server):
    teacher, pupils = lesson(own_server(tick=3600), "target-number", 25, whole_class=True, options=DEAL)
    first, *others, last = pupils
    with socket_of(first) as socket:
        hear(socket, "view")
        for pupil in others:
            pupil.play("pass")
        first.play("pass")
        assert hear(socket, "view")["view"]["table"]["waiting_on"] == last.table()["mine"]
        last.play("pass")
        view = hear(socket, "view")["view"]
        assert view["table"]["game"]["phase"] == "results"
        rows = view["leaderboard"]["leagues"][0]["rows"]
        assert len(rows) <= 6
        assert first.player in [row["player"] for row in rows]
    assert teacher.request("GET", "/view").headers["content-encoding"] == "gzip"


def test_a_crowd_hears_of_each_other_in_the_end(server):
    teacher, (first, second, *_) = lesson(server, "target-number", 25, start=False, whole_class=True)
    with socket_of(first) as socket:
        teacher.admit("Zed")
        see(socket, lambda view: "Zed" in view["lobby"])
        teacher.act(type="configure", locked=True)
        see(socket, lambda view: view["locked"])
        teacher.act(type="start")
        second.play("pass")
        see(socket, lambda view: view["table"] and "passed" in view["table"]["game"]["statuses"])


def test_a_retry_counts_once_whether_or_not_its_move_needed_a_worker(server):
    _, pupils = lesson(server, "target-number", 2, options=DEAL)
    for kind in ("pass", "carry_on"):
        for pupil in pupils:
            (choice,) = pupil.offered(kind)
            first, again = (pupil.send(choice, kind) for _ in range(2))
            assert (again.status_code, again.json()) == (200, first.json())
    assert pupils[0].table()["game"]["round"] == 2
