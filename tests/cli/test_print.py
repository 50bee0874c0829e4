import shlex

import pytest
from pypdfium2 import PdfDocument
from typer.testing import CliRunner

from deckdice.cli import app
from deckdice.wording.catalogue import catalogue
from tests.printables.reading import texts


def run(*arguments):
    return CliRunner().invoke(app, ["print", *map(str, arguments)], env={"COLUMNS": "200"})


def test_it_writes_the_sheet_with_the_chosen_settings(tmp_path):
    output = tmp_path / "sheet.pdf"
    result = run(
        "nasty", "--output", output, "--paper", "letter", "--decimals", 1, "--name", "Bo", "--name", "Zoë"
    )
    assert result.exit_code == 0
    document = PdfDocument(output.read_bytes())
    assert document[0].get_size() == (612, 792)
    assert all(word in texts(document)[1] for word in ("Bo", "Zoë", "tenths"))


def test_it_reads_a_pasted_list_and_says_which_names_it_cannot_print(tmp_path):
    output = tmp_path / "sheet.pdf"
    result = run("nasty", "-o", output, "--name", 'Name,Class\n"Lee, Mia",4B\n李明,4B\n"Lee, Bo",4B')
    assert "Names: Mia, 李明, Bo" in result.stdout
    assert result.stderr == "“李明” has letters that can't be printed, so it is a line to write on.\n"
    printed = "".join(texts(PdfDocument(output.read_bytes())))
    assert [word for word in ("Mia", "Bo", "Lee", "4B") if word in printed] == ["Mia", "Bo"]


def test_it_prints_in_a_language_or_says_that_it_cannot(tmp_path):
    output = tmp_path / "sheet.pdf"
    assert run("nasty", "-o", output, "--language", "pl").stderr == ""
    assert "Runda 1" in texts(PdfDocument(output.read_bytes()))[0]
    assert catalogue("zh").say("paper.in_english") in run("nasty", "-o", output, "--language", "zh").stderr
    assert "Round 1" in texts(PdfDocument(output.read_bytes()))[0]
    assert run("nasty", "-o", output, "--language", "xx").exit_code == 2


def test_every_flag_that_has_been_released_is_still_taken(tmp_path):
    flags = shlex.split(
        "--paper a4 --deck 54 --cards mixed --calls after_circuit --players 3 --name Bo --rounds 2 --die 1-6 "
        "--squares 3 --decimals 1 --goal smallest --pass-limit 2 --difficulty easy --junior --numbers whole "
        "--operations +- --pages 2 --seed 7"
    )
    helped = run("--help").output
    assert [flag for flag in flags if flag.startswith("--") and flag not in helped] == []
    assert run("target-number", "-o", tmp_path / "sheet.pdf", *flags).exit_code == 0
    pages = texts(PdfDocument((tmp_path / "sheet.pdf").read_bytes()))
    assert len(pages) == 3
    assert all(words in pages[0] for words in ("Set 7", "three or more", "whole numbers"))


@pytest.mark.parametrize("arguments", [["poker"], ["deck", "--paper", "a3"], ["nasty", "--squares", "9"]])
def test_bad_arguments_exit_2_and_write_nothing(tmp_path, arguments):
    assert run(*arguments, "--output", tmp_path / "sheet.pdf").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_place_that_cannot_be_written_gets_a_plain_message(tmp_path):
    result = run("fractions", "--output", tmp_path / "missing" / "sheet.pdf")
    assert result.exit_code == 1
    assert "Could not write" in result.output
