"""Reading a PDF back, with a library other than the one that wrote it."""

from pypdfium2 import PdfDocument

from deckdice.printables import read_settings, render


def printed(sheet, paper="a4", **settings):
    return PdfDocument(render(sheet, paper, read_settings(settings)))


def texts(document):
    return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in document]
