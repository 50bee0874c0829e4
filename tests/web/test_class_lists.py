import httpx
import pytest

from tests.harness.api import open_room


def ask(server, text, **more):
    return httpx.post(f"{server.url}/api/class-lists", json={"text": text, **more})


@pytest.mark.parametrize(
    "text", ["Ann, Bo, Cy", "Ava\nAva\n\nCy\n", "Name\tClass\nLee, Mia\t4B\n\t\nLee, Bo\t4B"]
)
def test_it_names_whom_the_list_seats(server, text):
    names = ask(server, text).json()["names"]
    assert [seat["name"] for seat in open_room(server, home={"names": text}).table()["seats"]] == names


def test_a_wide_export_of_200_fits(server):
    rows = [f"Zoë{number},Lee,{'Żółć 12,' * 30}" for number in range(200)]
    reply = ask(server, "\n".join(["Forename,Surname", *rows]))
    assert (reply.status_code, reply.json()) == (200, {"names": [f"Zoë{number}" for number in range(200)]})


def test_for_printing_it_says_who_gets_a_line(server):
    long = "Alexandria Montgomery-Featherstone"
    reply = ask(server, f"{long}\n\n李明", printed=True)
    assert reply.json() == {"names": [long, "", "李明"], "unprintable": ["李明"]}


@pytest.mark.parametrize("printed", [False, True])
@pytest.mark.parametrize(
    "text", ["Al\n" * 501, "a" * 70_000, "a" * 41], ids=["names", "characters", "letters"]
)
def test_too_much_is_refused(server, text, printed):
    assert ask(server, text, printed=printed).status_code == 400
