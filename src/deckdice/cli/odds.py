"""`deckdice odds`."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from deckdice.wording.catalogue import in_english
from deckdice.wording.places import heading

LONGEST_LEAD = 10**9  # far past any that a round could make up


class DieKind(StrEnum):
    ten_sided = "0-9"
    six_sided = "1-6"


class StyleKind(StrEnum):
    nasty = "nasty"
    nice = "nice"


def odds(
    game: Annotated[str, typer.Argument(help="The game: nasty.")],
    squares: Annotated[int, typer.Option(help="Squares on a board, from 2 to 4.")] = 4,
    die: Annotated[DieKind, typer.Option(help="The faces of the die.")] = DieKind.ten_sided,
    pass_limit: Annotated[
        int | None, typer.Option(min=1, max=6, help="The most digits that one player can be passed.")
    ] = None,
    style: Annotated[StyleKind, typer.Option(help="With nice, no digit is passed.")] = StyleKind.nasty,
    lead: Annotated[
        int, typer.Option(min=-LONGEST_LEAD, max=LONGEST_LEAD, help="How far ahead the first player starts.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Work out the exact odds of one round between two perfect players. A tie counts half."""
    from deckdice.games.nasty.computer.perfect import MOST_SQUARES
    from deckdice.games.nasty.moves import Place
    from deckdice.games.nasty.odds import first_player_wins, openings
    from deckdice.games.nasty.options import NastyOptions

    if game != "nasty":
        raise typer.BadParameter(
            "Exact odds are known only for nasty. For other games, try `deckdice simulate`."
        )
    if not 2 <= squares <= MOST_SQUARES:
        raise typer.BadParameter(
            f"Exact odds are known for 2 to {MOST_SQUARES} squares. For more, try `deckdice simulate`."
        )
    options = NastyOptions(die.value, squares, pass_limit=pass_limit, style=style.value)
    wins = first_player_wins(options, lead)
    first_rolls = [
        (
            each.roll,
            in_english(heading(squares - 1 - each.move.square)) if isinstance(each.move, Place) else "pass",
            float(each.wins),
        )
        for each in openings(options, lead)
    ]
    if as_json:
        rolls = [{"roll": roll, "best": best, "wins": chance} for roll, best, chance in first_rolls]
        typer.echo(json.dumps({"first_player_wins": float(wins), "exactly": str(wins), "first_rolls": rolls}))
        return
    typer.echo(f"The first player wins {float(wins):.5%} of the time (exactly {wins}).\n")
    typer.echo("First roll  Best move  Then wins")
    for roll, best, chance in first_rolls:
        typer.echo(f"{roll:>10}  {best:<9}  {chance:>9.2%}")
