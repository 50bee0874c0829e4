import inspect

import pytest
import typer
from pypdfium2 import PdfDocument
from typer.testing import CliRunner

from deckdice.cli.printing import print_sheet
from deckdice.printables import PrintSettings
from tests.printables.reading import texts


def run(*arguments):
    app = typer.Typer()
    app.command()(print_sheet)
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_it_writes_the_sheet_with_the_chosen_settings(tmp_path):
    output = tmp_path / "sheet.pdf"
    result = run(
        "nasty", "--output", output, "--paper", "letter", "--decimals", 1, "--name", "Bo", "--name", "Zoë"
    )
    assert result.exit_code == 0
    document = PdfDocument(output.read_bytes())
    assert document[0].get_size() == (612, 792)
    assert all(word in texts(document)[1] for word in ("Bo", "Zoë", "tenths"))


def test_every_setting_has_a_flag_with_the_same_default():
    flags = {name: flag.default for name, flag in inspect.signature(print_sheet).parameters.items()}
    for setting in set(PrintSettings.__struct_fields__) - {"names"}:
        assert flags[setting] == getattr(PrintSettings(), setting)


@pytest.mark.parametrize("arguments", [["poker"], ["deck", "--paper", "a3"], ["nasty", "--squares", "9"]])
def test_bad_arguments_exit_2_and_write_nothing(tmp_path, arguments):
    assert run(*arguments, "--output", tmp_path / "sheet.pdf").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_place_that_cannot_be_written_gets_a_plain_message(tmp_path):
    result = run("fractions", "--output", tmp_path / "missing" / "sheet.pdf")
    assert result.exit_code == 1
    assert "Could not write" in result.output
