from concurrent.futures import ThreadPoolExecutor
from itertools import islice, permutations

import pytest

from tests.harness.api import client, eventually
from tests.harness.books import Child, new_book, refusal


@pytest.fixture
def book(server):
    return new_book(server)


def tables(teacher):
    view = teacher.view()
    names = {
        member["player"]: member["real_name"] for member in view["controls"]["members"] if not member["level"]
    }
    return sorted(
        (
            "".join(sorted(names[p][0] for p in table["players"] if p in names)),
            (table["own_options"] or {}).get("decimals"),
        )
        for table in view["controls"]["seating"]
    )


def in_groups(book, **ages):
    ids = {pupil["name"][0]: pupil["id"] for pupil in book.get()["pupils"]}
    groups = [
        {"name": name, "age": age, "pupils": [ids[letter] for letter in name]} for name, age in ages.items()
    ]
    book.change(type="groups", groups=groups)


def test_children_sit_in_their_groups_at_their_levels_and_the_teacher_sees_who_is_missing(book):
    in_groups(book, AC=12, BDE=None)
    book.change(type="edit_pupil", pupil=book.pupil("Bo")["id"], supports={"read_aloud": True})
    teacher = book.lesson(game="nasty")
    teacher.act(type="configure", locked=True)
    seats = {name: book.sign_in(name).sit() for name in ("Ava", "Bo", "Cy", "Di")}
    assert teacher.view()["controls"]["missing"] == ["Ed", "Flo"]
    assert seats["Bo"].view()["you"]["supports"] == {"read_aloud": True}

    teacher.act(type="shuffle_seats")
    book.sign_in("Ed").sit()
    teacher.act(type="start")
    (older, decimals), usual = tables(teacher)
    assert (older, usual) == ("AC", ("BDE", None))
    assert decimals > 0


def test_a_child_whose_group_is_away_keeps_their_level_or_else_joins_others(book):
    in_groups(book, AB=12, CD=None, EF=None)
    teacher = book.lesson(game="nasty")
    for name in ("Ava", "Cy", "Ed", "Flo"):
        book.sign_in(name).sit()
    teacher.act(type="start")
    assert [(names, bool(level)) for names, level in tables(teacher)] == [("A", True), ("CEF", False)]
    late = book.sign_in("Bo").sit()
    assert eventually(late.table)["game"]["options"]["decimals"] > 0


def test_a_groups_level_follows_a_change_of_game(book):
    in_groups(book, AB=6)
    teacher, ava = book.lesson(game="nasty"), None
    for name in ("Bo", "Ava"):
        ava = book.sign_in(name).sit()
    teacher.act(type="shuffle_seats")
    teacher.act(type="plan", game="low-score")
    teacher.act(type="start")
    assert ava.table()["game"]["options"]["cards"] == "whole"
    assert book.get()["last_settings"]["plan"]["game"] == "low-score"


def test_a_seat_goes_with_the_child_to_another_device(book):
    book.lesson()
    first = book.sign_in("Ava").sit()
    player, card = first.player, book.card("Ava").rpartition("/")[2]
    second = Child(book.url, book.try_signing_in(card=card).json()["token"]).sit()
    assert second.player == player
    assert first.request("GET", "/view").status_code == 401


def test_a_rooms_code_alone_shows_nothing_of_the_register(book):
    teacher, code = book.lesson(), book.get()["code"]
    ava = book.sign_in("Ava").sit()
    assert refusal(teacher.join("Stranger")) == (403, "room.class_code_needed")
    for guess in (teacher.code, book.id):
        assert client(book.url).post("/api/pupil/register", json={"code": guess}).status_code == 404
    assert (teacher.projector().view()["class_code"], ava.view()["class_code"]) == (code, None)
    register = client(book.url).post("/api/pupil/register", json={"code": code.lower()}).json()
    assert register["pupils"][0] == {"id": 1, "name": "Ava", "portrait": 0}


def test_no_child_can_open_anothers_work_or_the_book(book):
    book.post("/practice", pupils=[{"pupil": 1, "aim": {"skill": "place_value"}}])
    ava, bo = book.sign_in("Ava"), book.sign_in("Bo")
    (practice,) = ava.get()["practice"]
    assert bo.get()["practice"] == []
    assert bo.request("GET", f"/practice/{practice['id']}").status_code == 404
    assert Child(book.url, bo.key.replace(".2.", ".1.")).request("GET").status_code == 401
    for key in (ava.key, book.get()["code"], book.id, ""):
        headers = {"Authorization": f"Bearer {key}".strip()}
        assert client(book.url).get(f"{book.root}/export", headers=headers).status_code == 401


def test_guesses_are_limited_for_that_child_alone_even_when_sent_together(book):
    ava, code = book.pupil("Ava"), book.get()["code"]
    wrong = islice((each for each in permutations(range(12), 3) if list(each) != ava["password"]), 30)

    def guess(password):
        return client(book.url).post(
            "/api/pupil/sign-in", json={"code": code, "pupil": 1, "password": password}
        )

    with ThreadPoolExecutor(10) as threads:
        assert sorted(reply.status_code for reply in threads.map(guess, wrong)) == [403] * 10 + [429] * 20
    assert refusal(guess(ava["password"])) == (429, "book.too_many_tries")
    assert book.pupil("Ava")["locked_out"]
    assert book.sign_in("Bo").get()["name"] == "Bo"
    assert book.try_signing_in(card=book.card("Ava").rpartition("/")[2]).is_success
    book.change(type="allow_tries")
    assert guess(ava["password"]).is_success


def test_a_new_card_ends_the_old_one_and_whoever_came_in_with_it(book):
    ava, card = book.sign_in("Ava"), book.card("Ava").rpartition("/")[2]
    book.change(type="new_card", pupil=1)
    assert refusal(book.try_signing_in(card=card)) == (403, "book.old_card")
    assert refusal(ava.request("GET")) == (401, "book.signed_out")


def test_an_open_lesson_follows_the_book_and_the_book_keeps_help_given_in_it(book):
    teacher = book.lesson()
    ava = book.sign_in("Ava").sit()
    book.change(type="edit_pupil", pupil=1, name="Bo")
    book.change(type="add_pupils", names="Gus")
    assert ava.view()["you"]["name"] == "Bo 2"
    assert book.sign_in("Gus").sit().view()["you"]["name"] == "Gus"
    teacher.act(type="support", player=ava.player, supports={"pictures": True})
    assert book.pupil("Bo 2")["supports"] == {"pictures": True}


def test_a_pupil_renamed_in_a_lesson_is_renamed_in_the_book_and_a_guest_is_not_added(book):
    teacher = book.lesson()
    for device, name in ((book.sign_in("Ava").sit(), "Eva"), (book.guest(teacher, "Gus"), "Guy")):
        teacher.act(type="rename", player=device.view()["you"]["player"], name=name)
        assert device.view()["you"]["name"] == name
    assert [pupil["name"] for pupil in book.get()["pupils"]] == ["Eva", "Bo", "Cy", "Di", "Ed", "Flo"]


def test_groups_saved_from_a_page_that_is_out_of_date_undo_nothing(book):
    reds, blues = {"name": "Reds", "pupils": [1, 2]}, {"name": "Blues", "pupils": [3]}
    book.change(type="groups", groups=[reds], replacing=[])
    stale = {"type": "groups", "groups": [blues], "replacing": []}
    assert book.refused("/changes", change=stale) == (400, "book.groups_changed")
    book.change(type="delete_pupil", pupil=2)
    saved = book.change(type="groups", groups=[reds, blues], replacing=[reds])["groups"]
    assert [group["pupils"] for group in saved] == [[1], [3]]


def test_a_class_has_one_lesson_at_a_time_and_its_key_leads_back_to_it(book):
    assert book.sign_in("Ava").refused("/seat") == (409, "book.no_lesson")
    first = book.lesson()
    second = book.lesson(game="target-number", options={"deal": {"cards": [2, 3, 8, 8, 9], "target": 4}})
    assert first.request("GET", "/view").status_code == 404
    view = book.get()
    assert view["lesson"] == {"code": second.code, "token": second.token}
    assert view["last_settings"]["plan"]["options"]["deal"] is None
    second.request("DELETE", "")
    assert book.get()["lesson"] is None


def test_no_child_in_a_usual_class_is_given_the_dog_the_pig_or_the_monkey(server):
    book = new_book(server)
    book.change(type="add_pupils", names="\n".join(f"Child {number}" for number in range(40)))
    portraits = [pupil["portrait"] for pupil in book.get()["pupils"]]
    assert len(set(portraits)) == len(portraits) > 40
    assert {portrait % 12 for portrait in portraits}.isdisjoint({1, 5, 11})
