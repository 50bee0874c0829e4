"""The `deckdice` command."""

import io
import sys

import typer

from deckdice.cli.marking import mark
from deckdice.cli.odds import odds
from deckdice.cli.printing import print_sheet
from deckdice.cli.serve import serve
from deckdice.cli.simulate import simulate
from deckdice.cli.target_number import check, deal, solve

app = typer.Typer(
    help="Deck & Dice: three maths games in a browser. With no command, it serves them.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
# An answer may begin with a minus sign.
app.command(context_settings={"ignore_unknown_options": True})(check)
app.command(context_settings={"ignore_unknown_options": True})(mark)
app.command()(solve)
app.command()(deal)
app.command()(odds)
app.command()(simulate)
app.command(
    "print",
    add_help_option=False,
    context_settings={"ignore_unknown_options": True, "allow_extra_args": True},
)(print_sheet)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # On Windows, output sent to a file may have no ÷ or −.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="deckdice")
