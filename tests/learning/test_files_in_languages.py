"""The summary's workbook and CSV, in each language."""

import csv
import io
import re

import pytest
from openpyxl import load_workbook

from deckdice.learning.evidence import Evidence, Mark, with_marks
from deckdice.learning.summary import summarise
from deckdice.learning.summary_csv import summary_csv
from deckdice.learning.summary_xlsx import summary_xlsx
from deckdice.learning.xlsx import for_a_cell, xlsx
from deckdice.wording.catalogue import catalogue
from deckdice.wording.languages import languages
from deckdice.wording.made_up import own_name

SLIPS = with_marks(Evidence(), [Mark("add_like_fractions", False, 1, ("face_as_ten",))] * 4, 9)
FOUND = summarise([(at, name, SLIPS) for at, name in enumerate(["Brave Bee 2", "Player 3", "Ян"])])


def cells_in(language):
    book = load_workbook(io.BytesIO(summary_xlsx(FOUND, language)))
    assert {bool(sheet.sheet_view.rightToLeft) for sheet in book} == {catalogue(language).right_to_left}
    rows = [row for sheet in book for row in [[sheet.title], *sheet.values]]
    rows += csv.reader(io.StringIO(summary_csv(FOUND, language).decode("utf-8-sig")))
    return {cell for row in rows for cell in row if isinstance(cell, str) and any(map(str.isalpha, cell))}


@pytest.mark.parametrize("language", list(languages())[1:])
def test_only_a_typed_name_is_as_in_english(language):
    cells = cells_in(language)
    assert cells & cells_in("en") == {"Ян"}
    assert not re.search("[\u2066-\u2069]", "".join(cells))


@pytest.mark.parametrize(
    ("name", "spanish"),
    [
        ("Brave Bee 2", "Abeja Valiente 2"),
        ("Team 2", "Equipo 2"),
        ("Brave Ann", "Brave Ann"),
        ("Player", "Player"),
        ("Dot", "Dot"),
    ],
)
def test_only_made_up_names_are_translated(name, spanish):
    assert (own_name(name, catalogue("en")), own_name(name, catalogue("es"))) == (name, spanish)


def test_working_in_a_cell_is_marked_to_run_from_the_left():
    assert for_a_cell("جرب \u2066\u20689\u2069 − 3\u2069") == "جرب \u200e9 − 3\u200e"


def test_a_translation_cannot_give_a_sheet_a_name_that_excel_refuses():
    titles = ["Qui ? [1/2]", "x" * 40, "x" * 41]
    book = load_workbook(io.BytesIO(xlsx({title: [["a"]] for title in titles}, {}, False)))
    assert book.sheetnames == ["Qui    1 2", "x" * 31, "Sheet3"]
