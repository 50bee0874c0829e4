"""The program in the downloads: the server, with a small window in place of a terminal."""

from pathlib import Path

from deckdice.wording.catalogue import english

ICON = Path(__file__).with_name("icon.png")  # drawn when a download is built


def launcher_words() -> dict[str, str]:
    """Built into the launchers, which need them just when there is no Python to read the catalogue."""
    return {"TITLE": english("desktop.title"), "INCOMPLETE": english("desktop.incomplete")}
