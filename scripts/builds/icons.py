"""The client's icon, as a picture of any size."""

import re

import pypdfium2  # type: ignore[import-untyped]
from fpdf import FPDF
from PIL.Image import Image, new

from . import ROOT


def drawn(size: int, margin: int = 0) -> Image:
    """By way of a PDF, because the tools for the sheets can already read an SVG and draw a page."""
    inner = size - 2 * margin
    pdf = FPDF(unit="pt", format=(inner, inner))
    pdf.add_page()
    drawing = re.sub(rb"<title>.*?</title>", b"", (ROOT / "client/icon.svg").read_bytes())  # or fpdf2 warns
    pdf.image(drawing, 0, 0, inner, inner)
    page = pypdfium2.PdfDocument(bytes(pdf.output()))[0]
    picture = new("RGBA", (size, size))
    picture.paste(page.render(fill_color=(0, 0, 0, 0)).to_pil(), (margin, margin))
    return picture
