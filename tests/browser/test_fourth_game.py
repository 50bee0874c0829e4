"""A game is added to a copy of the project as docs/adding-a-game.md says: its folders, and two registries."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.harness import api
from tests.printables.reading import texts

ROOT = Path(__file__).parents[2]
FOLDERS = {
    "server": "src/deckdice/games/seven",
    "client": "client/src/games/seven",
    "tests": "tests/games/seven",
}
REGISTRIES = {
    "src/deckdice/games/registry.py": (
        "from deckdice.games.seven.game import Seven",
        "Nasty())",
        "Nasty(), Seven())",
    ),
    "client/src/games/registry.ts": ('import { seven } from "./seven/cover";', "nasty]", "nasty, seven]"),
}


def run(project, *arguments, folder="."):
    environment = os.environ | {"PYTHONPATH": str(project / "src")}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=project / folder,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def node(project, *arguments):
    return run(project, "../scripts/node_tools.py", *arguments, folder="client")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("src", "client", "tests", "scripts"):
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("node_modules", "__pycache__", ".*")
        )
    shutil.copy(ROOT / "pyproject.toml", copy)
    (copy / "client/node_modules").symlink_to(ROOT / "client/node_modules")
    for part, place in FOLDERS.items():
        shutil.copytree(ROOT / "tests/fourth_game" / part, copy / place)
    for path, (new_import, before, after) in REGISTRIES.items():
        registry = (copy / path).read_text(encoding="utf-8")
        assert registry.count(before) == 1
        (copy / path).write_text(f"{new_import}\n{registry.replace(before, after)}", encoding="utf-8")
    node(copy, "node", "build.mjs")
    node(copy, "node", "types.mjs", sys.executable)
    return copy


def test_it_passes_the_suites_and_checks_that_every_game_must(project):
    report = run(
        project,
        "-m",
        "pytest",
        "-v",
        "tests/games/test_conformance.py",
        "tests/wording",
        "-k",
        "seven or catalogue",
    )
    assert report.count("[seven] PASSED") >= 7
    node(project, "npx", "tsc")
    node(project, "npx", "depcruise", "--config", "layers.mjs", "src")
    run(project, "-c", "from importlinter.cli import lint_imports_command as check; check()")


def test_it_prints_with_a_setting_of_its_own(project):
    run(project, "-m", "deckdice", "print", "seven", "--turns", "9", "--output", "seven.pdf")
    (text,) = texts(PdfDocument((project / "seven.pdf").read_bytes()))
    assert text.count("I rolled:") == 9


def test_a_class_plays_it_in_pairs_beside_the_other_games(project, monkeypatch, own_server, device):
    monkeypatch.setenv("PYTHONPATH", str(project / "src"))
    server = own_server()
    teacher = device(server).open()
    teacher.tap("Run a class")
    teacher.tap(teacher.page.get_by_role("radio", name="Seven or Under"))
    teacher.tap("Open the room")
    names = ["Ava", "Bo", "Cy"]
    pupils = [device(server).join(teacher(".room-code").inner_text(), name) for name in names]
    teacher.tap("Start")
    expect(teacher(".table-card")).to_have_count(2)
    expect(teacher(".seat-row")).to_have_count(4)
    expect(pupils[0](".seven-rolls")).to_have_css("font-size", "40px")

    def roll():
        for pupil in pupils:
            pupil.tap_if_there("text=Roll 2 dice")
        return all(pupil(".final").count() for pupil in pupils)

    api.eventually(roll, 60)
    expect(teacher(".leaderboard h2")).to_have_text("Class results")
    teacher.tap("Show everything")
    expect(teacher(".leaderboard .name")).to_have_count(len(names))
    assert sorted(teacher(".leaderboard .name").all_inner_texts()) == names

    _, (first, second) = api.lesson(server, "nasty", 2)
    assert api.whose_turn([first, second]).play("roll")["table"]["game"]["digit"] is not None


@pytest.mark.parametrize("pupils", [1, 3, 5])
def test_no_table_has_more_seats_than_the_game(project, monkeypatch, own_server, pupils):
    monkeypatch.setenv("PYTHONPATH", str(project / "src"))
    teacher, devices = api.lesson(own_server(), "nasty", pupils, start=False)
    teacher.act(type="shuffle_seats")
    teacher.act(type="plan", game="seven", table_size=4)
    teacher.act(type="start")
    devices.append(teacher.admit("Late"))
    api.play_out(devices)
    assert {len(table["seats"]) for table in teacher.view()["tables"]} == {2}
    teacher.act(type="lobby")
    teacher.act(type="shuffle_seats")
    assert teacher.refused(type="add_computer", table=0) == (409, "room.table_full")
