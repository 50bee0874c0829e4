"""`deckdice print`."""

from pathlib import Path
from typing import Annotated, Any

import typer

SCORES = "Low Score and Nasty"
CARDS = "Deck and Low Score"
NASTY = "Nasty"
TARGET = "Target Number"


def _option(panel: str, help: str, *flags: str) -> Any:
    # Values are checked by the sheets themselves, so that the command and the server refuse alike.
    return typer.Option(*flags, help=help, rich_help_panel=panel)


def print_sheet(
    sheet: Annotated[str, typer.Argument(help="deck, low-score, nasty, target-number or fractions.")],
    output: Annotated[Path, typer.Option("--output", "-o", dir_okay=False, help="The PDF to write.")],
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    deck: Annotated[int, _option(CARDS, "40 (ace to 10) or 54 cards.")] = 40,
    cards: Annotated[
        str, _option(CARDS, "What J, Q and K are worth: halves, mixed, or whole for none.")
    ] = "halves",
    calls: Annotated[str, _option(CARDS, "When to call: any_time or after_circuit.")] = "any_time",
    players: Annotated[int | None, _option(SCORES, "How many play. Four, unless they are named.")] = None,
    name: Annotated[list[str] | None, _option(SCORES, "A player's name. Repeat it for each.")] = None,
    rounds: Annotated[int | None, _option(SCORES, "1 to 10. Five for Low Score, four for Nasty.")] = None,
    die: Annotated[str, _option(NASTY, "0-9 or 1-6.")] = "0-9",
    squares: Annotated[int, _option(NASTY, "Squares on a board, 2 to 6.")] = 4,
    decimals: Annotated[int, _option(NASTY, "Squares after the decimal point, 0 to 3.")] = 0,
    goal: Annotated[str, _option(NASTY, "The winning total: largest, smallest or average.")] = "largest",
    pass_limit: Annotated[
        int | None, _option(NASTY, "The most digits a player is passed in a round.")
    ] = None,
    difficulty: Annotated[str, _option(TARGET, "easy, medium, hard or any.")] = "medium",
    junior: Annotated[bool, _option(TARGET, "Any three or more of the cards will do.", "--junior")] = False,
    numbers: Annotated[
        str, _option(TARGET, "Allowed on the way: whole, integers or fractions.")
    ] = "fractions",
    operations: Annotated[str, _option(TARGET, "+-, +-*, +-/ or +-*/.")] = "+-*/",
    pages: Annotated[int, _option(TARGET, "Pages of six deals, 1 to 4.")] = 1,
    seed: Annotated[int | None, _option(TARGET, "A sheet's set number, to print it again.")] = None,
) -> None:
    """Make a sheet to print, as a PDF."""
    from deckdice.messages import Refusal, say
    from deckdice.printables import read_settings, render

    given = {
        "deck": deck,
        "cards": cards,
        "calls": calls,
        "players": players,
        "names": "\n".join(name or ()),
        "rounds": rounds,
        "die": die,
        "squares": squares,
        "decimals": decimals,
        "goal": goal,
        "pass_limit": pass_limit,
        "difficulty": difficulty,
        "junior": junior,
        "numbers": numbers,
        "operations": operations,
        "pages": pages,
        "seed": seed,
    }
    try:
        pdf = render(sheet, paper.lower(), read_settings(given))
    except Refusal as refusal:
        raise typer.BadParameter(refusal.reason.message) from None
    try:
        output.write_bytes(pdf)
    except OSError as error:
        typer.echo(say("print.cannot_write", path=str(output), why=error.strerror or ""), err=True)
        raise typer.Exit(1) from None
    typer.echo(say("print.written", path=typer.format_filename(output)))
