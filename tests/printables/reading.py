"""Reading a PDF back, with a library other than the one that wrote it."""

from pypdfium2 import PdfDocument

from deckdice.games.registry import SHEETS
from deckdice.printables.sheets import render


def printed(sheet, paper="a4", language="en", **settings):
    return PdfDocument(render(SHEETS, sheet, paper, settings, language))


def texts(document):
    return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in document]
