"""`--language`, for the commands that read or write in one."""

from typing import Annotated

import typer

from deckdice.wording.catalogue import in_english
from deckdice.wording.languages import check_language, languages
from deckdice.wording.messages import Refusal


def _known(code: str) -> str:
    try:
        return check_language(code)
    except Refusal as refusal:
        raise typer.BadParameter(in_english(refusal.reason)) from None


LanguageOption = Annotated[
    str, typer.Option("--language", help=f"One of {', '.join(languages())}.", metavar="CODE", callback=_known)
]
