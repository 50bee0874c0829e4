"""The server knows whether any other device has got through."""

import pytest

from deckdice.web import arrivals
from tests.harness.api import Device, client, open_room

HOME, SCHOOL = "192.168.1.5", "10.1.2.3"


def test_only_a_request_from_another_device_counts(own_server):
    server = own_server()
    teacher = open_room(server)
    teacher.admit("In another tab")
    assert teacher.get("/reach")["reached"] is False
    client(server.url).get("/", headers={"X-Forwarded-For": "192.0.2.7"})
    assert teacher.get("/reach")["reached"] is True


def test_it_is_told_only_to_a_device_in_the_room(server):
    stranger = Device(server.url, open_room(server).code, "no-such-token")
    assert stranger.request("GET", "/reach").status_code == 401


@pytest.mark.parametrize(
    ("caller", "called", "reached"),
    [
        ("10.1.2.99", SCHOOL, True),
        ("::ffff:10.1.2.99", f"::ffff:{SCHOOL}", True),
        ("2001:db8::9", "2001:db8::1", True),
        (SCHOOL, SCHOOL, False),  # the teacher, at the address for pupils
        ("::1", "::1", False),
        ("::ffff:127.0.0.1", "::ffff:127.0.0.2", False),
        ("192.168.1.9", HOME, False),  # last night
    ],
)
def test_the_computer_itself_and_other_networks_do_not_count(monkeypatch, caller, called, reached):
    monkeypatch.setattr(arrivals, "own_addresses", lambda: [SCHOOL])
    seen = arrivals.Arrivals()
    seen.note(caller, called)
    assert seen.on_this_network() is reached
