"""`serve`'s flags, read with no terminal to complain in."""

from typing import cast

import typer
from msgspec import Struct
from typer.core import TyperCommand
from typer.main import get_command

from deckdice.cli.serve import serve, settings_from
from deckdice.web.settings import Settings
from deckdice.wording.messages import Refusal


class Wishes(Struct, frozen=True):
    settings: Settings
    browser: bool
    port_chosen: bool


def help_text() -> str:
    return _command().make_context("deckdice", [], resilient_parsing=True).get_help()


def read(arguments: list[str]) -> Wishes:
    # macOS may add a process number to the first start of a download.
    arguments = [each for each in arguments if not each.startswith("-psn_")]
    try:
        context = _command().make_context("deckdice", arguments)
    except typer.TyperException as error:
        raise Refusal("desktop.bad_flags", detail=error.format_message().rstrip(".")) from None
    values = dict(context.params)
    browser, port_source = values.pop("browser"), context.get_parameter_source("port")
    return Wishes(settings_from(**values), browser, port_source is not None and port_source.name != "DEFAULT")


def _command() -> TyperCommand:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(add_help_option=False)(serve)
    return cast(TyperCommand, get_command(app))
