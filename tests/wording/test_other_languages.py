"""Wording a message in another language, on the server and in the build of the pages."""

import json
import shutil
import subprocess
import sys

import pytest

from deckdice.wording.catalogue import Catalogue, catalogue
from deckdice.wording.languages import FOLDER
from deckdice.wording.messages import Refusal
from deckdice.wording.notation import left_to_right
from deckdice.wording.places import heading
from tests.wording.catalogue import ROOT

WRITE = """const { writeWording } = await import(process.argv[1]);
const files = ["home", "numbers"].map((name) => ({ files: [`../src/deckdice/wording/en/${name}.ftl`] }));
console.log(JSON.stringify((await writeWording(files, ".")).languages));"""


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "0.5 × 4 ÷ 2"), ("fr", "0,5 × 4 ÷ 2"), ("pl", "0,5 · 4 : 2"), ("ar", "\u20660.5 × 4 ÷ 2\u2069")],
)
def test_maths_is_written_as_the_school_does(language, written):
    assert catalogue(language).maths("0.5 × 4 ÷ 2") == written


@pytest.mark.parametrize("text", ["192.168.0.1", "Year 4.2", "http://10.1:8000"])
def test_what_is_not_maths_is_left_alone(text):
    assert catalogue("pl").maths(text) == text


def test_a_list_of_decimals_is_not_lost_among_their_commas():
    assert catalogue("es").maths("1.5, 2.25") == "1,5; 2,25"


def test_only_working_is_marked_to_run_from_left_to_right():
    marked = left_to_right("مثل (9 − 3) × 2 أو 7 1/2، ثم 24!")
    assert marked == "مثل \u2066(9 − 3) × 2\u2069 أو \u20667 1/2\u2069، ثم 24!"


def test_a_place_takes_the_case_that_its_sentence_needs():
    assert "setek" in catalogue("pl").say("sums.step.digit_column", digit=7, column=heading(2))


def test_an_unknown_language_is_refused():
    with pytest.raises(Refusal, match=r"language\.unknown"):
        catalogue("../en")


def test_the_server_fills_a_gap_with_english(tmp_path, monkeypatch, caplog):
    (tmp_path / "few.ftl").write_text("home-join = Unirse\nhome-teach = { $typo }\n", encoding="utf-8")
    catalogue("en")
    monkeypatch.setattr("deckdice.wording.catalogue.files_of", lambda _: [tmp_path / "few.ftl"])
    said = [Catalogue("es").say(code) for code in ("home.join", "home.teach", "home.tagline")]
    assert said == ["Unirse", "Run a class", "Pick a game!"]
    assert len(caplog.records) == 2


def test_one_folder_adds_a_language_to_the_pages_and_english_fills_its_gaps(tmp_path):
    wording, client = tmp_path / "src/deckdice/wording", tmp_path / "client"
    shutil.copytree(FOLDER / "en", wording / "en")
    for folder in (wording / "cy", client):
        folder.mkdir()
    shutil.copy(FOLDER / "en/language.json", wording / "cy")
    (wording / "cy/home.ftl").write_text("home-join = Ymuno\n", encoding="utf-8")
    (wording / "cy/numbers.ftl").write_text("words-0 = dim\n", encoding="utf-8")
    node = [sys.executable, ROOT / "scripts/node_tools.py", "node", "--input-type=module", "-e", WRITE]
    listed = subprocess.check_output([*node, (ROOT / "client/wording.mjs").as_uri()], cwd=client)
    assert [each["code"] for each in json.loads(listed)] == ["en", "cy"]
    home, numbers = (file.read_text(encoding="utf-8") for file in sorted(client.glob("cy-*")))
    assert home.startswith("home-tagline = Pick a game!\nhome-join = Ymuno\n")
    assert numbers == "words-0 = dim\n"
