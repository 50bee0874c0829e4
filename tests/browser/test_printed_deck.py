import re

from pypdfium2 import PdfDocument

from tests.browser.screen import PHONE
from tests.printables.reading import texts


def test_the_picture_cards_are_worth_what_is_chosen_on_the_print_page(device, server):
    screen = device(server, size=PHONE).open("/print")
    for choice in ("Cards", "All 54 cards", "Mixed fractions"):
        screen.tap(screen.page.get_by_role("radio", name=choice, exact=True))
    with screen.page.expect_download() as download:
        screen.tap("Download the PDF")
    cards = "".join(texts(PdfDocument(download.value.path().read_bytes())))
    worths = re.findall(r"(Jack|Queen|King)\s+In Low Score\s+1\s+(\d)", cards)
    assert set(worths) == {("Jack", "4"), ("Queen", "3"), ("King", "2")}
