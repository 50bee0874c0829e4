"""Sheets to print, as PDFs that are good in black and white."""

from deckdice.printables.settings import PAPERS, SHEETS, Paper, PrintSettings, Sheet, read_settings
from deckdice.printables.sheets import render

__all__ = ["PAPERS", "SHEETS", "Paper", "PrintSettings", "Sheet", "read_settings", "render"]
