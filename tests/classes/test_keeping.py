"""What goes into a book, and how it comes out again, on both databases."""

import io
import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import openpyxl
import pytest

from deckdice.learning.xlsx import RED
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from tests.classes.simulated import export_of
from tests.harness.api import client, lesson, play_until
from tests.harness.books import (
    Book,
    at_sums,
    by_face_value,
    do_sums,
    imported,
    new_book,
    play_with_sums,
    practise,
    refusal,
    rightly,
)
from tests.harness.postgres import sql


def answers(book, name):
    return {skill: (each["right"], each["answers"]) for skill, each in book.skills(name).items()}


def test_a_book_loses_nothing_to_a_crash_moves_to_another_server_and_is_deleted_for_good(
    own_server, database, server
):
    home = own_server(database)
    book = new_book(home, "Xanthe\nYusuf\n=1+1", name="Quokkas")
    teacher = book.lesson()
    xanthe, yusuf = book.sign_in("Xanthe").sit(), book.sign_in("Yusuf").sit()
    teacher.act(type="start")
    play_with_sums({xanthe: by_face_value, yusuf: rightly})
    in_room = {
        pupil["name"]: {each["skill"]: (each["first_tries"], each["answers"]) for each in pupil["skills"]}
        for pupil in teacher.get("/summary")["pupils"]
    }
    book.post(
        "/practice", pupils=[{"pupil": 1, "aim": {"skill": "place_value", "misconception": "face_value"}}]
    )
    practise(book.sign_in("Xanthe"), by_face_value, 4)
    home.kill()
    home.start()

    export = book.request("GET", "/export").raise_for_status()
    kept = {name: {} for name in in_room}
    for each in export.json()["entries"]:
        for result in each["entry"]["results"] if each["entry"]["kind"] == "lesson" else ():
            tally = kept[["Xanthe", "Yusuf"][each["pupil"] - 1]]
            right, count = tally.get(result["skill"], (0, 0))
            tally[result["skill"]] = (right + result["right"], count + result["answers"])
    assert kept == in_room
    (need,) = book.get("/progress")["needs"]
    assert (need["id"], [pupil["name"] for pupil in need["pupils"]]) == ("face_value", ["Xanthe"])

    copy = imported(server, export.content)
    assert copy.get("/reports") == book.get("/reports")
    assert copy.get("/export") == export.json()
    assert practise(copy.sign_in("Xanthe"), rightly, 6)["sum"] is None

    book.change(type="delete_pupil", pupil=1)
    assert "Xanthe" not in book.request("GET", "/export").text + teacher.request("GET", "/view").text
    assert {each["pupil"] for each in book.get("/export")["entries"]} == {2}
    assert not held(database, b"Xanthe")
    assert xanthe.request("GET", "/view").status_code == 401
    assert book.request("DELETE").status_code == 204
    assert (book.request("GET").status_code, teacher.request("GET", "/view").status_code) == (404, 404)
    assert not held(database, b"Yusuf") + held(database, b"Quokkas")
    assert home.log.read_text() == ""


def held(database, word):
    """How often the database has this: for the embedded one, anywhere in its files."""
    if "://" in database:
        tables = ("books", "entries", "parts")
        return sum(
            word in data
            for table in tables
            for (data,) in sql(database, f"SELECT data FROM deckdice_{table}")
        )
    return sum(word in file.read_bytes() for file in Path(database).parent.glob("games.sqlite3*"))


def test_a_slip_counts_once_whether_it_is_put_right_or_cut_short(server):
    book = new_book(server)
    teacher = book.lesson()
    ava, bo = book.sign_in("Ava").sit(), book.sign_in("Bo").sit()
    teacher.act(type="start")
    play_until(
        [ava, bo],
        lambda view: view["table"]["sum"] and view["table"]["sum"]["sum"]["question"]["kind"] == "digit",
    )
    for child in (ava, bo):
        child.move(None, "sum", type="sum_answer", index=0, text="12345")
    ava.move(None, "sum", index=0, **rightly(ava.table()["sum"]["sum"]["question"]))
    teacher.request("DELETE", "")
    assert answers(book, "Ava") == answers(book, "Bo") == {"place_value": (0, 1)}
    assert book.get("/reports")[0]["skills"][0]["examples"][0]["answer"]["given"] == "12345"


def test_a_guests_work_is_given_to_a_pupil_along_with_the_rest_of_that_lesson(server):
    book = new_book(server)
    teacher = book.lesson()
    guest, other = book.guest(teacher, "Avie"), book.guest(teacher, "Zed")
    teacher.act(type="start")
    play_until([guest, other], at_sums)
    for each in (guest, other):
        do_sums(each)
    guests = {each["name"]: each for each in book.get("/progress")["guests"]}
    book.post("/guests", guest=guests["Avie"]["id"], pupil=1)
    book.post("/guests", guest=guests["Zed"]["id"], pupil=None)
    assert (book.get("/progress")["guests"], guest.view()["you"]["name"]) == ([], "Ava")
    play_until([guest, other], at_sums)
    do_sums(guest)
    assert book.get("/progress")["guests"] == []
    total = sum(r["answers"] for each in book.get("/export")["entries"] for r in each["entry"]["results"])
    assert total > guests["Avie"]["answers"] > 0


def test_a_room_without_a_book_keeps_nothing(server):
    teacher, pupils = lesson(server, pupils=2, options={"sums": True})
    play_until(pupils, at_sums)
    do_sums(pupils[0])
    with closing(sqlite3.connect(server.database)) as database:
        desks = database.execute(
            "SELECT data FROM parts WHERE code = ? AND part LIKE 'desk/%'", (teacher.code,)
        )
        assert {json.loads(data)["body"]["log"] for (data,) in desks} == {None}


def test_practice_is_set_once_can_be_taken_back_and_needs_no_room(server):
    book = new_book(server)
    ava = book.sign_in("Ava")

    def setting(skill):
        return book.request("POST", "/practice", json={"pupils": [{"pupil": 1, "aim": {"skill": skill}}]})

    for skill in ("add_columns", "add_columns"):
        setting(skill).raise_for_status()
    practise(ava, rightly, 3)
    (waiting,) = ava.get()["practice"]
    assert (waiting["done"], waiting["count"]) == (3, 10)
    assert ava.refused(f"/practice/{waiting['id']}", move={"type": "sum_next", "index": 2}) == (
        409,
        "move.not_now",
    )
    book.request("DELETE", f"/pupils/1/practice/{waiting['id']}").raise_for_status()
    assert (ava.get()["practice"], answers(book, "Ava")) == ([], {"add_columns": (3, 3)})
    for skill in ("addition", "subtraction", "multiplication", "division", "powers"):
        setting(skill).raise_for_status()
    assert refusal(setting("factorials")) == (409, "book.too_much_practice")


def test_the_old_key_works_until_the_new_one_is_used(server):
    old = new_book(server)
    new = Book(server.url, **old.post("/keys"))
    assert old.get()["name"] == "4B"
    assert Book(server.url, new.id, " ".join(new.key.lower())).get()["name"] == "4B"
    assert refusal(old.request("GET")) == (401, "book.wrong_key")


def test_the_workbook_shows_what_the_grid_does_and_names_stay_text(server):
    book = new_book(server, "=1+1\nBo")
    book.post("/practice", pupils=[{"pupil": 1, "aim": {"skill": "place_value", "level": 2}}])
    practise(book.sign_in("=1+1"), by_face_value, 5)
    grid, rows, _ = openpyxl.load_workbook(io.BytesIO(book.request("GET", "/progress.xlsx").content))
    assert list(grid.values) == [
        ("Pupil", "Place value"),
        ("=1+1", "Needs help\n2-digit numbers"),
        ("Bo", None),
    ]
    assert (grid["A2"].data_type, rows["H2"].value) == ("s", "Gives a digit's face value")
    assert abs(rows["G2"].value - datetime.now()) < timedelta(days=1, hours=1)
    for language in languages():
        file = book.request("GET", f"/progress.xlsx?language={language}").content
        grid, words = openpyxl.load_workbook(io.BytesIO(file)).active, catalogue(language)
        assert grid["B2"].value.startswith(words.say("book.standing.needs_help"))
        assert grid["B2"].fill.fgColor.rgb.endswith(RED[1:])
        assert bool(grid.sheet_view.rightToLeft) == (language == "ar")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": " "}, "book.name"),
        ({"name": "4B", "names": "\n".join(f"Child {n}" for n in range(73))}, "book.full"),
        ({"name": "4B", "names": "x" * 25}, "name.too_long"),
    ],
)
def test_a_class_past_a_limit_is_refused(server, body, code):
    assert refusal(client(server.url).post("/api/classes", json=body)) == (400, code)


def entry(**result):
    results = [{"skill": "place_value", "level": 2, "answers": 3, "right": 1} | result]
    return {
        "name": "1.1.1",
        "pupil": 1,
        "entry": {"kind": "lesson", "day": "2026-09-01", "at": 1, "results": results},
    }


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file.update(entries=[entry(right=4)]),
        lambda file: file.update(entries=[entry(answers=0, right=0)]),
        lambda file: file.update(entries=[entry(misconceptions=[["face_value", 9]])]),
        lambda file: file.update(entries=[entry(), entry()]),
        lambda file: file.update(entries=[entry() | {"pupil": 99}]),
        lambda file: file.update(entries=[entry() | {"name": "a\0"}]),
        lambda file: file["details"].update(code="x"),
        lambda file: file["details"].update(next_pupil=1),
        lambda file: file["details"].update(last_settings={"plan": {"game": "chess", "options": {}}}),
        lambda file: file.clear(),
    ],
)
def test_a_damaged_export_is_refused(server, spoil):
    file = new_book(server).get("/export")
    spoil(file)
    assert refusal(client(server.url).post("/api/classes/import", json=file)) == (400, "book.not_an_export")


def test_an_export_is_read_however_it_was_saved_and_a_second_copy_gets_a_code_of_its_own(server):
    book = new_book(server)
    file = book.get("/export") | {"entries": [entry()]}
    copy = imported(server, json.dumps(file, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    assert answers(copy, "Ava") == {"place_value": (1, 3)}
    assert copy.get()["code"] != book.get()["code"]
    for content, code in (
        (b"[" * 10**5, "book.not_an_export"),
        (b'{"deckdice_class_book": 2}', "book.newer_export"),
    ):
        assert refusal(client(server.url).post("/api/classes/import", content=content)) == (400, code)


def test_a_years_work_is_imported_and_then_exported_to_a_slow_reader(server):
    file = export_of(server, [f"Child {n}" for n in range(35)], 1)
    file = json.loads(file)
    file["entries"] = [each | {"name": f"{n}.{each['name']}"} for n in range(400) for each in file["entries"]]
    book = imported(server, json.dumps(file))
    headers = {"Authorization": f"Bearer {book.key}"}
    with client(server.url).stream("GET", f"{book.root}/export", headers=headers) as reply:
        time.sleep(1.2)  # long enough for the server to look for clients that are not reading
        assert len(json.loads(reply.read())["entries"]) == 35 * 400
    book.request("DELETE").raise_for_status()
