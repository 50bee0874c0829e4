"""Printing to a terminal that may lack the letters."""

import sys

import typer


def echo(text: str) -> None:
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:  # a pipe on Windows, or an old terminal
        plain = text.translate(str.maketrans("−×·÷“”\u202f", '-**/"" ', "\u2066\u2068\u2069"))
        text = plain.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    typer.echo(text)
