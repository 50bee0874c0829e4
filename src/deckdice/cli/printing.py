"""`deckdice print`. Its flags are the settings of the games' sheets."""

from inspect import Parameter, signature
from pathlib import Path
from typing import Any

import typer

from deckdice.cli.language import LanguageOption
from deckdice.wording.languages import ENGLISH


def print_sheet(context: typer.Context) -> None:
    """Make a sheet to print, as a PDF."""
    # The flags are worked out only here, so that other commands do not wait for every game to load.
    command = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    command.command(help=print_sheet.__doc__)(_with_flags())
    command(context.args, prog_name="deckdice print")


def _with_flags() -> Any:
    from deckdice.games.registry import SHEETS
    from deckdice.printables.score_sheet import listed, unprintable
    from deckdice.printables.sheets import can_be_printed, render
    from deckdice.wording.catalogue import catalogue
    from deckdice.wording.messages import Refusal

    def make(
        sheet: str = typer.Argument(help=f"One of {', '.join(SHEETS)}."),
        output: Path = typer.Option(..., "--output", "-o", dir_okay=False, help="The PDF to write."),  # noqa: B008
        paper: str = typer.Option("a4", help="a4 or letter."),
        language: LanguageOption = ENGLISH,
        **flags: Any,
    ) -> None:
        words = catalogue(language)
        given = {name: value for name, value in flags.items() if value is not None}
        given["names"] = "\n".join(given.get("names", ()))
        try:
            pdf = render(SHEETS, sheet, paper.lower(), given, language)
        except Refusal as refusal:
            raise typer.BadParameter(words.word(refusal.reason)) from None
        try:
            output.write_bytes(pdf)
        except OSError as error:
            typer.echo(words.say("print.cannot_write", path=str(output), why=error.strerror or ""), err=True)
            raise typer.Exit(1) from None
        if "names" in SHEETS[sheet].settings_type.__struct_fields__ and (names := listed(given["names"])):
            typer.echo(words.say("print.names", names=", ".join(name or "____" for name in names)))
            for name in unprintable(names):
                typer.echo(words.say("print.unprintable", name=name), err=True)
        if not can_be_printed(language):
            typer.echo(words.say("paper.in_english"), err=True)
        typer.echo(words.say("print.written", path=typer.format_filename(output)))

    *fixed, _ = signature(make).parameters.values()
    make.__signature__ = signature(make).replace(parameters=[*fixed, *_flags()])  # type: ignore[attr-defined]
    return make


def _flags() -> list[Parameter]:
    """Values go to the sheet as they were typed, so that the command and the server refuse alike."""
    from msgspec.structs import fields

    from deckdice.games.registry import SHEETS

    settings = [(sheet.name, field) for sheet in SHEETS.values() for field in fields(sheet.settings_type)]
    flags = []
    for name, field in {field.name: field for _, field in settings}.items():
        # Sheets may share a flag and mean different things by it, so each keeps its own default.
        alike = [other for _, other in settings if other.name == name]
        helps = dict.fromkeys(other.type.__metadata__[-1].description for other in alike)
        defaults = dict.fromkeys(str(other.default) for other in alike if other.default)
        option = typer.Option(
            None,
            "--name" if name == "names" else f"--{name.replace('_', '-')}",
            help=" Or: ".join(helps),
            show_default=" or ".join(defaults) or False,
            rich_help_panel=" and ".join(sheet for sheet, other in settings if other.name == name),
        )
        kind = list[str] if name == "names" else bool if field.default is False else str
        flags.append(Parameter(name, Parameter.KEYWORD_ONLY, default=option, annotation=kind | None))
    return flags
