"""The Windows and Linux downloads, built and then used as a teacher would use them."""

import io
import socket
import sqlite3
from contextlib import closing, contextmanager

import openpyxl
import pypdfium2

from deckdice.games.registry import SHEETS
from tests.desktop.contents import check_licences_and_size
from tests.harness.api import at_results, client, eventually, lesson, play_out, play_until
from tests.harness.ports import spare_port
from tests.harness.sockets import see, socket_of
from tests.printables.reading import printed, texts


@contextmanager
def without(file):
    aside = file.rename(file.with_name("aside"))
    try:
        yield
    finally:
        aside.replace(file)


def test_it_is_small_and_has_its_licences(computer):
    licences = computer.program.with_name("licences.txt")
    check_licences_and_size(computer.download, licences, computer.libraries)


def test_a_lesson_goes_on_across_a_crash_and_an_upgrade(computer):
    computer.start("--port", port := spare_port())
    here = f"http://localhost:{port}"
    assert eventually(computer.opened, 60) == [here]
    window = computer.display.window()
    assert "awake" not in computer.log()

    assert computer.launch().wait(120) == 0
    assert eventually(lambda: computer.opened()[1:], 60) == [here]
    assert computer.display.windows() == [window]
    computer.display.press("Open")
    assert eventually(lambda: computer.opened()[2:], 60) == [here]

    teacher, pupils = lesson(computer, "nasty", 4, options={"rounds": 2, "squares": 2})
    play_until(pupils, lambda view: at_results(view) or view["table"]["over"])
    tables = [pupil.table()["game"] for pupil in pupils]

    computer.crash()
    computer.upgrade()
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        computer.start("--port", another_program.getsockname()[1], "--no-browser")
    assert computer.port == port
    assert [pupil.table()["game"] for pupil in pupils] == tables
    with socket_of(teacher) as screen:
        play_out(pupils)
        see(screen, lambda view: view["status"] == "finished")
        eventually(lambda: computer.WHEN_KEPT_AWAKE in computer.log().split("Serving")[-1])
        play_the_other_games(teacher, pupils)
        check_the_files(computer, teacher)

        computer.display.press("Quit")
        computer.display.answer("^Quit$", "Escape")
        eventually(lambda: not computer.display.windows("^Quit$"))
        assert teacher.request("DELETE", "").status_code == 204
    eventually(lambda: computer.log().endswith("The computer may sleep\n"))

    assert computer.quit(computer.process) == 0
    assert computer.opened() == [here] * 3
    assert [line for line in computer.log().splitlines() if " INFO " not in line] == []
    assert [file.name for file in computer.data.glob("*.sqlite3")] == ["deckdice.sqlite3"]
    assert not (computer.data / "deckdice.sqlite3-wal").exists(), "the database was not closed"


def play_the_other_games(teacher, pupils):
    for game, options in (("low-score", {"rounds": 1}), ("target-number", {})):
        teacher.act(type="lobby")
        teacher.act(type="plan", game=game, options=options)
        teacher.act(type="start")
        play_out(pupils)
        assert teacher.view()["status"] == "finished"


def check_the_files(computer, teacher):
    http = client(computer.url)
    assert "Deck" in http.get("/").text
    assert "/api/rooms" in http.get("/openapi.json").json()["paths"]
    assert teacher.get("/reach") == {"reached": False, "system": type(computer).__name__.lower()}
    assert teacher.get("/invitation") == {"addresses": []}
    for sheet in SHEETS:
        pdf = http.post(f"/api/sheets/{sheet}", json={}).raise_for_status().content
        assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded().strip(), sheet
    arabic = http.post("/api/sheets/low-score", json={"language": "ar"}).raise_for_status().content
    assert texts(pypdfium2.PdfDocument(arabic)) == texts(printed("low-score", language="ar"))
    book = openpyxl.load_workbook(
        io.BytesIO(teacher.request("GET", "/summary.xlsx").raise_for_status().content)
    )
    assert "Pupil 1" in {cell for sheet in book for row in sheet.values for cell in row}


def test_a_failure_to_start_is_said_in_a_window(computer):
    with closing(sqlite3.connect(computer.home / "registers.db")) as another_programs:
        another_programs.execute("CREATE TABLE IF NOT EXISTS pupils (name)")
    process = computer.launch("--port", 0, "--database", computer.home / "registers.db")
    eventually(lambda: "belongs to another program" in computer.log(), 180)
    computer.display.window()
    assert process.poll() is None
    assert computer.quit(process) == 2
    assert computer.opened() == []


def test_a_copy_with_a_library_missing_says_so(computer):
    with without(computer.libraries / "pydantic_core"):
        process = computer.launch()
        eventually(lambda: "ModuleNotFoundError" in computer.log(), 180)
        computer.display.window()
        assert computer.quit(process) == 2


def test_the_program_taken_out_of_its_folder_says_so(computer):
    with without(computer.program.with_name("runtime")):
        process = computer.launch()
        if computer.program.suffix == ".exe":
            computer.display.answer("^Deck & Dice$", "Return")
        else:
            eventually(lambda: any("needs the rest of its folder" in each for each in computer.dialogs()))
        process.wait(60)
    assert computer.log() == ""
