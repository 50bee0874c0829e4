"""From a sheet's name to its PDF."""

from msgspec.structs import asdict

from deckdice.messages import Refusal, say
from deckdice.printables.settings import PAPERS, SHEETS, PrintSettings, read_settings


def render(sheet: str, paper: str = "a4", settings: PrintSettings | None = None) -> bytes:
    """Make a PDF, or raise `Refusal`. This is slow work: keep it off an event loop."""
    if sheet not in SHEETS:
        raise Refusal("print.no_sheet", sheets=", ".join(SHEETS))
    if paper not in PAPERS:
        raise Refusal("print.no_paper", papers=", ".join(PAPERS))
    # A struct's bounds are checked only when it is decoded, and this one may have been built in code.
    settings = read_settings(asdict(settings or PrintSettings()))

    # Imported late, so that a server that prints nothing never loads the PDF library.
    from deckdice.printables import deck, fractions, low_score, nasty, target_number
    from deckdice.printables.pad import Pad

    draw = {
        "deck": deck.draw,
        "low-score": low_score.draw,
        "nasty": nasty.draw,
        "target-number": target_number.draw,
        "fractions": fractions.draw,
    }[sheet]
    pad = Pad(paper, say(f"print.title.{sheet}").message)
    draw(pad, settings)
    return pad.finish()
